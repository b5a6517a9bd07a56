package dev.weft.commands.tune;

import static java.util.Comparator.comparing;

import dev.weft.commands.compare.ArmTrials;
import dev.weft.commands.shared.results.Arm;
import dev.weft.commands.shared.results.Measurement;
import dev.weft.commands.shared.results.TuneRun;
import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.commands.shared.work.Work;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.secret.Secrets;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.Stack;
import dev.weft.diagnose.stack.Tunable;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Puts the answer of a search together with its findings and the settings to export. */
record TuneAdvice(
    TuneRequest request, Testbed bed, Work work, LiveTrialRunner runner, Search.Outcome search) {
  TuneRun run(double seconds) {
    TuneVerdict judge = new TuneVerdict(request, runner, search, arms());
    Optional<Finding> cause =
        judge.budgetStoppedTheDefaults() ? Optional.empty() : runner.cause(Search.DEFAULTS);
    return document(judge.answer(), cause, seconds, true);
  }

  /** For a search that is still going on. It advises nothing, and launches nothing. */
  TuneRun interim(double seconds) {
    TuneVerdict judge = new TuneVerdict(request, runner, search, arms());
    return document(judge.interrupted(seconds), runner.cause(Search.DEFAULTS), seconds, false);
  }

  /** Without those that took time under an earlier leader, and so were tried. */
  private List<String> skipped() {
    return runner.skipped(search.leader()).stream()
        .filter(name -> search.tried().stream().noneMatch(one -> one.knob().startsWith(name + " ")))
        .toList();
  }

  private List<Arm> arms() {
    return search.leader().isEmpty()
        ? List.of()
        : List.of(
            ArmTrials.of(0, "", bed, search.trials()).summary(false),
            ArmTrials.of(1, LiveTrialRunner.text(search.leader()), bed, search.trials())
                .summary(false));
  }

  private TuneRun document(
      TuneVerdict.Answer answer, Optional<Finding> ofDefaults, double seconds, boolean complete) {
    List<Finding> findings = new ArrayList<>();
    ofDefaults.ifPresent(cause -> findings.add(cause.in("With the defaults")));
    findings.addAll(Diagnosis.of(Facts.NONE, List.of(), answer.detections()).findings());
    findings.addAll(runner.reviews());
    findings.sort(comparing(Finding::severity).reversed());

    Report report =
        new Report(
            findings.isEmpty() ? Verdict.CLEAN : findings.getFirst().severity(),
            answer.summary() + (answer.changed() ? overruled() : ""),
            ArmTrials.stack(bed),
            bed.layout().nodes(),
            new Report.Transport(
                null, runner.lastGood(Search.DEFAULTS).map(Measurement::transport).orElse(null)),
            findings);
    return new TuneRun(
        report,
        new TuneRun.Body(
            best(answer.changed() ? search.leader() : Search.DEFAULTS, complete),
            arms(),
            search.comparisons(),
            search.tried(),
            skipped(),
            work.description(),
            request.margin().fraction(),
            Math.round(10 * seconds) / 10.0,
            complete),
        runner.hasAnyFigure());
  }

  /** What a launch line sets wins over an export, so the user must change it there. */
  private String overruled() {
    List<String> names =
        request.options().line().stream()
            .flatMap(line -> line.variables().keySet().stream())
            .filter(search.leader()::containsKey)
            .toList();
    return names.isEmpty()
        ? ""
        : " The launch line sets " + String.join(", ", names) + " itself; change it there.";
  }

  private TuneRun.Best best(Map<String, String> settings, boolean mayLaunch) {
    Map<String, String> all = Tunable.both(bed.settings().variables(), settings);
    Map<String, String> shown = Secrets.given().exportable(all);
    Optional<Stack> stack = MpiStacks.of(bed.found());
    return new TuneRun.Best(
        MpiStacks.forExport(all, bed.facts()),
        !settings.isEmpty(),
        stack
            .flatMap(one -> one.tuning().parameterFile(shown, new JobSetup(bed.facts())))
            .orElse(null),
        mayLaunch ? runner.memory(settings).orElse(null) : null);
  }
}
