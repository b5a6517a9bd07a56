package dev.weft.ranks.traffic;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The host's counters over a stretch of time, and over an idle pause just before it. */
final class CounterWindow {
  private static final Duration PAUSE = Duration.ofMillis(50);

  /** Broadcom's firmware writes its RoCE counters once a second. */
  private static final Duration BROADCOM_LAG = Duration.ofMillis(1100);

  private final Path root;
  private final Consumer<Duration> sleep;
  private final Duration lag;
  private final HostCounters idle;
  private final HostCounters start;

  /** A rank that has opened no verbs device need not wait for any adapter's counters. */
  CounterWindow(Path root, boolean usesVerbs, Consumer<Duration> sleep) {
    this.root = root;
    this.sleep = sleep;
    lag = usesVerbs && hasBroadcom(root) ? BROADCOM_LAG : Duration.ZERO;
    // Or the rank's own earlier traffic would pass for that of other jobs.
    sleep.accept(lag);
    HostCounters before = HostCounters.read(root);
    sleep.accept(PAUSE.plus(lag));
    start = HostCounters.read(root);
    idle = start.since(before);
  }

  /** What has moved since the pause. */
  HostCounters close() {
    sleep.accept(lag);
    return HostCounters.read(root).since(start);
  }

  /** What other jobs would have moved through each device in that time. */
  Map<String, Long> background(long nanos) {
    HostCounters others = idle.over(nanos);
    Map<String, Long> bytes = new TreeMap<>(others.interfaces());
    bytes.putAll(others.adapters());
    return bytes;
  }

  /** By the vendor too, because udev renames devices after their slot. */
  private static boolean hasBroadcom(Path root) {
    return KernelFiles.list(root.resolve("sys/class/infiniband")).stream()
        .anyMatch(
            adapter ->
                KernelFiles.name(adapter).startsWith("bnxt_re")
                    || KernelFiles.lines(adapter.resolve("device/vendor")).contains("0x14e4"));
  }
}
