package mpjbuf;

/** Makes the memory of a {@link mpjbuf.Buffer}. */
public final class BufferFactory {
  private BufferFactory() {}

  public static RawBuffer create(int size) {
    return new RawBuffer(size);
  }

  public static void destroy(RawBuffer buffer) {
    buffer.free();
  }
}
