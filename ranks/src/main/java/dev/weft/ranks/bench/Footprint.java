package dev.weft.ranks.bench;

import dev.weft.ranks.traffic.KernelFiles;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;

/**
 * The bytes that a rank holds, less the parts of the JVM that grow as it runs: the pages of the
 * JDK's own files, and its classes and compiled code. The JVM must touch all memory that it commits
 * and keep its heap at one size. Then the difference between two footprints is MPI's.
 *
 * @param proportional with each shared page divided among the processes that map it
 * @param peak the most that was resident so far
 * @param locked by mlock, or pinned for an RDMA adapter
 */
record Footprint(long resident, long proportional, long peak, long locked) {
  private static final String JDK = System.getProperty("java.home") + "/";

  static Footprint now() {
    List<String> mappings = KernelFiles.lines(Path.of("/proc/self/smaps"));
    long code = ManagementFactory.getMemoryMXBean().getNonHeapMemoryUsage().getCommitted();
    long resident = sum(mappings, "Rss:", JDK) - code;
    return new Footprint(
        resident,
        sum(mappings, "Pss:", JDK) - code,
        resident + Math.max(0, HostStatistics.status("VmHWM") - HostStatistics.status("VmRSS")),
        HostStatistics.status("VmLck") + HostStatistics.status("VmPin"));
  }

  /** One field of {@code smaps}, over all mappings but those of files in a folder. */
  static long sum(List<String> mappings, String field, String exceptFolder) {
    long bytes = 0;
    boolean counts = true;
    for (String line : mappings) {
      if (!Character.isUpperCase(line.charAt(0))) {
        counts = !line.contains(exceptFolder);
      } else if (counts && line.startsWith(field)) {
        bytes += Long.parseLong(line.substring(field.length(), line.length() - 2).strip()) << 10;
      }
    }
    return bytes;
  }

  Footprint since(Footprint start) {
    return new Footprint(
        resident - start.resident,
        proportional - start.proportional,
        peak - start.resident,
        locked - start.locked);
  }
}
