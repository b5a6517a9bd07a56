package dev.weft.cluster.inventory;

import dev.weft.diagnose.host.GpuNeighbors;
import dev.weft.diagnose.host.GpuNeighbors.Distance;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How near PCI devices lie to each other, by their paths below {@code /sys/devices}. */
final class PciTree {
  private PciTree() {}

  static Optional<GpuNeighbors> neighbors(SystemFile gpu, List<SystemFile> adapters) {
    List<String> path = pathOf(gpu);
    TreeMap<Integer, List<SystemFile>> byShared =
        adapters.stream()
            .collect(
                Collectors.groupingBy(
                    card -> nearness(gpu, card), TreeMap::new, Collectors.toList()));
    Map.Entry<Integer, List<SystemFile>> nearest = byShared.lastEntry();
    if (nearest == null || path.isEmpty()) {
      return Optional.empty();
    }
    Distance distance =
        switch (nearest.getKey()) {
          case -1 -> Distance.HOST;
          case 0 -> Distance.NUMA_NODE;
          case 1 -> Distance.HOST_BRIDGE;
          default -> Distance.SWITCH;
        };
    List<String> addresses = nearest.getValue().stream().map(SystemFile::fileName).toList();
    return Optional.of(
        new GpuNeighbors(gpu.fileName(), addresses, distance, gpu.shows(String.join("/", path))));
  }

  /** How many bridges they share; with none, 0 on one NUMA node and else -1. */
  private static int nearness(SystemFile one, SystemFile other) {
    List<String> first = pathOf(one);
    List<String> second = pathOf(other);
    int shared = 0;
    while (shared < Math.min(first.size(), second.size())
        && first.get(shared).equals(second.get(shared))) {
      shared++;
    }
    Optional<Integer> node = one.at("numa_node").integer().filter(number -> number >= 0);
    return shared > 0 || (node.isPresent() && node.equals(other.at("numa_node").integer()))
        ? shared
        : -1;
  }

  /** From the host bridge, such as {@code pci0000:3a}, down to the device. */
  private static List<String> pathOf(SystemFile device) {
    try {
      return Stream.of(device.path().toRealPath().toString().split("/", -1))
          .dropWhile(name -> !name.matches("pci\\p{XDigit}+:\\p{XDigit}+"))
          .toList();
    } catch (IOException _) {
      return List.of();
    }
  }
}
