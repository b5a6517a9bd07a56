package dev.weft.diagnose;

import dev.weft.diagnose.detect.Check;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.facts.NodeCount;
import dev.weft.diagnose.host.check.HostChecks;
import dev.weft.diagnose.log.Line;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.SourceHost;
import dev.weft.diagnose.placement.OversubscriptionCheck;
import dev.weft.diagnose.placement.SingletonRanksCheck;
import dev.weft.diagnose.probe.ProbeChecks;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.HostNames;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.rules.Catalogue;
import dev.weft.diagnose.rules.RuleEngine;
import dev.weft.diagnose.settings.SettingsChecks;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** From what is known about one job to its report. */
public final class Diagnosis {
  private static final List<Check> CHECKS =
      Stream.of(
              List.<Check>of(new SingletonRanksCheck(), new OversubscriptionCheck()),
              HostChecks.all(),
              SettingsChecks.all(),
              ProbeChecks.all())
          .flatMap(List::stream)
          .toList();

  private Diagnosis() {}

  /** Does the loading that the first diagnosis would otherwise wait for. */
  public static void prepare() {
    Logs.sink("").close();
    Catalogue.builtIn().rule("unknown-trouble");
  }

  /**
   * Judges a job.
   *
   * @param background facts that stand in where the logs are silent, such as a snapshot's
   * @param known facts that count for more than anything that the logs say
   * @param detections what the caller saw besides, such as a time limit that ran out
   */
  public static Report of(
      Facts background, List<Log> logs, Facts known, List<Detection> detections) {
    return of(Catalogue.builtIn(), background, logs, known, detections);
  }

  static Report of(
      Catalogue catalogue,
      Facts background,
      List<Log> logs,
      Facts known,
      List<Detection> detections) {
    RuleEngine engine = new RuleEngine(catalogue, logs);
    List<Fact> read = new ArrayList<>(engine.identities());
    logs.forEach(log -> read.addAll(Logs.factsIn(log)));
    nodes(read, logs, engine).ifPresent(read::add);
    Facts facts = MpiStacks.withPrediction(background.and(Facts.of(read)).and(known));

    List<Detection> all = new ArrayList<>(detections);
    CHECKS.forEach(check -> all.addAll(check.inspect(facts)));
    RuleEngine.Result result = engine.evaluate(facts, all);
    List<Finding> findings = result.findings();
    return new Report(
        findings.isEmpty() ? Verdict.CLEAN : findings.getFirst().severity(),
        findings.isEmpty() ? "No sign of trouble." : findings.getFirst().title() + ".",
        logs.isEmpty() ? null : result.ending(),
        facts.mpi().map(MpiIdentity::asStack).orElse(null),
        facts.nodes().orElse(null),
        new Report.Transport(facts.predicted().orElse(null), facts.observed().orElse(null)),
        findings);
  }

  /** Judges a job that weft ran itself, or hosts alone. */
  public static Report of(Facts known, List<Log> logs, List<Detection> detections) {
    return of(Facts.NONE, logs, known, detections);
  }

  /**
   * The largest count that the text states, or the hosts that speak in it if they are more. One
   * host that speaks proves nothing, since MPIs print most messages only once.
   */
  private static Optional<NodeCount> nodes(List<Fact> read, List<Log> logs, RuleEngine engine) {
    Stream<String> prefixes =
        logs.stream()
            .flatMap(log -> log.lines().stream())
            .map(Line::text)
            .map(SourceHost::inPrefix)
            .filter(Objects::nonNull);
    Set<String> hosts =
        Stream.concat(prefixes, engine.hosts()).map(HostNames::plain).collect(Collectors.toSet());
    Stream<NodeCount> heard =
        hosts.size() < 2
            ? Stream.of()
            : Stream.of(
                new NodeCount(hosts.size(), Evidence.of("host names", HostNames.brief(hosts, 60))));
    return Stream.concat(Facts.of(read).all(NodeCount.class).stream(), heard)
        .max(Comparator.comparingInt(NodeCount::nodes));
  }
}
