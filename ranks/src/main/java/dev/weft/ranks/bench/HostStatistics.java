package dev.weft.ranks.bench;

import dev.weft.ranks.traffic.KernelFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/** What the kernel tells a rank about its host. Amounts are in bytes. */
record HostStatistics(Path root) {
  static final HostStatistics HERE = new HostStatistics(Path.of("/"));

  private static final Path STATUS = Path.of("/proc/self/status");

  /** As the kernel lists them: {@code 0-3,8}. */
  static String allowedCpus() {
    return field(STATUS, "Cpus_allowed_list");
  }

  static double load() {
    return KernelFiles.lines(Path.of("/proc/loadavg")).stream()
        .mapToDouble(line -> Double.parseDouble(line.split(" ", -1)[0]))
        .sum();
  }

  /** One of this process's amounts of memory, such as {@code VmHWM}; 0 if there is none. */
  static long status(String name) {
    return bytes(field(STATUS, name));
  }

  /** The machine's memory, or the limit of this process's control groups where that is lower. */
  long memory() {
    return LongStream.concat(LongStream.of(meminfo("MemTotal")), limits()).min().orElseThrow();
  }

  long freeMemory() {
    return Math.min(memory(), meminfo("MemAvailable"));
  }

  /** All data caches of all cores together; 0 where the kernel does not list them. */
  long caches() {
    Map<List<List<String>>, Long> sizes = new HashMap<>();
    for (Path cpu : KernelFiles.list(root.resolve("sys/devices/system/cpu"))) {
      for (Path cache : KernelFiles.list(cpu.resolve("cache"))) {
        List<String> size = KernelFiles.lines(cache.resolve("size"));
        if (!size.isEmpty() && !KernelFiles.lines(cache.resolve("type")).contains("Instruction")) {
          sizes.put(
              List.of(
                  KernelFiles.lines(cache.resolve("level")),
                  KernelFiles.lines(cache.resolve("shared_cpu_list"))),
              bytes(size.getFirst()));
        }
      }
    }
    return sizes.values().stream().mapToLong(Long::longValue).sum();
  }

  /** Of {@code 512 kB} or {@code 32768K}. */
  static long bytes(String kibibytes) {
    String digits = kibibytes.replaceAll("\\D", "");
    return digits.isEmpty() ? 0 : Long.parseLong(digits) << 10;
  }

  private long meminfo(String name) {
    long bytes = bytes(field(root.resolve("proc/meminfo"), name));
    return bytes > 0 ? bytes : Long.MAX_VALUE;
  }

  /** Slurm sets the limit on the job's group, several levels above a task's. */
  private LongStream limits() {
    List<Path> files = new ArrayList<>();
    for (String line : KernelFiles.lines(root.resolve("proc/self/cgroup"))) {
      String[] parts = line.split(":", 3);
      boolean unified = parts[1].isEmpty();
      if (unified || parts[1].equals("memory")) {
        Path top = root.resolve("sys/fs/cgroup").resolve(parts[1]);
        for (Path group = top.resolve(parts[2].substring(1)).normalize();
            group != null && group.startsWith(top);
            group = group.getParent()) {
          files.add(group.resolve(unified ? "memory.max" : "memory.limit_in_bytes"));
        }
      }
    }
    return files.stream().flatMapToLong(file -> KernelFiles.number(file).stream());
  }

  private static String field(Path file, String name) {
    return KernelFiles.lines(file).stream()
        .filter(line -> line.startsWith(name + ":"))
        .map(line -> line.substring(name.length() + 1).strip())
        .findFirst()
        .orElse("");
  }
}
