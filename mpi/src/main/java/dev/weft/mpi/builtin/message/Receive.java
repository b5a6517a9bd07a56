package dev.weft.mpi.builtin.message;

import dev.weft.mpi.memory.Copy;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** A wish for a message. Once matched, its peer and tag are those of the message. */
public final class Receive extends SendOrReceive {
  /** Takes the bytes in place of a copy, so that a reduction reads them where they arrive. */
  public interface Sink {
    void accept(MemorySegment source, long sourceOffset, long position, long length);
  }

  public @Nullable Sink sink;

  /** The length of the message, which may be more than there is room for. */
  public long length;

  /** The {@link TypeTag} of the message. */
  public int sent;

  public boolean isAsExpected() {
    return TypeTag.matches(sent, signature, length);
  }

  /** How much of the message there is room for. One of another type is dropped. */
  public long wanted() {
    return isAsExpected() ? Math.min(length, bytes) : 0;
  }

  /** Takes the part of the message that starts at {@code position}. */
  public void accept(MemorySegment source, long sourceOffset, long position, long count) {
    if (sink == null) {
      Copy.bytes(source, sourceOffset, memory, offset + position, count);
    } else {
      sink.accept(source, sourceOffset, position, count);
    }
  }

  /** Takes the whole message, and is done. */
  public void fill(MemorySegment source, long sourceOffset) {
    accept(source, sourceOffset, 0, wanted());
    done = true;
  }

  void match(int source, int tag, int sent, long length) {
    this.peer = source;
    this.tag = tag;
    this.sent = sent;
    this.length = length;
  }
}
