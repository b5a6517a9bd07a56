package dev.weft.commands.report;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;

import dev.weft.commands.report.HostRow.Status;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.probe.ProbeExchange;
import dev.weft.diagnose.probe.SlowMemory;
import dev.weft.diagnose.probe.UnmeasuredHosts;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.HostNames;
import dev.weft.diagnose.report.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Pass or fail for each host. It judges nothing itself but reads the findings, so that it cannot
 * disagree with the verdict.
 *
 * @param facts those that the figures come from
 * @param rows the hosts that fail first, and those that pass last
 */
public record HostTable(Facts facts, List<HostRow> rows) {
  /** It names hosts, but finds fault with the test that ran on them. */
  private static final String OVERSUBSCRIBED = "bench-oversubscribed";

  /** What a finding means for a host. Its place is lower the fewer hosts it names. */
  private record Objection(Status status, String reason, Finding finding, int place) {}

  public HostTable {
    rows = List.copyOf(rows);
  }

  public static HostTable of(Facts facts, List<Finding> findings) {
    Set<String> names = UnmeasuredHosts.allHosts(facts);
    Map<String, List<Objection>> objections = objections(names, findings);
    Map<String, List<HostAdapter>> adapters = new HashMap<>();
    facts.hosts().forEach(host -> adapters.put(host.name(), HostAdapter.on(host)));
    Map<String, SlowMemory.AmongPeers> memory = SlowMemory.byHost(facts);
    HostLinks links = new HostLinks(facts, adapters);
    Set<String> measured = new HashSet<>(memory.keySet());
    facts.all(ProbeExchange.class).forEach(exchange -> measured.addAll(exchange.hosts()));

    List<HostRow> rows = new ArrayList<>();
    Map<String, Integer> places = new HashMap<>();
    for (String name : names) {
      Optional<HostRow.Link> link = links.slowestOf(name);
      List<Objection> own = objections.getOrDefault(name, List.of());
      Optional<Objection> worst = own.stream().min(comparing(Objection::status));
      worst.ifPresent(objection -> places.put(name, objection.place));
      boolean known = adapters.containsKey(name) && (measured.contains(name) || link.isPresent());
      rows.add(
          new HostRow(
              name,
              worst.map(Objection::status).orElse(known ? Status.PASS : Status.UNDECIDED),
              worst.map(Objection::reason).orElse(known ? "" : "Not measured"),
              own.stream().map(one -> one.finding.id()).distinct().toList(),
              adapters.getOrDefault(name, List.of()),
              Optional.ofNullable(memory.get(name)).map(HostTable::figures).orElse(null),
              link.orElse(null)));
    }
    rows.sort(
        comparing(HostRow::status)
            // A host with a fault of its own stands before those that share one.
            .thenComparingInt(row -> places.getOrDefault(row.name(), Integer.MAX_VALUE))
            .thenComparingInt(row -> row.name().length())
            .thenComparing(HostRow::name));
    return new HostTable(facts, rows);
  }

  public List<HostRow> with(Status status) {
    return rows.stream().filter(row -> row.status() == status).toList();
  }

  private static HostRow.Memory figures(SlowMemory.AmongPeers host) {
    return new HostRow.Memory(
        host.own().bandwidth(),
        host.own().threads(),
        host.peers(),
        host.isLow(),
        host.own().busy());
  }

  /**
   * For each host, the findings that name fewest hosts first. One that names none is about the
   * whole job: no host is to blame for it, and none can pass.
   */
  private static Map<String, List<Objection>> objections(
      Set<String> names, List<Finding> findings) {
    Map<String, List<String>> byPlainName = names.stream().collect(groupingBy(HostNames::plain));
    Map<String, List<Objection>> objections = new HashMap<>();
    List<Finding> troubles =
        findings.stream()
            .flatMap(one -> Stream.concat(Stream.of(one), one.consequences().stream()))
            .filter(one -> one.severity().isWorseThan(Verdict.HARMLESS))
            .sorted(
                comparingInt(one -> one.hosts().isEmpty() ? names.size() + 1 : one.hosts().size()))
            .toList();
    for (int place = 0; place < troubles.size(); place++) {
      Finding finding = troubles.get(place);
      List<String> named =
          finding.hosts().stream()
              .flatMap(
                  host ->
                      names.contains(host)
                          ? Stream.of(host)
                          : byPlainName.getOrDefault(HostNames.plain(host), List.of()).stream())
              .toList();
      boolean blames =
          (!named.isEmpty() || names.size() == 1)
              && finding.severity().isWorseThan(Verdict.UNDECIDED)
              && !finding.id().equals(OVERSUBSCRIBED);
      Objection objection =
          new Objection(
              blames ? Status.FAIL : Status.UNDECIDED,
              finding.id().equals(UnmeasuredHosts.RULE) ? "Not fully measured" : finding.title(),
              finding,
              place);
      (named.isEmpty() ? names : named)
          .forEach(host -> objections.computeIfAbsent(host, _ -> new ArrayList<>()).add(objection));
    }
    return objections;
  }
}
