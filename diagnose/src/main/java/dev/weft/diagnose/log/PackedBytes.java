package dev.weft.diagnose.log;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Eight bytes at a time. A mask has the top bit set in each byte that passed a test. */
final class PackedBytes {
  static final long ONES = 0x0101010101010101L;
  static final long TOPS = 0x8080808080808080L;

  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private PackedBytes() {}

  static long longAt(byte[] bytes, int at) {
    return (long) LONGS.get(bytes, at);
  }

  static void putLong(byte[] bytes, int at, long word) {
    LONGS.set(bytes, at, word);
  }

  static int intAt(byte[] bytes, int at) {
    return (int) INTS.get(bytes, at);
  }

  static long equalMask(long word, char c) {
    long difference = word ^ (ONES * c);
    return ~(((difference & ~TOPS) + ~TOPS) | difference) & TOPS;
  }

  /** The bytes from 0x21 to 0x7f: ASCII that is not white space. */
  static long visibleMask(long word) {
    return ((word & ~TOPS) + ONES * (0x80 - 0x21)) & ~word & TOPS;
  }

  static int count(byte[] bytes, int from, int to, char c) {
    int count = 0;
    int at = from;
    for (; at <= to - Long.BYTES; at += Long.BYTES) {
      count += Long.bitCount(equalMask(longAt(bytes, at), c));
    }
    for (; at < to; at++) {
      count += bytes[at] == c ? 1 : 0;
    }
    return count;
  }
}
