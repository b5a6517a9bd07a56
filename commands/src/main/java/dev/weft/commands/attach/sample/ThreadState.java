package dev.weft.commands.attach.sample;

import dev.weft.commands.shared.usage.ProcessMeter;
import dev.weft.ranks.traffic.KernelFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What the kernel says of a thread. The counts run from its start.
 *
 * @param state as {@code ps} shows it
 * @param waited the nanoseconds that it was ready to run, while others had the cores
 * @param sleeps how often it has given its core up
 */
record ThreadState(char state, long ran, long waited, long sleeps, long majorFaults) {
  /** The field of {@code stat}, counted from the one behind the name. */
  private static final int MAJOR_FAULTS = 9;

  static final ThreadState UNBORN = new ThreadState('S', 0, 0, 0, 0);

  /** By the number of each living thread. */
  static Map<Integer, ThreadState> of(Path process) {
    Map<Integer, ThreadState> threads = new TreeMap<>();
    for (Path task : KernelFiles.list(process.resolve("task"))) {
      String stat = KernelFiles.text(task.resolve("stat"));
      String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", -1);
      String[] times =
          (KernelFiles.text(task.resolve("schedstat")) + " 0 0").strip().split("\\s+", -1);
      List<String> status = KernelFiles.lines(task.resolve("status"));
      if (fields.length > MAJOR_FAULTS && !fields[0].matches("[ZX]")) {
        threads.put(
            Integer.valueOf(String.valueOf(task.getFileName())),
            new ThreadState(
                fields[0].charAt(0),
                Long.parseLong(times[0]),
                Long.parseLong(times[1]),
                Long.parseLong("0" + ProcessMeter.field(status, "voluntary_ctxt_switches:")),
                Long.parseLong(fields[MAJOR_FAULTS])));
      }
    }
    return threads;
  }

  ThreadState since(ThreadState earlier) {
    return new ThreadState(
        state,
        ran - earlier.ran,
        waited - earlier.waited,
        sleeps - earlier.sleeps,
        majorFaults - earlier.majorFaults);
  }
}
