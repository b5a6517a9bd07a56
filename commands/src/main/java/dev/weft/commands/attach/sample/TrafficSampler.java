package dev.weft.commands.attach.sample;

import dev.weft.commands.attach.find.FoundRank;
import dev.weft.commands.attach.sample.HostSample.Traffic;
import dev.weft.commands.shared.usage.HostMeter;
import dev.weft.commands.shared.usage.HostUsage;
import dev.weft.commands.shared.usage.HostUsage.Counter;
import dev.weft.commands.shared.usage.HostUsage.Network;
import dev.weft.commands.shared.usage.ProcessMeter;
import dev.weft.ranks.traffic.KernelFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Whether data moves between the ranks of one launch, by every way that shows from outside. */
final class TrafficSampler {
  /** The column of the inode in {@code /proc/net/udp}. */
  private static final int INODE = 9;

  /** The counters at one moment. */
  record Mark(long nanos, HostUsage usage) {}

  private final HostMeter meter = new HostMeter();
  private final List<ProcessMeter> processes;
  private final List<Path> folders;
  private OptionalLong pages = OptionalLong.empty();
  private boolean unreadable;
  private boolean changed;
  private boolean changedSinceMark;

  TrafficSampler(List<FoundRank> ranks) {
    processes = ranks.stream().map(it -> new ProcessMeter(it.process().pid(), it.rank())).toList();
    folders = ranks.stream().map(it -> it.process().folder()).toList();
  }

  /** Begins a stretch of time. */
  Mark mark() {
    changedSinceMark = false;
    pages = OptionalLong.empty();
    readSharedMemory();
    return now();
  }

  /** A loop of like messages can leave the same bytes behind, so this is called often. */
  void readSharedMemory() {
    if (changedSinceMark || unreadable) {
      return;
    }
    OptionalLong before = pages;
    pages = SharedPages.checksum(folders);
    unreadable = pages.isEmpty();
    changedSinceMark = before.isPresent() && pages.isPresent() && !before.equals(pages);
    changed |= changedSinceMark;
  }

  /** As of the last mark or end. */
  long socketBytes(Path process) {
    return meter.socketBytes(sockets(process));
  }

  /** The traffic since the first mark and since the last. */
  List<Traffic> end(Mark first, Mark last) {
    readSharedMemory();
    Mark end = now();
    return List.of(between(first, end, changed), between(last, end, changedSinceMark));
  }

  private Mark now() {
    meter.sample(processes);
    return new Mark(System.nanoTime(), meter.usage("", List.of()));
  }

  private Traffic between(Mark from, Mark to, boolean sharedMemory) {
    List<String> open = to.usage.openDevices();
    Map<String, Long> ports = open.isEmpty() ? Map.of() : growth(from, to, Counter.RDMA);
    List<String> uncounted = new ArrayList<>(open);
    uncounted.removeIf(device -> !ports.isEmpty() && !device.matches("(cxi|kgni).*"));
    if (unreadable && folders.size() > 1) {
      uncounted.add("shared memory");
    }
    return new Traffic(
        (to.nanos - from.nanos) / 1e9,
        growth(from, to, Counter.SOCKETS),
        ports,
        to.usage.socketsCounted() && !usesUdp() ? Map.of() : growth(from, to, Counter.INTERFACE),
        sharedMemory,
        uncounted);
  }

  private boolean usesUdp() {
    Set<Long> own = new HashSet<>();
    folders.forEach(folder -> own.addAll(sockets(folder)));
    return Stream.of("net/udp", "net/udp6")
        .flatMap(table -> KernelFiles.lines(folders.getFirst().resolve(table)).stream().skip(1))
        .anyMatch(line -> own.contains(Long.valueOf(line.strip().split(" +", -1)[INODE])));
  }

  private static Set<Long> sockets(Path process) {
    return HostMeter.socketsAmong(KernelFiles.descriptors(process).values());
  }

  private static Map<String, Long> growth(Mark from, Mark to, Counter counter) {
    Map<String, Long> bytes = new TreeMap<>();
    networks(to, counter).forEach(it -> bytes.put(it.device(), it.bytes()));
    networks(from, counter)
        .forEach(it -> bytes.computeIfPresent(it.device(), (_, end) -> end - it.bytes()));
    return bytes;
  }

  private static Stream<Network> networks(Mark mark, Counter counter) {
    return mark.usage.networks().stream().filter(it -> it.counter() == counter);
  }
}
