package dev.weft.commands.shared.usage;

import dev.weft.commands.shared.usage.HostUsage.BusyThread;
import dev.weft.commands.shared.usage.HostUsage.RankProcess;
import dev.weft.ranks.traffic.KernelFiles;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One process, from sample to sample. What it has used is kept when it or a thread has ended. */
public final class ProcessMeter {
  private static final int MOST_ENDED_THREADS = 64;
  private static final double BUSY_SHARE = 0.1;

  /** The field {@code processor} of {@code stat}, counted from the one behind the name. */
  private static final int LAST_CPU = 36;

  private final int pid;
  private final @Nullable Integer rank;
  private final Path folder;
  private Map<Path, BusyThread> living = Map.of();
  private List<BusyThread> ended = List.of();
  private double cpuSeconds;
  private double coreWaitSeconds;
  private double startWaitSeconds;
  private double peakMiB;
  private long toStorage;
  private long toAnything;
  private String cpus = "";

  public ProcessMeter(int pid, @Nullable Integer rank) {
    this.pid = pid;
    this.rank = rank;
    folder = Path.of("/proc/" + pid);
  }

  /** Gives what its file descriptors refer to. */
  Collection<String> sample() {
    List<String> status = KernelFiles.lines(folder.resolve("status"));
    double peak = mebibytes(status, "VmHWM:");
    // A process that has ended has no memory.
    if (peak == 0) {
      return List.of();
    }
    boolean first = peakMiB == 0;
    peakMiB = Math.max(peakMiB, peak);
    cpus = field(status, "Cpus_allowed_list:");
    List<String> io = KernelFiles.lines(folder.resolve("io"));
    toStorage = Math.max(toStorage, Long.parseLong("0" + field(io, "write_bytes:")));
    toAnything = Math.max(toAnything, Long.parseLong("0" + field(io, "wchar:")));
    Map<Path, BusyThread> now = new HashMap<>();
    KernelFiles.list(folder.resolve("task")).forEach(task -> sample(task, now));
    Stream<BusyThread> gone =
        living.entrySet().stream()
            .filter(one -> !now.containsKey(one.getKey()))
            .map(Map.Entry::getValue);
    ended = keenestFirst(Stream.concat(ended.stream(), gone)).limit(MOST_ENDED_THREADS).toList();
    living = now;
    startWaitSeconds = first ? coreWaitSeconds : startWaitSeconds;
    return KernelFiles.descriptors(folder).values();
  }

  private void sample(Path task, Map<Path, BusyThread> now) {
    String[] times = String.join("", KernelFiles.lines(task.resolve("schedstat"))).split(" ", -1);
    if (times.length < 2) {
      return;
    }
    double ran = Long.parseLong(times[0]) / 1e9;
    double waited = Long.parseLong(times[1]) / 1e9;
    BusyThread before = living.getOrDefault(task, new BusyThread("", 0, 0, 0));
    if (ran == before.cpuSeconds()) {
      now.put(task, before);
      return;
    }
    String stat = String.join(" ", KernelFiles.lines(task.resolve("stat")));
    String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", -1);
    if (fields.length > LAST_CPU) {
      String allowed = field(KernelFiles.lines(task.resolve("status")), "Cpus_allowed_list:");
      now.put(task, new BusyThread(allowed, Integer.parseInt(fields[LAST_CPU]), ran, waited));
      cpuSeconds += ran - before.cpuSeconds();
      coreWaitSeconds += waited - before.coreWaitSeconds();
    }
  }

  /** The kernel counts a socket's bytes as written too, and those of a tmpfs or a pipe only so. */
  RankProcess usage(long sentByHost) {
    long written = Math.max(toStorage, toAnything - sentByHost);
    List<BusyThread> all =
        keenestFirst(Stream.concat(living.values().stream(), ended.stream())).toList();
    List<BusyThread> busy =
        all.stream().filter(one -> demand(one) >= BUSY_SHARE * demand(all.getFirst())).toList();
    return new RankProcess(
        rank, pid, peakMiB, cpus, cpuSeconds, coreWaitSeconds, startWaitSeconds, written, busy);
  }

  public double peakMiB() {
    return peakMiB;
  }

  private static Stream<BusyThread> keenestFirst(Stream<BusyThread> threads) {
    return threads.sorted(Comparator.comparingDouble(ProcessMeter::demand).reversed());
  }

  private static double demand(BusyThread thread) {
    return thread.cpuSeconds() + thread.coreWaitSeconds();
  }

  /** Of a line in kB; 0 if there is none. */
  public static double mebibytes(List<String> lines, String label) {
    return Long.parseLong("0" + field(lines, label).replace(" kB", "")) / 1024.0;
  }

  /** What follows the label in a file such as {@code status}; empty if no line has it. */
  public static String field(List<String> lines, String label) {
    return lines.stream()
        .filter(line -> line.startsWith(label))
        .map(line -> line.substring(label.length()).strip())
        .findFirst()
        .orElse("");
  }
}
