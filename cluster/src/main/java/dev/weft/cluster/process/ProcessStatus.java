package dev.weft.cluster.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Where a process stands in job control.
 *
 * @param foreground the group that its terminal serves; -1 without a terminal
 */
record ProcessStatus(long group, long session, long foreground) {
  /** Of a process id, or {@code self}. */
  static ProcessStatus of(String process) throws IOException {
    String stat = Files.readString(Path.of("/proc", process, "stat"), ISO_8859_1);
    String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
    return new ProcessStatus(
        Long.parseLong(fields[2]), Long.parseLong(fields[3]), Long.parseLong(fields[5]));
  }
}
