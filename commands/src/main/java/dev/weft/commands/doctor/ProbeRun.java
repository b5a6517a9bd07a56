package dev.weft.commands.doctor;

import dev.weft.cluster.job.JobLayout;
import dev.weft.commands.shared.testbed.ChosenComponents;
import dev.weft.commands.shared.testbed.ObservedRoute;
import dev.weft.commands.shared.testbed.RankOutput;
import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.NodeCount;
import dev.weft.diagnose.facts.Observed;
import dev.weft.diagnose.probe.ProbeChecks;
import dev.weft.diagnose.probe.ProbeExchange;
import dev.weft.diagnose.probe.ProbeOutput;
import dev.weft.diagnose.probe.RunProblem;
import dev.weft.diagnose.probe.RunProblem.Kind;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.HostNames;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.ranks.probe.Probe;
import dev.weft.ranks.record.RankRecord;
import dev.weft.ranks.traffic.Traffic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One launch of the probe, read into facts. */
public record ProbeRun(
    RankOutput output, List<ProbeExchange> exchanges, List<RunProblem> problems) {
  /** The share of its time that a rank may wait for a core before its figures count as low. */
  private static final double CALM = 0.1;

  public static ProbeRun of(RankOutput output, JobLayout layout) {
    List<RunProblem> problems = new ArrayList<>(output.problem().stream().toList());
    List<ProbeExchange> exchanges = new ArrayList<>();
    Map<String, RankRecord> sides = new HashMap<>();
    for (RankRecord side : output.all(Probe.EXCHANGE)) {
      sides.put(side.text("rank") + ">" + side.text("peer"), side);
    }
    for (RankRecord side : output.all(Probe.EXCHANGE)) {
      RankRecord peer = sides.get(side.text("peer") + ">" + side.text("rank"));
      if (side.flag("leads") && peer != null) {
        exchanges.add(exchange(side, peer));
      }
      if (!side.flag("intact")) {
        String what = "rank " + side.text("rank") + " got other bytes than were sent";
        RunProblem corrupt = RunProblem.of(Kind.CORRUPT, "", Evidence.of("probe", what));
        problems.add(corrupt.on(List.of(side.text("host"))));
      }
    }
    if (problems.isEmpty()) {
      if (exchanges.isEmpty() || 2 * exchanges.size() < sides.size()) {
        problems.add(RunProblem.of(Kind.RESULTS_LOST, "", output.evidence("")));
      } else if (output.hosts().size() < layout.nodes()) {
        String where = "all ranks ran on " + HostNames.brief(output.hosts(), 60);
        String share = output.hosts().size() + " of " + layout.nodes();
        problems.add(RunProblem.of(Kind.FEWER_HOSTS, share, Evidence.of("probe", where)));
      }
    }
    return new ProbeRun(output, exchanges, problems);
  }

  private static ProbeExchange exchange(RankRecord leader, RankRecord follower) {
    ObservedRoute seen = new ObservedRoute(Traffic.in(leader), Traffic.in(follower));
    return new ProbeExchange(
        seen.hosts(),
        seen.route(),
        leader.number("latency"),
        leader.number("bandwidth"),
        Math.max(leader.number("waited"), follower.number("waited")) > CALM,
        seen.evidence());
  }

  Optional<ProbeExchange> weakest() {
    return ProbeChecks.weakest(exchanges);
  }

  /** The weakest exchange of a run in which nothing went wrong. */
  Optional<ProbeExchange> result() {
    return weakest().filter(_ -> problems.isEmpty());
  }

  /** This run, with the figures of a repeat where those are better on the same route. */
  ProbeRun improvedBy(ProbeExchange repeat) {
    return new ProbeRun(
        output, exchanges.stream().map(exchange -> exchange.orBetter(repeat)).toList(), problems);
  }

  /** A component that was chosen and carried nothing shows no medium. */
  private Optional<Observed> layersAlone() {
    Route named =
        ChosenComponents.addedTo(new Route(Medium.UNKNOWN, List.of(), List.of()), output.text());
    return Optional.of(new Observed(named, output.evidence("")))
        .filter(_ -> !named.layers().isEmpty());
  }

  public List<Fact> facts() {
    List<Fact> facts = new ArrayList<>(exchanges);
    facts.addAll(problems);
    facts.add(new ProbeOutput(output.text(), output.lingered(), output.evidence("")));
    weakest()
        .ifPresentOrElse(
            exchange -> {
              facts.add(
                  new NodeCount(output.hosts().size(), Evidence.of("probe", "its ranks' hosts")));
              facts.add(
                  new Observed(
                      ChosenComponents.addedTo(exchange.route(), output.text()),
                      exchange.source()));
            },
            () -> layersAlone().ifPresent(facts::add));
    return facts;
  }
}
