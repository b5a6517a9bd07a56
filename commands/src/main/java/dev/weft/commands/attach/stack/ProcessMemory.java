package dev.weft.commands.attach.stack;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** Reads a process's {@code mem} or {@code pagemap}, which does not stop it. */
public final class ProcessMemory implements AutoCloseable {
  private final FileChannel file;

  public ProcessMemory(Path file) throws IOException {
    this.file = FileChannel.open(file);
  }

  public static int pageBytes() {
    return TracingCalls.pageBytes();
  }

  public ByteBuffer read(long position, int bytes) throws IOException {
    ByteBuffer buffer = ByteBuffer.allocate(bytes).order(ByteOrder.nativeOrder());
    while (buffer.hasRemaining()) {
      if (position < 0 || file.read(buffer, position + buffer.position()) <= 0) {
        throw new IOException("nothing is mapped there");
      }
    }
    return buffer.flip();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
