package mpi;

/** A version of the MPI standard. */
public final class Version {
  Version() {}

  public int getVersion() {
    return MPI.VERSION;
  }

  public int getSubVersion() {
    return MPI.SUBVERSION;
  }
}
