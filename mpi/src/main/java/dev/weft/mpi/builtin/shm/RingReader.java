package dev.weft.mpi.builtin.shm;

/** The receiving end of a ring. Between {@link #hasFrame} and {@link #consume} it shows a frame. */
final class RingReader {
  private final Words ring;
  private final long writersPool;
  private final Doorbell writer;
  private long consumed;
  private int index;
  private int frame = Frame.offset(0);

  // The header of the frame that is shown.
  private int description;
  private long match;
  private long length;

  RingReader(Words ring, long writersPool, Doorbell writer) {
    this.ring = ring;
    this.writersPool = writersPool;
    this.writer = writer;
  }

  boolean hasFrame() {
    long head = ring.getAcquire(frame + Frame.HEAD);
    if ((int) head != (int) (consumed + 1)) {
      return false;
    }
    description = (int) (head >> Integer.SIZE);
    match = ring.get(frame + Frame.MATCH);
    length = ring.get(frame + Frame.LENGTH);
    return true;
  }

  int kind() {
    return description & ((1 << Frame.KIND_BITS) - 1);
  }

  int signature() {
    return (description & ((1 << Frame.LABEL_BITS) - 1)) >> Frame.KIND_BITS;
  }

  int context() {
    return (int) match;
  }

  int tag() {
    return (int) (match >> Integer.SIZE);
  }

  long length() {
    return length;
  }

  int id() {
    return (int) ring.get(frame + Frame.ID);
  }

  long location() {
    return ring.get(frame + Frame.LOCATION);
  }

  long payloadAddress() {
    int offset = description >> Frame.LABEL_BITS;
    return offset == ChunkPool.NONE ? ring.address(frame + Frame.PAYLOAD) : writersPool + offset;
  }

  /** Gives the frame and its chunk back to the writer. */
  void consume() {
    ring.setRelease(Frame.CONSUMED, ++consumed);
    index = Frame.next(index);
    frame = Frame.offset(index);
    writer.ringForRoom();
  }

  void reportBacklog(long bytes) {
    ring.setRelease(Frame.BACKLOG, bytes);
  }
}
