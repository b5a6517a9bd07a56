package dev.weft.cluster.process;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Input from a terminal. Launchers read one only from its foreground, where a child in a session of
 * its own never is, so weft reads it for them.
 */
public final class Terminal {
  private Terminal() {}

  /** Whether a file descriptor is a terminal. {@code System.console()} asks that of two at once. */
  public static boolean isAt(int descriptor) {
    try {
      Path file = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor));
      return file.toString().matches("/dev/(pts/|tty|console).*");
    } catch (IOException _) {
      return false;
    }
  }

  static void feed(OutputStream child) {
    Thread.ofPlatform().daemon().name("terminal").start(() -> copy(child));
  }

  private static void copy(OutputStream child) {
    byte[] line = new byte[4096];
    try (child) {
      for (int count = 0; count >= 0; count = System.in.read(line)) {
        child.write(line, 0, count);
        child.flush();
        // A read from the background would stop weft.
        while (isInBackground()) {
          Thread.sleep(200);
        }
      }
    } catch (IOException | InterruptedException _) {
      // The terminal or the child is gone.
    }
  }

  private static boolean isInBackground() throws IOException {
    ProcessStatus own = ProcessStatus.of("self");
    return own.foreground() != -1 && own.foreground() != own.group();
  }
}
