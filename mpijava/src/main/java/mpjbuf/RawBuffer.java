package mpjbuf;

import org.jspecify.annotations.Nullable;

/** The bytes behind a {@link mpjbuf.Buffer}. */
public final class RawBuffer {
  private byte @Nullable [] bytes;

  RawBuffer(int size) {
    bytes = new byte[size];
  }

  public int capacity() {
    return array().length;
  }

  /** The bytes themselves. */
  public byte[] array() {
    if (bytes == null) {
      throw new IllegalStateException("the buffer has been destroyed");
    }
    return bytes;
  }

  public void free() {
    bytes = null;
  }
}
