package dev.weft.mpi.builtin.shm;

/** The receiving end of a ring. Between {@link #hasFrame} and {@link #consume} it shows a frame. */
final class RingReader {
  private final long ring;
  private final long writersPool;
  private final Doorbell writer;
  private long consumed;
  private int index;
  private long frame;

  RingReader(long ring, long writersPool, Doorbell writer) {
    this.ring = ring;
    this.writersPool = writersPool;
    this.writer = writer;
    frame = Frame.address(ring, 0);
  }

  boolean hasFrame() {
    return Words.getIntVolatile(frame + Frame.SEQUENCE) == (int) (consumed + 1);
  }

  int kind() {
    return Words.getInt(frame + Frame.KIND) & ((1 << Frame.KIND_BITS) - 1);
  }

  int signature() {
    return (Words.getInt(frame + Frame.KIND) & ((1 << Frame.LABEL_BITS) - 1)) >> Frame.KIND_BITS;
  }

  int context() {
    return Words.getInt(frame + Frame.CONTEXT);
  }

  int tag() {
    return Words.getInt(frame + Frame.TAG);
  }

  long length() {
    return Words.getLong(frame + Frame.LENGTH);
  }

  int id() {
    return Words.getInt(frame + Frame.ID);
  }

  long location() {
    return Words.getLong(frame + Frame.LOCATION);
  }

  long payloadAddress() {
    int offset = Words.getInt(frame + Frame.KIND) >> Frame.LABEL_BITS;
    return offset == ChunkPool.NONE ? frame + Frame.PAYLOAD : writersPool + offset;
  }

  /** Gives the frame and its chunk back to the writer. */
  void consume() {
    Words.setLongRelease(ring + Frame.CONSUMED, ++consumed);
    index = Frame.next(index);
    frame = Frame.address(ring, index);
    writer.ringForRoom();
  }

  void reportBacklog(long bytes) {
    Words.setLongRelease(ring + Frame.BACKLOG, bytes);
  }
}
