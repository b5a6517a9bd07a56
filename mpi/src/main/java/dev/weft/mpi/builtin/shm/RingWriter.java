package dev.weft.mpi.builtin.shm;

import static dev.weft.mpi.os.Libc.MEMORY;

import dev.weft.mpi.memory.Copy;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;

/** The sending end of a ring. Each {@code try} method writes one frame, or nothing. */
final class RingWriter {
  private final SharedWords ring;
  private final ChunkPool pool;
  private final Doorbell reader;

  /** Where in the pool the payload of each frame lies. */
  private final int[] chunks = new int[RingFrame.PER_RING];

  private long written;
  private int writeIndex;
  private long reclaimed;
  private int reclaimIndex;
  private int chunksHeld;
  private long backlog;

  RingWriter(SharedWords ring, ChunkPool pool, Doorbell reader) {
    this.ring = ring;
    this.pool = pool;
    this.reader = reader;
    pool.register(this);
  }

  /** The payload is one chunk long at most. */
  boolean tryPayload(
      int label, int context, int tag, MemorySegment data, long offset, long length) {
    if (!hasRoom()) {
      return false;
    }
    int frame = RingFrame.offset(writeIndex);
    int chunk = ChunkPool.NONE;
    if (length > RingFrame.INLINE_BYTES && (chunk = takeChunk((int) length)) == ChunkPool.NONE) {
      return false;
    }
    long target =
        chunk == ChunkPool.NONE ? ring.address(frame + RingFrame.PAYLOAD) : pool.address(chunk);
    Copy.bytes(data, offset, MEMORY, target, length);
    publish(frame, label, chunk, context, tag, length);
    return true;
  }

  boolean tryControl(int label, int context, int tag, long length, int id, long location) {
    if (!hasRoom()) {
      return false;
    }
    int frame = RingFrame.offset(writeIndex);
    ring.set(frame + RingFrame.ID, id);
    ring.set(frame + RingFrame.LOCATION, location);
    publish(frame, label, ChunkPool.NONE, context, tag, length);
    return true;
  }

  boolean hasRoom() {
    if (written - reclaimed == RingFrame.PER_RING) {
      reclaim();
    }
    return written - reclaimed < RingFrame.PER_RING;
  }

  /** Whether the reader holds more than {@code limit} in unmatched messages. Up to a lap late. */
  boolean backlogExceeds(long limit) {
    if (backlog > limit) {
      reclaim();
    }
    return backlog > limit;
  }

  void idle() {
    pool.warm();
  }

  void reclaimChunks() {
    if (chunksHeld > 0) {
      reclaim();
    }
  }

  private void publish(int frame, int label, int chunk, int context, int tag, long length) {
    ring.set(frame + RingFrame.MATCH, RingFrame.pair(context, tag));
    ring.set(frame + RingFrame.LENGTH, length);
    ring.setRelease(
        frame + RingFrame.HEAD,
        RingFrame.pair((int) ++written, chunk << RingFrame.LABEL_BITS | label));
    chunks[writeIndex] = chunk;
    writeIndex = RingFrame.next(writeIndex);
    // The doorbell must be read after the frame can be seen.
    VarHandle.fullFence();
    reader.ringForMessage();
  }

  private int takeChunk(int length) {
    int chunk = pool.take(length, chunksHeld);
    if (chunk == ChunkPool.NONE) {
      reclaim();
      pool.reclaimIfExhausted(chunksHeld);
      chunk = pool.take(length, chunksHeld);
    }
    chunksHeld += chunk == ChunkPool.NONE ? 0 : 1;
    return chunk;
  }

  private void reclaim() {
    for (long consumed = ring.getAcquire(RingFrame.CONSUMED); reclaimed < consumed; reclaimed++) {
      if (chunks[reclaimIndex] != ChunkPool.NONE) {
        pool.give(chunks[reclaimIndex], chunksHeld--);
      }
      reclaimIndex = RingFrame.next(reclaimIndex);
    }
    backlog = ring.getAcquire(RingFrame.BACKLOG);
  }
}
