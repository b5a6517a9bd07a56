package dev.weft.ranks.traffic;

import dev.weft.mpi.Mpi;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the counters around a stretch of communication. A few MiB are enough to tell the way. */
public final class TrafficMeter {
  private static final Path ROOT = Path.of("/");

  private static final int MOST_MAPPINGS = 48;

  /**
   * Shared and writable. An adapter's registers are mapped like that too, but from {@code /dev}.
   */
  private static final Pattern SHARED =
      Pattern.compile("\\S+ rw.s \\S+ (\\S+) (\\d+) +/(?!dev/(?!shm/|hugepages/|zero)).*");

  private static final Pattern DEVICE =
      Pattern.compile("/dev/(?:infiniband/)?((?:uverbs|cxi|hfi1_|ipath|kgni)\\d*)");

  private final Sockets sockets;
  private final CounterWindow host;

  /**
   * Listens to what other jobs move, then starts to count.
   *
   * @param meet waits for the peers, so that none sends while another still listens or reads
   */
  public TrafficMeter(Runnable meet) {
    meet.run();
    boolean usesVerbs = openDevices().stream().anyMatch(name -> name.startsWith("uverbs"));
    host = new CounterWindow(ROOT, usesVerbs, TrafficMeter::sleep);
    sockets = new Sockets();
    meet.run();
  }

  /** What has moved since the start, while this rank sent and received so many bytes in all. */
  public Traffic read(long payload) {
    HostCounters moved = host.close();
    Sockets now = new Sockets();
    return new Traffic(
        Mpi.processorName(),
        payload,
        notable(now.since(sockets), payload),
        now.counted(),
        notable(moved.interfaces(), payload),
        notable(moved.adapters(), payload),
        notable(host.background(moved.nanos()), payload),
        sharedMemory(),
        openDevices());
  }

  private static void sleep(Duration time) {
    try {
      Thread.sleep(time);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  private static Map<String, Long> notable(Map<String, Long> bytes, long payload) {
    Map<String, Long> notable = new TreeMap<>(bytes);
    notable.values().removeIf(count -> count <= payload / 100);
    return notable;
  }

  /** By device and inode, which are the same in every process that maps the memory. */
  private static List<String> sharedMemory() {
    return KernelFiles.lines(Path.of("/proc/self/maps")).stream()
        .map(SHARED::matcher)
        .filter(Matcher::matches)
        .map(mapping -> mapping.group(1) + ":" + mapping.group(2))
        .distinct()
        .sorted()
        .limit(MOST_MAPPINGS)
        .toList();
  }

  private static List<String> openDevices() {
    return devicesAmong(KernelFiles.descriptors(KernelFiles.SELF).values());
  }

  /** The fabric's devices among the files that a process has open. */
  public static List<String> devicesAmong(Collection<String> files) {
    return files.stream()
        .map(DEVICE::matcher)
        .filter(Matcher::matches)
        .map(device -> device.group(1))
        .distinct()
        .sorted()
        .toList();
  }
}
