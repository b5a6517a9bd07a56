package dev.weft.junit;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;

/**
 * One end of the Unix socket between the test JVM and a rank. The socket lies in a folder that only
 * its user can enter, which is why Java serialization is safe here.
 */
final class Connection implements AutoCloseable {
  private final SocketChannel socket;

  Connection(SocketChannel socket) {
    this.socket = socket;
  }

  static byte[] encode(Serializable message) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(message);
    } catch (IOException e) {
      throw new UncheckedIOException("@MpiTest: a value cannot reach the ranks: " + e, e);
    }
    return bytes.toByteArray();
  }

  /** If the other end is gone, {@link #receive} says so. */
  synchronized void send(byte[] message) {
    ByteBuffer frame = ByteBuffer.allocate(Integer.BYTES + message.length);
    frame.putInt(message.length).put(message).flip();
    // A channel closes when an interrupted thread uses it, and a test may leave its thread so.
    boolean interrupted = Thread.interrupted();
    try {
      while (frame.hasRemaining()) {
        socket.write(frame);
      }
    } catch (IOException _) {
      close();
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  <T> T receive(Class<T> type) throws IOException, ClassNotFoundException {
    byte[] message = read(read(Integer.BYTES).getInt(0)).array();
    return type.cast(new ObjectInputStream(new ByteArrayInputStream(message)).readObject());
  }

  private ByteBuffer read(int length) throws IOException {
    ByteBuffer buffer = ByteBuffer.allocate(length);
    while (buffer.hasRemaining()) {
      if (socket.read(buffer) < 0) {
        throw new EOFException();
      }
    }
    return buffer;
  }

  @Override
  public void close() {
    try {
      socket.close();
    } catch (IOException _) {
      // The descriptor is released all the same.
    }
  }
}
