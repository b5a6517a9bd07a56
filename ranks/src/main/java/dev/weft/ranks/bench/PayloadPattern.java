package dev.weft.ranks.bench;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import java.lang.foreign.MemorySegment;

/** Bytes that tell their sender and their place. None is zero, as those of a cleared inbox are. */
final class PayloadPattern {
  private PayloadPattern() {}

  static void write(MemorySegment message, long sender) {
    long words = message.byteSize() & -Long.BYTES;
    for (long at = 0; at < words; at += Long.BYTES) {
      message.set(JAVA_LONG_UNALIGNED, at, word(sender, at));
    }
    for (long at = words; at < message.byteSize(); at++) {
      message.set(JAVA_BYTE, at, (byte) word(sender, at));
    }
  }

  static boolean isFrom(MemorySegment message, long sender) {
    long words = message.byteSize() & -Long.BYTES;
    long difference = 0;
    for (long at = 0; at < words; at += Long.BYTES) {
      difference |= message.get(JAVA_LONG_UNALIGNED, at) ^ word(sender, at);
    }
    for (long at = words; at < message.byteSize(); at++) {
      difference |= message.get(JAVA_BYTE, at) ^ (byte) word(sender, at);
    }
    return difference == 0;
  }

  private static long word(long sender, long at) {
    long mixed = (sender * 0xD1B54A32D192ED03L + at) * 0x9E3779B97F4A7C15L;
    return (mixed ^ (mixed >>> 32)) | 0x0101010101010101L;
  }
}
