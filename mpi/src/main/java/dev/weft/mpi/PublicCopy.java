package dev.weft.mpi;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/**
 * What other ranks reach in place of a buffer that could move or be closed: the standard's separate
 * memory model. A snapshot of both tells which side has changed a byte.
 */
final class PublicCopy {
  private static final long PIECE = 64 << 10;

  private final MpiBuffer buffer;
  private final MemorySegment exposed;
  private final MemorySegment snapshot;
  private final MemorySegment own;
  private final MemorySegment theirs;

  /** Before any other rank can reach {@code exposed}, which this fills. */
  PublicCopy(MpiBuffer buffer, MemorySegment exposed) {
    this.buffer = buffer;
    this.exposed = exposed;
    Arena arena = Arena.ofAuto();
    snapshot = MpiBuffer.allocate(Datatype.BYTE, exposed.byteSize()).segment();
    own = arena.allocate(Math.min(PIECE, exposed.byteSize()));
    theirs = arena.allocate(own.byteSize());
    buffer.copyTo(exposed);
    snapshot.copyFrom(exposed);
  }

  /** Gives each side the other's changes. It writes no byte that the other side has not changed. */
  void reconcile() {
    for (long at = 0; at < exposed.byteSize() && buffer.isOpen(); at += PIECE) {
      long bytes = Math.min(PIECE, exposed.byteSize() - at);
      MemorySegment old = snapshot.asSlice(at, bytes);
      buffer.copy(true, at, bytes, own, 0);
      MemorySegment.copy(exposed, at, theirs, 0, bytes);
      merge(at, old);
    }
  }

  /** Works in whole elements: half of one in the other byte order would mean nothing. */
  private void merge(long at, MemorySegment old) {
    long bytes = old.byteSize();
    long width = buffer.datatype().map.alignment();
    for (long i = next(own, old, 0); i < bytes; i = next(own, old, i + 1)) {
      byte value = own.get(JAVA_BYTE, i);
      exposed.set(JAVA_BYTE, at + i, value);
      theirs.set(JAVA_BYTE, i, value);
      old.set(JAVA_BYTE, i, value);
    }
    for (long i = next(theirs, old, 0); i < bytes; i = next(theirs, old, i)) {
      long start = i / width * width;
      i = start;
      while (i < bytes
          && MemorySegment.mismatch(
                  theirs, i, Math.min(bytes, i + width), old, i, Math.min(bytes, i + width))
              >= 0) {
        i = Math.min(bytes, i + width);
      }
      buffer.copy(false, at + start, i - start, theirs, start);
      MemorySegment.copy(theirs, start, old, start, i - start);
    }
  }

  /** The first place from {@code from} on where the two differ, or the end. */
  private static long next(MemorySegment now, MemorySegment old, long from) {
    long found = MemorySegment.mismatch(now, from, old.byteSize(), old, from, old.byteSize());
    return found < 0 ? old.byteSize() : from + found;
  }
}
