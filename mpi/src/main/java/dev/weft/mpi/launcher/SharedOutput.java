package dev.weft.mpi.launcher;

import dev.weft.mpi.output.LineBuffer;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One output stream of the launcher, which many write to. No line has two authors. */
final class SharedOutput {
  /** A longer line goes out in parts, so that a rank cannot fill the launcher's memory. */
  private static final int LONGEST_LINE = 1 << 20;

  private final OutputStream target;

  /** Shared by stdout and stderr, which are often one file. */
  private final Object lock;

  private @Nullable Object authorOfOpenLine;
  private volatile boolean writing;
  private volatile long lastWrite = System.nanoTime();
  private volatile @Nullable IOException failure;

  SharedOutput(OutputStream target, Object lock) {
    this.target = target;
    this.lock = lock;
  }

  /** Copies one stream of one rank to its end, in whole lines. */
  void forward(InputStream source) {
    try (source;
        LineBuffer lines = LineBuffer.batching(LONGEST_LINE, text -> write(source, text))) {
      // Not transferTo: it keeps the stream locked, so the JDK could not close it when the rank
      // exits, and a stray child that goes on writing would hold up the launcher.
      byte[] buffer = new byte[8192];
      for (int length; (length = source.read(buffer)) >= 0; ) {
        lines.write(buffer, 0, length);
      }
    } catch (IOException _) {
      // The rank's end of the pipe is gone, which is an end like any other.
    }
  }

  void write(Object author, byte[] text) {
    synchronized (lock) {
      writing = true;
      try {
        if (authorOfOpenLine != null && !authorOfOpenLine.equals(author)) {
          target.write('\n');
        }
        target.write(text);
        authorOfOpenLine = text[text.length - 1] == '\n' ? null : author;
      } catch (IOException e) {
        failure = e;
      } finally {
        lastWrite = System.nanoTime();
        writing = false;
      }
    }
  }

  /** Whether it has written since then, or is stuck behind a slow reader. */
  boolean isActiveSince(long nanoTime) {
    return writing || lastWrite - nanoTime > 0;
  }

  Optional<IOException> failure() {
    return Optional.ofNullable(failure);
  }
}
