package dev.weft.diagnose.host.check;

import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.facts.Settings;
import dev.weft.diagnose.host.HostSettings;
import dev.weft.diagnose.host.KernelRdmaDevices;
import dev.weft.diagnose.host.Limit;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.host.OperatingSystem;
import dev.weft.diagnose.host.PciAdapter;
import dev.weft.diagnose.host.RdmaAdapter;
import dev.weft.diagnose.host.RdmaPort;
import dev.weft.diagnose.host.Software;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Something that the hosts of one job should have in common, and its value on one of them.
 *
 * @param rule the rule to raise where they differ
 * @param subject what is compared: {@code the UCX version}
 * @param merit where as many hosts have one value as another, the one with more is the norm
 */
record HostAttribute(String rule, String subject, String value, double merit) {
  static final String SETTINGS = "hosts-differ-settings";

  static List<HostAttribute> of(Host host) {
    List<HostAttribute> attributes = new ArrayList<>();
    for (Software software : host.all(Software.class)) {
      boolean layer = List.of(Software.UCX, Software.LIBFABRIC).contains(software.name());
      attributes.add(
          layer
              ? new HostAttribute(
                  "hosts-differ-library", software.name(), software.version().toString(), 0)
              : new HostAttribute(
                  "hosts-differ-mpi", "the MPI", software.name() + " " + software.version(), 0));
    }
    host.find(OperatingSystem.class)
        .ifPresent(
            system ->
                attributes.add(
                    new HostAttribute("hosts-differ-kernel", "the kernel", system.kernel(), 0)));
    for (Limit limit : host.all(Limit.class)) {
      String subject =
          limit.resource() == Limit.Resource.LOCKED_MEMORY ? "locked memory" : "open files";
      attributes.add(
          new HostAttribute(
              "hosts-differ-limits",
              subject,
              limit.amount(),
              limit.soft() == Limit.UNLIMITED ? Double.MAX_VALUE : (double) limit.soft()));
    }
    adapters(host, attributes);
    networks(host, attributes);
    settings(host, attributes);
    return attributes;
  }

  private static void adapters(Host host, List<HostAttribute> into) {
    List<RdmaAdapter> adapters = RdmaAdapter.on(host);
    Map<String, Set<String>> firmware = new TreeMap<>();
    for (RdmaAdapter adapter : adapters) {
      if (adapter.firmware() != null) {
        // Each model counts its firmware in a series of its own.
        String model =
            host.all(PciAdapter.class).stream()
                .filter(card -> card.address().equals(adapter.pciAddress()))
                .map(PciAdapter::model)
                .findFirst()
                .orElse(adapter.name());
        firmware.computeIfAbsent(model, _ -> new TreeSet<>()).add(adapter.firmware());
      }
    }
    firmware.forEach(
        (model, versions) ->
            into.add(
                new HostAttribute(
                    "hosts-differ-firmware", model, String.join(" and ", versions), 0)));
    if (host.find(KernelRdmaDevices.class).isPresent()) {
      List<RdmaPort.Rate> rates =
          adapters.stream()
              .flatMap(adapter -> adapter.ports().stream())
              .filter(RdmaPort::active)
              .map(RdmaPort::rate)
              .filter(Objects::nonNull)
              .sorted(Comparator.comparingDouble(RdmaPort.Rate::gigabits).reversed())
              .toList();
      String ports =
          rates.stream()
              .collect(
                  Collectors.groupingBy(
                      RdmaPort.Rate::toString, LinkedHashMap::new, Collectors.counting()))
              .entrySet()
              .stream()
              .map(alike -> alike.getValue() + " at " + alike.getKey())
              .collect(Collectors.joining(", "));
      into.add(
          new HostAttribute(
              "hosts-differ-rate",
              "active RDMA ports",
              ports.isEmpty() ? "none" : ports,
              rates.stream().mapToDouble(RdmaPort.Rate::gigabits).sum()));
    }
  }

  /** By subnet, because one network's interface may have another name on the next host. */
  private static void networks(Host host, List<HostAttribute> into) {
    for (NetInterface one : host.all(NetInterface.class)) {
      Integer mtu = one.mtu();
      if (mtu != null && one.up() && !one.hostOnly() && one.kind() != NetInterface.Kind.LOOPBACK) {
        one.ipv4().stream()
            .limit(1)
            .flatMap(address -> subnet(address).stream())
            .forEach(
                subnet ->
                    into.add(new HostAttribute("hosts-differ-mtu", subnet, "MTU " + mtu, mtu)));
      }
    }
  }

  private static Optional<String> subnet(String address) {
    if (!address.matches("(\\d{1,3}\\.){3}\\d{1,3}/\\d{1,2}")) {
      return Optional.empty();
    }
    int[] parts = Arrays.stream(address.split("[./]", -1)).mapToInt(Integer::parseInt).toArray();
    return Optional.of(
        IntStream.range(0, 4)
            .map(i -> parts[i] & (0xff00 >> Math.clamp(parts[4] - 8L * i, 0, 8)))
            .mapToObj(Integer::toString)
            .collect(Collectors.joining(".", "", "/" + parts[4])));
  }

  private static void settings(Host host, List<HostAttribute> into) {
    for (Setting setting :
        host.find(HostSettings.class)
            .map(all -> new Settings(all.assignments()).inForce())
            .orElse(List.of())) {
      // Hosts may rightly have different names for their devices.
      boolean namesDevices =
          Stream.of(
                  "_DEVICES",
                  "_IFACE",
                  "_NIC",
                  "_HCA",
                  "_DEVICE_NAME",
                  "_if_include",
                  "_if_exclude")
              .anyMatch(setting.name()::endsWith);
      into.add(
          new HostAttribute(SETTINGS, setting.name(), namesDevices ? "set" : setting.value(), 1));
    }
  }
}
