package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.facts.Settings;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.TransportSelection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The interfaces of btl tcp. It spreads large messages over all of them, however slow. */
final class TcpLinks {
  static final String INCLUDE = "btl_tcp_if_include";
  static final String EXCLUDE = "btl_tcp_if_exclude";

  private static final String SUBNET = "\\d{1,3}(\\.\\d{1,3}){3}/([12]?\\d|3[0-2])";

  private final Mca mca;
  private final JobSetup setup;

  TcpLinks(Mca mca) {
    this.mca = mca;
    this.setup = mca.setup();
  }

  /** By the two lists alone, for a text that shows too little for {@link #reach}. */
  static boolean allows(String link, Settings settings) {
    return NameList.parse(settings.value(Mca.PREFIX + INCLUDE).orElse("")).allows(link)
        && NameList.parse(settings.value(Mca.PREFIX + EXCLUDE).orElse("")).names().stream()
            .noneMatch(link::startsWith);
  }

  /** A list of one's own replaces the default, which is what keeps loopback out. */
  static String excluded(Settings settings) {
    return settings.value(Mca.PREFIX + EXCLUDE).filter(list -> !list.isBlank()).orElse("lo");
  }

  TransportSelection reach() {
    if (mca.setting(INCLUDE).isPresent() && mca.setting(EXCLUDE).isPresent()) {
      return TransportSelection.fails(INCLUDE + " and " + EXCLUDE + " are both set");
    }
    if (setup.interfaces().isEmpty()) {
      return TransportSelection.runs(Medium.TCP, List.of());
    }
    List<NetInterface> present =
        setup.ipInterfaces().stream().filter(link -> !link.ipv4().isEmpty()).toList();
    List<String> included = entries(INCLUDE, "");
    for (String name : included) {
      if (!name.contains("/") && present.stream().noneMatch(link -> link.name().equals(name))) {
        return TransportSelection.fails(
            mca.cite(INCLUDE) + " names " + name + ", which is not up here");
      }
    }
    List<NetInterface> links =
        present.stream().filter(link -> included.stream().anyMatch(one -> is(link, one))).toList();
    if (links.isEmpty()) {
      // A subnet that matches nothing draws a warning, and the list counts as not given.
      List<String> excluded = entries(EXCLUDE, "127.0.0.1/8,sppp");
      links =
          present.stream()
              .filter(
                  link ->
                      excluded.stream()
                          .noneMatch(one -> is(link, one) || link.name().startsWith(one)))
              .toList();
    }
    return over(links);
  }

  private TransportSelection over(List<NetInterface> links) {
    if (setup.oneNode() && !links.isEmpty()) {
      return TransportSelection.runs(Medium.TCP, List.of());
    }
    List<NetInterface> outward =
        links.stream().filter(setup.outwardInterfaces()::contains).toList();
    if (outward.isEmpty()) {
      return TransportSelection.fails("no interface is left that leads to the other ranks");
    }
    Optional<NetInterface> bridge = links.stream().filter(NetInterface::hostOnly).findFirst();
    if (bridge.isPresent()) {
      return TransportSelection.unknown(
          "btl tcp may try " + bridge.get().name() + ", which leads to no other host");
    }
    return TransportSelection.runs(
        Medium.TCP, outward.stream().map(NetInterface::name).sorted().toList());
  }

  private List<String> entries(String parameter, String usual) {
    return NameList.parse(mca.value(parameter).orElse(usual)).names();
  }

  /** Whether an entry names the interface, or a subnet that it is in. */
  private static boolean is(NetInterface link, String entry) {
    if (!entry.matches(SUBNET)) {
      return link.name().equals(entry);
    }
    int hostBits = 32 - Integer.parseInt(entry.substring(entry.indexOf('/') + 1));
    return link.ipv4().stream()
        .filter(own -> own.matches(SUBNET))
        .anyMatch(own -> bits(own) >> hostBits == bits(entry) >> hostBits);
  }

  private static long bits(String address) {
    return Stream.of(address.split("[./]", -1))
        .limit(4)
        .mapToLong(Long::parseLong)
        .reduce(0, (high, octet) -> high << 8 | octet);
  }
}
