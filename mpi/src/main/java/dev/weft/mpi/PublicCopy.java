package dev.weft.mpi;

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

  /**
   * Gives each side the other's changes. It writes no element that the other side has not changed.
   */
  void reconcile() {
    for (long at = 0; at < exposed.byteSize() && buffer.isOpen(); at += PIECE) {
      long bytes = Math.min(PIECE, exposed.byteSize() - at);
      MemorySegment old = snapshot.asSlice(at, bytes);
      buffer.copy(true, at, bytes, own, 0);
      MemorySegment.copy(exposed, at, theirs, 0, bytes);
      merge(at, old);
    }
  }

  private void merge(long at, MemorySegment old) {
    eachChange(
        own,
        old,
        (start, bytes) -> {
          MemorySegment.copy(own, start, exposed, at + start, bytes);
          MemorySegment.copy(own, start, theirs, start, bytes);
        });
    eachChange(theirs, old, (start, bytes) -> buffer.copy(false, at + start, bytes, theirs, start));
  }

  private interface Change {
    void accept(long start, long bytes);
  }

  /** Finds the runs of whole elements that differ from {@code old}, and brings that up to date. */
  private void eachChange(MemorySegment now, MemorySegment old, Change change) {
    long bytes = old.byteSize();
    long width = buffer.datatype().element.bytes(1);
    for (long end = next(now, old, 0); end < bytes; end = next(now, old, end)) {
      long start = end / width * width;
      end = start + width;
      while (end < bytes
          && MemorySegment.mismatch(now, end, end + width, old, end, end + width) >= 0) {
        end += width;
      }
      change.accept(start, end - start);
      MemorySegment.copy(now, start, old, start, end - start);
    }
  }

  /** The first place from {@code from} on where the two differ, or the end. */
  private static long next(MemorySegment now, MemorySegment old, long from) {
    long found = MemorySegment.mismatch(now, from, old.byteSize(), old, from, old.byteSize());
    return found < 0 ? old.byteSize() : from + found;
  }
}
