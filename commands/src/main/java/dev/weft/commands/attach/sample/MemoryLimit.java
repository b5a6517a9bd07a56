package dev.weft.commands.attach.sample;

import dev.weft.commands.attach.result.AttachResult.Host;
import dev.weft.commands.shared.usage.ProcessMeter;
import dev.weft.ranks.traffic.KernelFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The tightest limit on a process's memory: that of a control group, or else the machine's. */
final class MemoryLimit {
  private static final double MIB = 1 << 20;

  private MemoryLimit() {}

  static Host of(String host, Path root, int pid) {
    List<String> machine = KernelFiles.lines(root.resolve("proc/meminfo"));
    double total = ProcessMeter.mebibytes(machine, "MemTotal:");
    Host tightest =
        new Host(host, total - ProcessMeter.mebibytes(machine, "MemAvailable:"), total, false);
    for (String line : KernelFiles.lines(root.resolve("proc/" + pid + "/cgroup"))) {
      String[] fields = line.split(":", 3);
      boolean first = List.of(fields[1].split(",", -1)).contains("memory");
      if (first || fields[1].isEmpty()) {
        Path top = root.resolve(first ? "sys/fs/cgroup/memory" : "sys/fs/cgroup");
        Path group = Path.of(top + fields[2]);
        for (; group != null && group.startsWith(top); group = group.getParent()) {
          Path file = group.resolve(first ? "memory.limit_in_bytes" : "memory.max");
          double limit = KernelFiles.number(file).orElse(Long.MAX_VALUE) / MIB;
          if (limit <= tightest.limitMiB()) {
            tightest = new Host(host, used(group, first), limit, true);
          }
        }
      }
    }
    return tightest;
  }

  /** What the kernel cannot take back, in the words of version 1 or 2. */
  private static double used(Path group, boolean first) {
    List<String> stat = KernelFiles.lines(group.resolve("memory.stat"));
    return (first ? Stream.of("total_rss ", "total_shmem ") : Stream.of("anon ", "shmem "))
        .mapToDouble(label -> Long.parseLong("0" + ProcessMeter.field(stat, label)) / MIB)
        .sum();
  }
}
