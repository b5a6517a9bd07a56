package mpi;

/** What an error does: it ends the job, or is thrown. */
public final class Errhandler {
  final boolean isFatal;

  Errhandler(boolean isFatal) {
    this.isFatal = isFatal;
  }
}
