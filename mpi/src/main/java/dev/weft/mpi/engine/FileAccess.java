package dev.weft.mpi.engine;

import java.lang.foreign.MemorySegment;

/** An open file, as an engine sees it. Positions count the bytes that this rank's view shows. */
public interface FileAccess {
  /** Named as the constants {@code MPI_MODE_*}. */
  enum Mode {
    RDONLY,
    WRONLY,
    RDWR,
    CREATE,
    EXCL,
    DELETE_ON_CLOSE
  }

  /** Who takes part in a read or a write, and where it starts. */
  enum Coordination {
    INDEPENDENT,
    COLLECTIVE,
    /** At the shared pointer, whatever the position says. */
    SHARED
  }

  /** The collective calls that take at most a number. Named as the functions {@code MPI_File_*}. */
  enum Control {
    SEEK_SHARED,
    SET_SIZE,
    PREALLOCATE,
    SET_ATOMICITY,
    SYNC,
    CLOSE
  }

  /** Collective. It sets the shared pointer to 0. */
  void setView(long displacement, TypeMap fileType);

  /**
   * Gives the number of bytes moved, which only the end of the file makes smaller.
   *
   * @param call the method that the program has called
   */
  long transfer(
      String call,
      boolean writes,
      Coordination coordination,
      long position,
      MemorySegment memory,
      long bytes);

  long sharedPosition();

  long size();

  void control(Control kind, long value);
}
