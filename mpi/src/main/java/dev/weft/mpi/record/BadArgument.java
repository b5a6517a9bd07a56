package dev.weft.mpi.record;

/** What is wrong with an argument. The ordinal is stored. */
public enum BadArgument {
  NONE(""),
  COUNT("a negative count (%d)"),
  SIZE("a negative size (%d)"),
  UNIT("a displacement unit that is not positive (%d)"),
  BUFFER("a null buffer"),
  ALIAS("a buffer that overlaps the one to send"),
  DATATYPE("a null datatype"),
  UNCOMMITTED("a datatype that is not committed"),
  COMMUNICATOR("a null communicator"),
  WINDOW("a null window"),
  OPERATOR("a null operator"),
  RANK("a rank that does not exist (%d)"),
  ROOT("a root that does not exist (%d)"),
  TAG("a tag that is out of range (%d)"),
  POINTER("a null pointer for a result"),
  FINALIZED("its arguments after MPI_Finalize");

  private final String words;

  BadArgument(String words) {
    this.words = words;
  }

  public String describe(long value) {
    return words.replace("%d", Long.toString(value));
  }
}
