package dev.weft.commands.compare;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import dev.weft.commands.shared.results.Arm;
import dev.weft.commands.shared.results.CompareRun;
import dev.weft.commands.shared.results.Comparison;
import dev.weft.commands.shared.results.Comparison.Outcome;
import dev.weft.commands.shared.results.ExperimentDesign;
import dev.weft.commands.shared.results.Figure;
import dev.weft.commands.shared.results.Trial;
import dev.weft.commands.shared.work.Work;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** From the launches of a comparison to its verdict. */
final class CompareVerdict {
  private final ExperimentDesign design;
  private final Experiment experiment;
  private final List<ArmTrials> sides;
  private final int figures;
  private final Caveats caveats;
  private final List<Comparison> comparisons;
  private final List<Arm> arms;

  CompareVerdict(ExperimentDesign design, Experiment experiment, List<ArmTrials> sides, Work work) {
    this.design = design;
    this.experiment = experiment;
    this.sides = sides;
    figures = work.figures();
    caveats = new Caveats(sides, work);
    comparisons = experiment.comparisons();
    arms = sides.stream().map(side -> side.summary(isInert(side))).toList();
  }

  /** A measured difference counts for more than what is known of the settings. */
  private boolean isInert(ArmTrials side) {
    return side.isInertBeside(sides.getFirst())
        && of(side.number()).noneMatch(one -> one.outcome().isDifference());
  }

  private Stream<Comparison> of(int arm) {
    return comparisons.stream().filter(one -> one.arm() == arm);
  }

  CompareRun run() {
    boolean complete = experiment.next().isEmpty();
    List<Detection> detections = new ArrayList<>(caveats.all());
    if (complete) {
      undecided().ifPresent(detections::add);
      sides.stream().skip(1).forEach(side -> missing(side.number()).ifPresent(detections::add));
    } else {
      String text = "saved after " + experiment.trials().size() + " launches";
      detections.add(Detection.of("compare-incomplete", Evidence.of("weft", text)));
    }
    List<Finding> findings = new ArrayList<>();
    sides.forEach(side -> findings.addAll(failures(side)));
    sides.forEach(side -> findings.addAll(review(side)));
    findings.addAll(Diagnosis.of(Facts.NONE, List.of(), detections).findings());
    findings.sort(comparing(Finding::severity).reversed());

    Arm first = arms.getFirst();
    Report report =
        new Report(
            findings.isEmpty() ? Verdict.CLEAN : findings.getFirst().severity(),
            new CompareSummary(arms, comparisons).text() + transports(),
            first.stack(),
            design.nodes(),
            new Report.Transport(null, first.transport()),
            findings);
    return new CompareRun(
        report, new CompareRun.Body(arms, comparisons, design, complete, experiment.trials()));
  }

  private String transports() {
    return caveats.alike().stream()
        .map(group -> " " + caveats.name(group) + " used the same transport.")
        .collect(joining());
  }

  /** Each cause once, with the launches that it cost. */
  private List<Finding> failures(ArmTrials side) {
    List<Finding> causes =
        side.trials().stream()
            .filter(trial -> !trial.result().succeeded())
            .map(Trial::findings)
            .flatMap(List::stream)
            .toList();
    List<Finding> findings = new ArrayList<>();
    for (String id : causes.stream().map(Finding::id).distinct().toList()) {
      List<Finding> same = causes.stream().filter(cause -> cause.id().equals(id)).toList();
      findings.add(same.getFirst().in("Arm " + side.number()).withCount(same.size()));
    }
    return findings;
  }

  /** A setting that drives the data away from its own layer has had an effect. */
  private List<Finding> review(ArmTrials side) {
    boolean steered =
        sides.getFirst().transport().isPresent()
            && side.number() > 0
            && side.bed().site().equals(sides.getFirst().bed().site())
            && !side.sendsLike(sides.getFirst())
            && side.ignoresAllBeyond(sides.getFirst().bed().settings().variables());
    return side.review().stream()
        .filter(finding -> !steered || !finding.id().equals(IgnoredSettings.BYPASSED))
        .map(finding -> finding.in("Arm " + side.number()))
        .toList();
  }

  /** A launch may end well and still give no figure for a step, or one of 0. */
  private Optional<Detection> missing(int arm) {
    long compared = of(arm).count();
    boolean failed = Stream.of(0, arm).anyMatch(one -> arms.get(one).mishaps().isPresent());
    String text = "%d of %d figures have a ratio".formatted(compared, figures);
    return Optional.of(Detection.of("compare-figure-missing", Evidence.of("arm " + arm, text)))
        .filter(_ -> compared < figures && !failed);
  }

  /** More launches of an inert arm would only measure the noise. */
  private Optional<Detection> undecided() {
    List<Comparison> open =
        comparisons.stream()
            .filter(one -> one.outcome() == Outcome.INCONCLUSIVE)
            .filter(one -> !arms.get(one.arm()).inert() && !experiment.hasGivenUp(one.arm()))
            .toList();
    if (open.isEmpty()) {
      return Optional.empty();
    }
    String which =
        comparisons.size() == 1
            ? "the ratio"
            : open.size() + " of " + comparisons.size() + " ratios";
    return Optional.of(
        Detection.of(
                "compare-inconclusive", open.stream().map(this::evidence).toArray(Evidence[]::new))
            .with("margin", new Margin(design.margin()))
            .with("figures", which)
            .fixedBy(advice(open)));
  }

  private Evidence evidence(Comparison open) {
    Figure figure =
        arms.get(open.arm()).medians().stream().filter(open::isOf).findFirst().orElseThrow();
    String rounds = open.hasInterval() ? " after " + open.pairs() + " rounds" : "";
    return Evidence.of(
        "arm " + open.arm(), figure.title() + ": " + CompareSummary.ratio(open) + rounds);
  }

  private Fix advice(List<Comparison> open) {
    return open.stream()
        .filter(one -> one.moreLaunches() != null)
        .min(comparing(one -> Objects.requireNonNull(one.moreLaunches())))
        .map(
            one -> {
              int more = Objects.requireNonNull(one.moreLaunches());
              return Fix.advice(
                  ("About %d more launches of each arm would decide %s. Run the same command with"
                          + " --resume --launches %d.")
                      .formatted(
                          more,
                          open.size() == 1 ? "it" : "the nearest",
                          experiment.rounds(one.arm()) + more));
            })
        .orElse(
            Fix.advice(
                "More launches are unlikely to decide it. Measure on quieter hosts, or allow a"
                    + " wider --margin."));
  }
}
