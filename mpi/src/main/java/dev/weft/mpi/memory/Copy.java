package dev.weft.mpi.memory;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.lang.foreign.MemorySegment;

/**
 * The one place where the data of messages is copied. C2 must inline {@link MemorySegment#copy},
 * checks and all, into its caller; but it may leave this method out of line, and compile all that
 * only once.
 */
public final class Copy {
  private Copy() {}

  public static void bytes(
      MemorySegment from, long fromOffset, MemorySegment to, long toOffset, long count) {
    // The form without layouts branches on the length and on the order of the two addresses, so
    // compiled code would be thrown away for each new pair of buffers.
    MemorySegment.copy(from, JAVA_BYTE, fromOffset, to, JAVA_BYTE, toOffset, count);
  }
}
