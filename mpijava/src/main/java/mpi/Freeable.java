package mpi;

/** What a program can release. */
public interface Freeable {
  void free();
}
