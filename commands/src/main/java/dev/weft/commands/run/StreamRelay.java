package dev.weft.commands.run;

import dev.weft.mpi.output.LineBuffer;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Consumer;

/**
 * One of a job's streams on its way to the user, untouched and at once, with a copy for the log.
 */
final class StreamRelay extends OutputStream {
  private final OutputStream user;
  private final LineBuffer copy;
  private final Consumer<IOException> onFailure;

  StreamRelay(FileDescriptor user, Consumer<byte[]> lines, Consumer<IOException> onFailure) {
    this.user = new FileOutputStream(user);
    this.copy = LineBuffer.batching(lines);
    this.onFailure = onFailure;
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int from, int length) throws IOException {
    copy.write(bytes, from, length);
    try {
      user.write(bytes, from, length);
    } catch (IOException e) {
      onFailure.accept(e);
      throw e;
    }
  }

  /** Leaves the user's stream open, for the verdict. */
  @Override
  public void close() {
    copy.endLine();
  }
}
