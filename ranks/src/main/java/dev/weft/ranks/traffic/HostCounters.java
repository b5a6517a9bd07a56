package dev.weft.ranks.traffic;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;

/**
 * The bytes, in both directions, that the whole host has moved through each device.
 *
 * @param adapters summed over each adapter's ports
 */
public record HostCounters(long nanos, Map<String, Long> interfaces, Map<String, Long> adapters) {
  /** A pair of an RDMA port's counters, and the bytes that one step stands for. */
  private record Gauge(String sent, String received, int unit) {}

  /** The first that a port has is read. */
  private static final List<Gauge> GAUGES =
      List.of(
          new Gauge("counters/port_xmit_data", "counters/port_rcv_data", 4),
          new Gauge("hw_counters/tx_bytes", "hw_counters/rx_bytes", 1),
          new Gauge("hw_counters/ip4OutOctets", "hw_counters/ip4InOctets", 1),
          // Soft-RoCE counts only packets, which hold 1 KiB each unless the link has jumbo frames.
          new Gauge("hw_counters/sent_pkts", "hw_counters/rcvd_pkts", 1024));

  public static HostCounters read(Path root) {
    return new HostCounters(System.nanoTime(), interfaces(root), adapters(root));
  }

  private static Map<String, Long> interfaces(Path root) {
    Map<String, Long> bytes = new TreeMap<>();
    for (String line : KernelFiles.lines(root.resolve("proc/self/net/dev"))) {
      String[] words = line.strip().split("[:\\s]+", -1);
      if (line.contains(":") && words.length > 9) {
        bytes.put(words[0], Long.parseUnsignedLong(words[1]) + Long.parseUnsignedLong(words[9]));
      }
    }
    return bytes;
  }

  private static Map<String, Long> adapters(Path root) {
    Map<String, Long> bytes = new TreeMap<>();
    for (Path adapter : KernelFiles.list(root.resolve("sys/class/infiniband"))) {
      for (Path port : KernelFiles.list(adapter.resolve("ports"))) {
        bytesOf(port).ifPresent(count -> bytes.merge(KernelFiles.name(adapter), count, Long::sum));
      }
    }
    return bytes;
  }

  private static OptionalLong bytesOf(Path port) {
    for (Gauge gauge : GAUGES) {
      OptionalLong sent = KernelFiles.number(port.resolve(gauge.sent));
      if (sent.isPresent()) {
        long received = KernelFiles.number(port.resolve(gauge.received)).orElse(0);
        return OptionalLong.of((sent.getAsLong() + received) * gauge.unit);
      }
    }
    return OptionalLong.empty();
  }

  /** How far each counter has moved, and in what time. */
  public HostCounters since(HostCounters earlier) {
    return new HostCounters(
        nanos - earlier.nanos,
        growth(interfaces, earlier.interfaces),
        growth(adapters, earlier.adapters));
  }

  /** What these movements come to when they go on for another length of time. */
  HostCounters over(long otherNanos) {
    double factor = (double) otherNanos / nanos;
    return new HostCounters(otherNanos, scaled(interfaces, factor), scaled(adapters, factor));
  }

  private static Map<String, Long> growth(Map<String, Long> now, Map<String, Long> before) {
    Map<String, Long> moved = new TreeMap<>(now);
    moved.replaceAll((name, count) -> Math.max(0, count - before.getOrDefault(name, count)));
    return moved;
  }

  private static Map<String, Long> scaled(Map<String, Long> bytes, double factor) {
    Map<String, Long> scaled = new TreeMap<>(bytes);
    scaled.replaceAll((_, count) -> Math.round(count * factor));
    return scaled;
  }
}
