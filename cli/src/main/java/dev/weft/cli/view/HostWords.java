package dev.weft.cli.view;

import static java.util.stream.Collectors.joining;

import dev.weft.commands.bench.FigureFormat;
import dev.weft.commands.report.HostAdapter;
import dev.weft.commands.report.HostRow;
import dev.weft.commands.report.HostRow.Status;
import dev.weft.commands.report.HostTable;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.probe.MeasuredLink;
import dev.weft.diagnose.probe.ProbeChecks;
import dev.weft.diagnose.probe.ProbeExchange;
import dev.weft.diagnose.probe.Routes;
import dev.weft.diagnose.probe.SurveyedHosts;
import dev.weft.diagnose.report.Wording;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The wording of the table of hosts, for the text and the page. */
final class HostWords {
  private HostWords() {}

  /** {@code 497 of 500 hosts pass, 2 fail and 1 is undecided.} */
  static String tally(HostTable table) {
    int all = table.rows().size();
    int pass = table.with(Status.PASS).size();
    int fail = table.with(Status.FAIL).size();
    int open = all - pass - fail;
    if (all < 2) {
      return all == 0
          ? "No host could be inspected."
          : "The host " + (pass > 0 ? "passes." : fail > 0 ? "fails." : "is undecided.");
    }
    if (pass == all || fail == all || open == all) {
      return (all == 2 ? "Both" : "All " + Wording.number(all))
          + " hosts "
          + (pass > 0 ? "pass." : fail > 0 ? "fail." : "are undecided.");
    }
    List<String> parts = new ArrayList<>();
    addCount(parts, fail, "fails", "fail");
    addCount(parts, open, "is undecided", "are undecided");
    addCount(parts, pass, "passes", "pass");
    String last = parts.removeLast();
    return "Of %s hosts, %s and %s.".formatted(Wording.number(all), String.join(", ", parts), last);
  }

  private static void addCount(List<String> parts, int count, String one, String several) {
    if (count > 0) {
      parts.add(Wording.number(count) + " " + (count == 1 ? one : several));
    }
  }

  /** When it was measured, on which MPI and over which network. */
  static String circumstances(HostTable table) {
    Facts facts = table.facts();
    List<String> parts = new ArrayList<>();
    facts
        .find(SurveyedHosts.class)
        .ifPresent(survey -> parts.add(survey.started().replaceFirst("T(..:..).*Z", " $1 UTC")));
    facts.mpi().map(MpiIdentity::asStack).ifPresent(stack -> parts.add(stack.title()));
    ProbeChecks.weakest(facts.all(ProbeExchange.class))
        .ifPresent(probe -> parts.add(Routes.name(probe.route())));
    return parts.stream().map(part -> " · " + part).collect(joining());
  }

  /** What a reader could take for tested, and was not. */
  static List<String> limits(HostTable table) {
    List<HostRow> rows = table.rows();
    List<String> limits = new ArrayList<>();
    if (rows.size() == 1) {
      limits.add("With one host, the network is not tested, and there is no peer to compare with.");
    }
    if (table.facts().find(SurveyedHosts.class).isEmpty()) {
      if (rows.stream().allMatch(row -> row.memory() == null)) {
        limits.add("Memory bandwidth was not tested; weft doctor --html measures it.");
      }
      if (rows.size() > 2 && table.facts().all(MeasuredLink.class).isEmpty()) {
        limits.add("Links were not compared with each other; weft doctor --html does that.");
      }
    }
    if (rows.stream().anyMatch(HostWords::wasBusy)) {
      limits.add(
          "Other work used the cores during the tests, so idle hosts would show better figures.");
    }
    return limits;
  }

  private static boolean wasBusy(HostRow row) {
    return (row.memory() != null && row.memory().busy())
        || (row.slowestLink() != null && row.slowestLink().busy());
  }

  /** {@code InfiniBand, 100 Gb/s}. */
  static String describe(HostAdapter adapter) {
    Double gigabits = adapter.gigabits();
    if (!adapter.up()) {
      return adapter.kind() + ", down";
    }
    return gigabits == null
        ? adapter.kind()
        : "%s, %s Gb/s"
            .formatted(
                adapter.kind(), BigDecimal.valueOf(gigabits).stripTrailingZeros().toPlainString());
  }

  static String speed(double bandwidth) {
    return FigureFormat.of(bandwidth) + " MB/s";
  }

  static String againstPeers(double bandwidth, @Nullable Double peers) {
    return peers == null ? "no peer" : share(bandwidth, peers) + " of peers";
  }

  static String againstRating(HostRow.Link link) {
    Double rating = link.rating();
    return rating == null ? "no rating known" : share(link.bandwidth(), rating) + " of rating";
  }

  private static String share(double part, double whole) {
    return whole > 0 ? Wording.percent(part / whole) : "-";
  }
}
