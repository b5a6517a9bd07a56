package mpjbuf;

/** What MPJ Express packs into, and sends as {@code MPI.PACKED}. */
public final class Buffer {
  private final RawBuffer memory;

  public Buffer(int capacity) {
    memory = BufferFactory.create(capacity);
  }

  /** No device header precedes the data, so positions count from the start of {@code memory}. */
  public Buffer(RawBuffer memory, int headerSize, int capacity) {
    this.memory = memory;
  }

  public RawBuffer getStaticBuffer() {
    return memory;
  }

  public void free() {
    memory.free();
  }
}
