package dev.weft.commands.attach.stack;

import dev.weft.ranks.traffic.KernelFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A line of a process's {@code maps}.
 *
 * @param inode with its device; the same in all processes that map the file
 * @param path empty for anonymous memory
 */
public record MemoryMapping(
    long start, long end, String access, long offset, String inode, String path) {
  /** In the order of their addresses; none if the process is gone or hidden. */
  public static List<MemoryMapping> of(Path process) {
    List<MemoryMapping> mappings = new ArrayList<>();
    for (String line : KernelFiles.text(process.resolve("maps")).lines().toList()) {
      String[] fields = line.split(" +", 6);
      String[] range = fields[0].split("-", 2);
      long start = Long.parseUnsignedLong(range[0], 16);
      // The page of vsyscall lies in the kernel's half.
      if (start >= 0) {
        mappings.add(
            new MemoryMapping(
                start,
                Long.parseUnsignedLong(range[1], 16),
                fields[1],
                Long.parseUnsignedLong(fields[2], 16),
                fields[3] + " " + fields[4],
                fields.length > 5 ? fields[5] : ""));
      }
    }
    return mappings;
  }

  public long size() {
    return end - start;
  }

  /** Without its folder, and without the kernel's note that it was deleted. */
  public String fileName() {
    return path.substring(path.lastIndexOf('/') + 1).replace(" (deleted)", "");
  }
}
