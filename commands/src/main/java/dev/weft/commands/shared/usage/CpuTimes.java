package dev.weft.commands.shared.usage;

import dev.weft.ranks.traffic.KernelFiles;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A CPU's line in {@code /proc/stat}, in hundredths of a second. */
record CpuTimes(long all, long idle) {
  private static final int FEWEST_TICKS = 10;

  /** By the number of each CPU that is online. */
  static Map<Integer, CpuTimes> read() {
    Map<Integer, CpuTimes> times = new TreeMap<>();
    for (String line : KernelFiles.lines(Path.of("/proc/stat"))) {
      if (line.startsWith("cpu") && !line.startsWith("cpu ")) {
        // The CPU, then user, nice, system, idle, iowait, irq, softirq and steal.
        long[] numbers =
            Stream.of(line.substring(3).split(" ", -1))
                .limit(9)
                .mapToLong(Long::parseLong)
                .toArray();
        long all = Arrays.stream(numbers).skip(1).sum();
        times.put((int) numbers[0], new CpuTimes(all, numbers[4] + numbers[5]));
      }
    }
    return times;
  }

  @Nullable Double busySince(CpuTimes earlier) {
    long passed = all - earlier.all;
    return passed < FEWEST_TICKS
        ? null
        : Math.clamp(1 - (double) (idle - earlier.idle) / passed, 0, 1);
  }
}
