package dev.weft.commands.shared.usage;

import dev.weft.commands.shared.usage.HostUsage.Counter;
import dev.weft.commands.shared.usage.HostUsage.Cpu;
import dev.weft.commands.shared.usage.HostUsage.Network;
import dev.weft.commands.shared.usage.HostUsage.RankProcess;
import dev.weft.commands.shared.usage.HostUsage.Sending;
import dev.weft.ranks.traffic.HostCounters;
import dev.weft.ranks.traffic.KernelFiles;
import dev.weft.ranks.traffic.TrafficMeter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Samples a job's processes and this host. The devices' counts begin when it is made. */
public final class HostMeter {
  private static final Path ROOT = Path.of("/");
  private static final String SOCKET = "socket:[";

  private final HostCounters start = HostCounters.read(ROOT);
  private final SocketMeter sockets = new SocketMeter();
  private final Set<String> openDevices = new TreeSet<>();
  private final Map<Integer, Integer> cores = new HashMap<>();
  private final Map<String, Optional<Long>> speeds = new HashMap<>();
  private Map<Integer, CpuTimes> first = Map.of();
  private Map<Integer, CpuTimes> last = CpuTimes.read();
  private Duration ownAtFirst = Duration.ZERO;
  private Duration ownAtLast = Duration.ZERO;

  /** Takes the processes that are alive. */
  public void sample(Collection<ProcessMeter> processes) {
    Set<Long> inodes = new HashSet<>();
    for (ProcessMeter process : processes) {
      Collection<String> descriptors = process.sample();
      openDevices.addAll(TrafficMeter.devicesAmong(descriptors));
      inodes.addAll(socketsAmong(descriptors));
    }
    sockets.sample(inodes);
    if (!processes.isEmpty()) {
      last = CpuTimes.read();
      ownAtLast = ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
      if (first.isEmpty()) {
        first = last;
        ownAtFirst = ownAtLast;
      }
    }
  }

  /** What these TCP sockets had sent and received at the last sample. */
  public long socketBytes(Set<Long> inodes) {
    return sockets.bytes(inodes);
  }

  /** The inodes of the sockets among a process's open files. */
  public static Set<Long> socketsAmong(Collection<String> descriptors) {
    return descriptors.stream()
        .filter(target -> target.startsWith(SOCKET))
        .map(target -> Long.valueOf(target.substring(SOCKET.length(), target.length() - 1)))
        .collect(Collectors.toSet());
  }

  /** The devices as they stand now, and all else as it was last sampled. */
  public HostUsage usage(String host, Collection<ProcessMeter> meters) {
    long sent = sockets.byInterface().values().stream().mapToLong(SocketMeter.Count::sent).sum();
    List<RankProcess> processes =
        meters.stream()
            .filter(meter -> meter.peakMiB() > 0)
            .map(meter -> meter.usage(sent))
            .toList();
    List<Cpu> cpus = new ArrayList<>();
    last.forEach(
        (cpu, times) ->
            cpus.add(
                new Cpu(
                    cpu,
                    cores.computeIfAbsent(cpu, HostMeter::core),
                    times.busySince(first.getOrDefault(cpu, times)))));
    return new HostUsage(
        host,
        ProcessMeter.mebibytes(KernelFiles.lines(Path.of("/proc/meminfo")), "MemTotal:"),
        processes.stream().mapToDouble(RankProcess::peakMiB).sum(),
        ownAtLast.minus(ownAtFirst).toMillis() / 1e3,
        cpus,
        processes,
        sockets.isCounted(),
        List.copyOf(openDevices),
        networks());
  }

  private List<Network> networks() {
    List<Network> networks = new ArrayList<>();
    for (SocketMeter.Count count : sockets.byInterface().values()) {
      String name = count.device();
      long bytes = count.sent() + count.received();
      Sending sending = new Sending(count.sent(), count.busyMicros() / 1e6);
      networks.add(new Network(name, Counter.SOCKETS, false, bytes, speed(name), sending));
    }
    HostCounters moved = HostCounters.read(ROOT).since(start);
    moved
        .interfaces()
        .forEach(
            (name, bytes) ->
                networks.add(new Network(name, Counter.INTERFACE, true, bytes, speed(name), null)));
    moved
        .adapters()
        .forEach(
            (name, bytes) ->
                networks.add(new Network(name, Counter.RDMA, true, bytes, null, null)));
    return networks;
  }

  /** Once, since some drivers ask their firmware. */
  private @Nullable Long speed(String name) {
    Path file = Path.of("/sys/class/net", name, "speed");
    return speeds
        .computeIfAbsent(name, _ -> KernelFiles.number(file).stream().boxed().findFirst())
        .orElse(null);
  }

  private static int core(int cpu) {
    Path siblings = Path.of("/sys/devices/system/cpu/cpu" + cpu + "/topology/thread_siblings_list");
    return KernelFiles.lines(siblings).stream()
        .map(list -> list.replaceFirst("\\D.*", ""))
        .filter(lowest -> !lowest.isEmpty())
        .map(Integer::valueOf)
        .findFirst()
        .orElse(cpu);
  }
}
