package dev.weft.mpi.builtin.shm;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A sender's room for payloads that do not fit a frame. All its rings share it, which is why memory
 * does not grow with the number of busy peers. Payloads are known by their offset in the pool.
 *
 * <p>One chunk is set aside for each ring, so a peer that is slow to read cannot stop the messages
 * to another. Rings compete only for the rest.
 *
 * <p>Chunks are used in turn, and short payloads move along within their chunk. By the time a line
 * is written again it has left the reader's cache, and need not be taken from it. That more than
 * doubles the speed.
 */
final class ChunkPool {
  static final int CHUNK_BYTES = 16 << 10;
  static final int NONE = -1;

  private static final int SHARED = 144;
  private static final int MOST_SET_ASIDE = 100;
  private static final int MOST_PER_RING = 32;
  private static final int CACHE_LINE = 64;

  private final SharedWords memory;

  /** A circular queue of the free chunks. */
  private final int[] free;

  /** Where in each chunk the last payload ended. */
  private final int[] cursors;

  private final List<RingWriter> writers = new ArrayList<>();
  private int firstFree;
  private int freeCount;
  private int sharedInUse;
  private int coldBytes;

  ChunkPool(long base, int ranks) {
    memory = new SharedWords(base, bytes(ranks));
    free = IntStream.range(0, chunks(ranks)).toArray();
    freeCount = free.length;
    cursors = new int[free.length];
  }

  static long bytes(int ranks) {
    return (long) chunks(ranks) * CHUNK_BYTES;
  }

  private static int chunks(int ranks) {
    return ranks == 1 ? 1 : SHARED + Math.min(ranks - 1, MOST_SET_ASIDE);
  }

  long address(int offset) {
    return memory.address(offset);
  }

  void register(RingWriter writer) {
    writers.add(writer);
  }

  /** Room for a payload of a ring that holds {@code held} chunks already, or {@link #NONE}. */
  int take(int length, int held) {
    if (held == MOST_PER_RING || isExhausted(held)) {
      return NONE;
    }
    sharedInUse += held > 0 ? 1 : 0;
    int chunk = free[firstFree];
    firstFree = wrap(firstFree + 1);
    freeCount--;
    int start = start(chunk, length);
    cursors[chunk] = (start + length + CACHE_LINE - 1) & -CACHE_LINE;
    coldBytes = length;
    return chunk * CHUNK_BYTES + start;
  }

  /**
   * While the rank has nothing to do: draws the room for another payload like the last into its
   * cache, so that the next send need not wait for it.
   */
  void warm() {
    if (coldBytes > 0 && freeCount > 0) {
      int chunk = free[firstFree];
      int start = chunk * CHUNK_BYTES + start(chunk, coldBytes);
      for (int line = 0; line < coldBytes; line += CACHE_LINE) {
        memory.set(start + line, 0);
      }
      coldBytes = 0;
    }
  }

  private int start(int chunk, int length) {
    return cursors[chunk] + length <= CHUNK_BYTES ? cursors[chunk] : 0;
  }

  /** {@code held} counts this chunk too. */
  void give(int offset, int held) {
    sharedInUse -= held > 1 ? 1 : 0;
    free[wrap(firstFree + freeCount++)] = offset / CHUNK_BYTES;
  }

  /** Rings give their chunks back only when asked, since they must read a contended line. */
  void reclaimIfExhausted(int held) {
    if (isExhausted(held)) {
      for (int i = 0; i < writers.size(); i++) {
        writers.get(i).reclaimChunks();
      }
    }
  }

  private boolean isExhausted(int held) {
    return freeCount == 0 || (held > 0 && sharedInUse == SHARED);
  }

  private int wrap(int index) {
    return index < free.length ? index : index - free.length;
  }
}
