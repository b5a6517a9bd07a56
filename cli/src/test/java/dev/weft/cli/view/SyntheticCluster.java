package dev.weft.cli.view;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.host.CpuAndMemory;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.probe.MeasuredLink;
import dev.weft.diagnose.probe.MemoryBandwidth;
import dev.weft.diagnose.probe.ProbeExchange;
import dev.weft.diagnose.probe.SurveyedHosts;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.ranks.bench.PairRounds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** The facts of {@code doctor --html} on hosts with 10 Gb/s Ethernet, with faults put in. */
final class SyntheticCluster {
  static final Evidence MADE_UP = Evidence.of("test", "made up");
  static final Route ETHERNET = new Route(Medium.TCP, List.of("eno1"), List.of());

  final Set<String> slowHosts = new HashSet<>();
  final Set<List<String>> slowLinks = new HashSet<>();

  /** Each host's share of the usual memory bandwidth; 0 where it is not measured. */
  final Map<String, Double> memory = new HashMap<>();

  final Map<String, String> processors = new HashMap<>();
  boolean busy;

  /** The share of their bandwidth that all links of the survey get. */
  double linkShare = 1;

  private final List<String> names;

  /** They are named {@code n1}, {@code n2} and so on. */
  SyntheticCluster(int hosts) {
    this(IntStream.rangeClosed(1, hosts).mapToObj(number -> "n" + number).toList());
  }

  SyntheticCluster(List<String> names) {
    this.names = names;
  }

  /** As {@code doctor --save} has them. */
  Facts probed() {
    List<Fact> exchanges = new ArrayList<>();
    for (int i = 1; i < names.size(); i++) {
      List<String> ends = names.subList(i - 1, i + 1);
      exchanges.add(
          new ProbeExchange(ends, ETHERNET, 12, isSlow(ends) ? 110 : 1150, false, MADE_UP));
    }
    return new Facts(exchanges, names.stream().map(this::host).toList());
  }

  Facts surveyed() {
    return probed().and(new SurveyedHosts(names, "2026-03-02T09:30:00Z", MADE_UP)).and(measured());
  }

  Facts measured() {
    Random noise = new Random(1);
    List<Fact> facts = new ArrayList<>();
    for (String name : names) {
      double bandwidth = memory.getOrDefault(name, 1.0) * noise.nextInt(196_000, 204_000);
      if (bandwidth > 0) {
        facts.add(new MemoryBandwidth(name, bandwidth, 64, busy, MADE_UP));
      }
    }
    for (PairRounds.Pair pair :
        PairRounds.of(names.size()).stream().flatMap(List::stream).toList()) {
      String one = names.get(pair.one());
      String other = names.get(pair.other());
      boolean slow = isSlow(List.of(one, other));
      double bandwidth = linkShare * noise.nextInt(1120, 1180) / (slow ? 10.0 : 1);
      facts.add(
          new MeasuredLink(
              one, other, ETHERNET, 1 << 20, bandwidth, 12, slow, slow, 3, busy, MADE_UP));
    }
    return Facts.of(facts);
  }

  private boolean isSlow(List<String> ends) {
    return slowLinks.contains(ends) || ends.stream().anyMatch(slowHosts::contains);
  }

  private Host host(String name) {
    return new Host(
        name,
        List.of(
            new CpuAndMemory(processors.getOrDefault(name, "usual"), 64, 2, 256L << 30, MADE_UP),
            new NetInterface(
                "eno1",
                NetInterface.Kind.PHYSICAL,
                true,
                List.of("192.0.2.1/24"),
                9000,
                10_000,
                MADE_UP)));
  }
}
