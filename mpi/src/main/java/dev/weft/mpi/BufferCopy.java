package dev.weft.mpi;

import static dev.weft.mpi.Arguments.readable;
import static dev.weft.mpi.Arguments.refuse;
import static dev.weft.mpi.Arguments.writable;

import java.lang.foreign.MemorySegment;
import java.lang.ref.Reference;

/** The copies from one buffer to another that a program asks for, outside any operation. */
final class BufferCopy {
  /** What an error calls the buffer whose method was called. */
  private static final String THIS = "this buffer";

  private BufferCopy() {}

  static void copy(MpiBuffer source, MpiBuffer into) {
    String call = "copyFrom";
    Arguments.spans(
        call, THIS, writable(call, THIS, into), 1, "source", readable(call, "source", source));
    copyAll(source, into);
  }

  static void pack(MpiBuffer data, MpiBuffer packed, long position) {
    String call = "pack";
    copyAll(
        readable(call, THIS, data),
        room(call, writable(call, "packed", packed), position, data.byteSize()));
  }

  static void unpack(MpiBuffer packed, long position, MpiBuffer into) {
    String call = "unpack";
    copyAll(
        room(call, readable(call, "packed", packed), position, into.byteSize()),
        writable(call, THIS, into));
  }

  private static MpiBuffer room(String call, MpiBuffer packed, long position, long bytes) {
    if (!packed.datatype().equals(Datatype.BYTE)
        || position < 0
        || position > packed.count() - bytes) {
      throw refuse(
          call, "needs %d bytes from position=%d on, but packed is %s", bytes, position, packed);
    }
    return packed.slice(position, bytes);
  }

  /** Only a checked view is safe from a close by another thread. */
  private static void copyAll(MpiBuffer from, MpiBuffer to) {
    try {
      if (to.gpu != null && from.viewable) {
        to.copyFrom(from.checked().memory, from.byteSize());
      } else if (from.gpu != null && to.viewable) {
        from.copyTo(to.checked().memory);
      } else {
        MemorySegment between =
            MemorySegment.ofArray(
                new long[Math.toIntExact(Math.ceilDiv(from.byteSize(), Long.BYTES))]);
        from.checked().copyTo(between);
        to.checked().copyFrom(between, from.byteSize());
      }
    } finally {
      Reference.reachabilityFence(from);
      Reference.reachabilityFence(to);
    }
  }
}
