package dev.weft.mpi.output;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.function.Consumer;

/**
 * Hands on whole lines, whatever is flushed, so that several writers can share one target without
 * cutting each other's lines. A line over the limit goes in pieces, which split no UTF-8 character.
 */
public final class LineBuffer extends OutputStream {
  private static final int USUAL_LIMIT = 1 << 16;
  private static final int MOST_CONTINUATION_BYTES = 3;

  private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
  private final Consumer<byte[]> target;
  private final int limit;
  private final boolean batches;

  private LineBuffer(Consumer<byte[]> target, int limit, boolean batches) {
    this.target = target;
    this.limit = limit;
    this.batches = batches;
  }

  /** The target gets one line at a time, with its line break. */
  public static LineBuffer lineByLine(Consumer<byte[]> target) {
    return new LineBuffer(target, USUAL_LIMIT, false);
  }

  /** The target gets the lines of one write together. */
  public static LineBuffer batching(Consumer<byte[]> target) {
    return batching(USUAL_LIMIT, target);
  }

  /** With another limit, in bytes, on what is held back. */
  public static LineBuffer batching(int limit, Consumer<byte[]> target) {
    return new LineBuffer(target, limit, true);
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  /** Throws the cause of the target's {@link UncheckedIOException}, as a stream's users expect. */
  @Override
  public synchronized void write(byte[] bytes, int from, int length) throws IOException {
    try {
      for (int taken = 0; taken < length; ) {
        taken += take(bytes, from + taken, length - taken);
      }
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /** Hands on what there is of a line. */
  public synchronized void release() {
    if (pending.size() > 0) {
      byte[] text = pending.toByteArray();
      pending.reset();
      target.accept(text);
    }
  }

  /** As {@link #release}, with a line break added. */
  public synchronized void endLine() {
    if (pending.size() > 0) {
      pending.write('\n');
      release();
    }
  }

  @Override
  public void close() {
    release();
  }

  /** Returns how many of the bytes it took, which is one or more. */
  private int take(byte[] bytes, int from, int length) {
    if (mustCutBefore(bytes[from])) {
      release();
    }
    int room = Math.clamp(limit - pending.size(), 1, length);
    int whole = wholeLines(bytes, from, room);
    if (whole == 0) {
      pending.write(bytes, from, room);
      return room;
    }
    pending.write(bytes, from, whole);
    release();
    return whole;
  }

  private boolean mustCutBefore(byte next) {
    int excess = pending.size() - limit;
    boolean continuesCharacter = (next & 0xc0) == 0x80 && excess < MOST_CONTINUATION_BYTES;
    return excess >= 0 && next != '\n' && !continuesCharacter;
  }

  /** How many bytes the lines have that go on together; 0 where no line ends. */
  private int wholeLines(byte[] bytes, int from, int length) {
    for (int i = 0; i < length; i++) {
      int count = batches ? length - i : i + 1;
      if (bytes[from + count - 1] == '\n') {
        return count;
      }
    }
    return 0;
  }
}
