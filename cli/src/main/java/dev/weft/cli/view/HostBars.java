package dev.weft.cli.view;

import static java.util.Comparator.comparingDouble;

import dev.weft.commands.report.HostRow;
import dev.weft.commands.report.HostTable;
import dev.weft.diagnose.probe.Alternative;
import dev.weft.diagnose.probe.ProbeExchange;
import dev.weft.diagnose.probe.Routes;
import dev.weft.diagnose.report.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** A bar chart of one bandwidth by host, the lowest first, and then what it is held against. */
record HostBars(String title, List<Bar> bars) {
  private static final int MOST_HOSTS = 10;

  /** The names are classes in the style sheet. */
  enum Kind {
    USUAL,
    LOW,
    REFERENCE
  }

  record Bar(String label, double bandwidth, Kind kind) {}

  /** Those charts that have two bars or more. */
  static List<HostBars> of(HostTable table) {
    List<Bar> memory = new ArrayList<>();
    List<Bar> links = new ArrayList<>();
    for (HostRow row : table.rows()) {
      HostRow.Memory triad = row.memory();
      if (triad != null) {
        memory.add(new Bar(row.name(), triad.bandwidth(), triad.low() ? Kind.LOW : Kind.USUAL));
      }
      HostRow.Link link = row.slowestLink();
      if (link != null) {
        links.add(new Bar(row.name(), link.bandwidth(), link.low() ? Kind.LOW : Kind.USUAL));
      }
    }
    List<Bar> ofLinks = Stream.concat(lowest(links).stream(), possible(table)).toList();
    return Stream.of(
            new HostBars("Memory bandwidth by host (MB/s)", lowest(memory)),
            new HostBars("Slowest link by host (MB/s)", ofLinks))
        .filter(chart -> chart.bars.size() > 1)
        .toList();
  }

  private static List<Bar> lowest(List<Bar> hosts) {
    List<Bar> all = hosts.stream().sorted(comparingDouble(Bar::bandwidth)).toList();
    if (all.size() <= MOST_HOSTS) {
      return all;
    }
    List<Bar> shown = new ArrayList<>(all.subList(0, MOST_HOSTS - 2));
    String ofAll = " of " + Wording.number(all.size());
    shown.add(new Bar("median" + ofAll, all.get(all.size() / 2).bandwidth, Kind.REFERENCE));
    shown.add(new Bar("best" + ofAll, all.getLast().bandwidth, Kind.REFERENCE));
    return shown;
  }

  /** Without these, a network that is slow everywhere would look even and sound. */
  private static Stream<Bar> possible(HostTable table) {
    Stream<Bar> others =
        table.facts().all(Alternative.class).stream()
            .map(Alternative::exchange)
            .filter(Objects::nonNull)
            .max(comparingDouble(ProbeExchange::bandwidth))
            .map(
                e -> new Bar("probe over " + Routes.name(e.route()), e.bandwidth(), Kind.REFERENCE))
            .stream();
    Stream<Bar> rating =
        table.rows().stream()
            .map(HostRow::slowestLink)
            .filter(Objects::nonNull)
            .map(HostRow.Link::rating)
            .filter(Objects::nonNull)
            .max(Double::compare)
            .map(rated -> new Bar("rating", rated, Kind.REFERENCE))
            .stream();
    return Stream.concat(others, rating);
  }

  /** In percent of the longest. */
  long length(Bar bar) {
    return DigestHtml.percent(
        bar.bandwidth, bars.stream().mapToDouble(Bar::bandwidth).max().orElseThrow());
  }
}
