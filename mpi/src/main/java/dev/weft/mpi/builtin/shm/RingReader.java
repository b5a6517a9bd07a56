package dev.weft.mpi.builtin.shm;

/** The receiving end of a ring. Between {@link #hasFrame} and {@link #consume} it shows a frame. */
final class RingReader {
  private final SharedWords ring;
  private final long writersPool;
  private final Doorbell writer;
  private long consumed;
  private int index;
  private int frame = RingFrame.offset(0);

  // The header of the frame that is shown.
  private int description;
  private long match;
  private long length;

  RingReader(SharedWords ring, long writersPool, Doorbell writer) {
    this.ring = ring;
    this.writersPool = writersPool;
    this.writer = writer;
  }

  boolean hasFrame() {
    long head = ring.getAcquire(frame + RingFrame.HEAD);
    if ((int) head != (int) (consumed + 1)) {
      return false;
    }
    description = (int) (head >> Integer.SIZE);
    match = ring.get(frame + RingFrame.MATCH);
    length = ring.get(frame + RingFrame.LENGTH);
    return true;
  }

  int kind() {
    return description & ((1 << RingFrame.KIND_BITS) - 1);
  }

  int signature() {
    return (description & ((1 << RingFrame.LABEL_BITS) - 1)) >> RingFrame.KIND_BITS;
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
    return (int) ring.get(frame + RingFrame.ID);
  }

  long location() {
    return ring.get(frame + RingFrame.LOCATION);
  }

  long payloadAddress() {
    int offset = description >> RingFrame.LABEL_BITS;
    return offset == ChunkPool.NONE
        ? ring.address(frame + RingFrame.PAYLOAD)
        : writersPool + offset;
  }

  /** Gives the frame and its chunk back to the writer. */
  void consume() {
    ring.setRelease(RingFrame.CONSUMED, ++consumed);
    index = RingFrame.next(index);
    frame = RingFrame.offset(index);
    writer.ringForRoom();
  }

  void reportBacklog(long bytes) {
    ring.setRelease(RingFrame.BACKLOG, bytes);
  }
}
