package dev.weft.commands.tune;

import static dev.weft.commands.tune.Search.DEFAULTS;
import static java.util.Objects.requireNonNull;

import dev.weft.commands.bench.FigureFormat;
import dev.weft.commands.compare.CompareSummary;
import dev.weft.commands.compare.InterimAnalyses;
import dev.weft.commands.shared.results.Arm;
import dev.weft.commands.shared.results.Comparison;
import dev.weft.commands.shared.results.Comparison.Outcome;
import dev.weft.commands.shared.results.Measurement.Failure;
import dev.weft.commands.shared.results.TransportSource;
import dev.weft.commands.shared.results.TuneRun.Candidate;
import dev.weft.commands.shared.results.TuneRun.Fate;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.probe.Routes;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Fix;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * From the outcome of a search to what the user should run with, and how sure that is.
 *
 * @param arms the defaults and the leader in the fresh launches; none where nothing led
 */
record TuneVerdict(TuneRequest request, TrialRunner runner, Search.Outcome search, List<Arm> arms) {
  /**
   * What the search comes to.
   *
   * @param changed whether the leader's settings are to be used
   */
  record Answer(String summary, boolean changed, List<Detection> detections) {}

  Answer answer() {
    return search.leader().isEmpty() ? withoutLeader() : withLeader();
  }

  /** What can be said before the search has ended. */
  Answer interrupted(double seconds) {
    Detection open =
        Detection.of(
            "tune-incomplete", Evidence.of("weft", "saved after " + Math.round(seconds) + " s"));
    return search.leader().isEmpty()
        ? undecided("The search had not finished, so no setting is advised.", open)
        : undecided(
            "The search had not finished. "
                + arms.getLast().settings()
                + " was best so far, but is not confirmed.",
            open.fixedBy(comparingTheLeader()));
  }

  /** With nothing that works to go by, a launch that was stopped may only have been slow. */
  boolean budgetStoppedTheDefaults() {
    return search.leader().isEmpty()
        && request.options().timeout() == null
        && runner.lastGood(DEFAULTS).isEmpty()
        && runner.last(DEFAULTS).filter(usual -> usual.failure() == Failure.HUNG).isPresent();
  }

  private Answer withoutLeader() {
    if (runner.last(DEFAULTS).isEmpty() || budgetStoppedTheDefaults()) {
      return undecided(
          "The budget was too short for one launch with the defaults, or it hangs.",
          open("whether the defaults work", budget()));
    }
    if (runner.lastGood(DEFAULTS).isEmpty()) {
      return decided(
          "The job failed with the defaults, and with every setting that was tried.", false);
    }
    Optional<String> excess = excessOfDefaults();
    if (excess.isEmpty() || mostAreUnfinished()) {
      return defaultsStand("");
    }
    return new Answer(
        "Neither the defaults nor anything tried keeps a rank within " + limit() + ".",
        false,
        List.of(
            Detection.of("tune-nothing-fits", Evidence.of("with the defaults", excess.get()))
                .with("limit", limit())));
  }

  private Answer withLeader() {
    Arm leader = arms.getLast();
    // A crash in the search counts too: a rare one may spare all fresh launches.
    Optional<String> trouble = runner.trouble(search.leader());
    if (trouble.isPresent()) {
      return unconfirmed(
          "The best candidate is not confirmed: it failed at least once.",
          Evidence.of("a launch of the best candidate", trouble.get()));
    }
    if (leader.launches() == 0) {
      return unconfirmed(
          "The best candidate is not confirmed: no time was left to launch it.", budget());
    }
    Optional<Comparison> fresh = search.comparisons().stream().findFirst();
    String figures =
        fresh.map(one -> " In fresh launches, " + CompareSummary.extent(one) + ".").orElse("")
            + transports();
    Optional<String> excess = excessOfDefaults();
    if (excess.isPresent()) {
      String reason =
          "These settings keep a rank within %s; with the defaults, %s."
              .formatted(limit(), excess.get());
      return decided(reason + figures, true);
    }
    if (runner.lastGood(DEFAULTS).isEmpty()) {
      return decided("These settings work, and the defaults do not.", true);
    }
    if (fresh.filter(one -> one.outcome() == Outcome.BETTER).isPresent()) {
      return decided("These settings are better than the defaults." + figures, true);
    }
    return fresh.filter(this::speaksAgainstTheLeader).isPresent()
        ? defaultsStand(
            " The best candidate of the search was not better when it was measured again.")
        : unconfirmed("The best candidate is not confirmed." + figures, budget());
  }

  /** Rounds that are too few to confirm a leader cannot refute it either. */
  private boolean speaksAgainstTheLeader(Comparison fresh) {
    boolean higher =
        arms.getLast().medians().stream().anyMatch(one -> fresh.isOf(one) && one.higherIsBetter());
    return requireNonNull(fresh.pairs()) >= InterimAnalyses.fewest(1)
        && request.margin().judge(fresh.ratio(), fresh.ratio(), higher) != Outcome.BETTER;
  }

  private Answer defaultsStand(String remark) {
    if (mostAreUnfinished()) {
      return undecided(
          "Nothing beat the defaults, but the budget was too short to say more.",
          open("most candidates", budget()));
    }
    if (request.maxMemory() != null && runner.memory(DEFAULTS).isEmpty()) {
      return undecided(
          "A rank's memory could not be measured with the defaults.",
          open("whether the defaults keep a rank within " + limit(), budget()));
    }
    if (search.tried().isEmpty()) {
      return decided(
          "weft knows no settings to try for this MPI and job; name variables with --vary.", false);
    }
    String fitting = count(Fate.OVER_MEMORY) > 0 ? " that keeps a rank within " + limit() : "";
    return decided("The defaults are as good as anything tried" + fitting + "." + remark, false);
  }

  /** With what the budget left open beside it. */
  private Answer decided(String summary, boolean changed) {
    List<String> left = new ArrayList<>();
    if (count(Fate.UNFINISHED) > 0) {
      left.add(count(Fate.UNFINISHED) + " of " + search.tried().size() + " candidates");
    }
    if (changed && !search.unchecked().isEmpty()) {
      left.add("the need for " + String.join(", ", search.unchecked()));
    }
    Detection cutShort = Detection.of("tune-budget-short", budget());
    return new Answer(
        summary, changed, left.stream().map(what -> cutShort.with("left", what)).toList());
  }

  private Answer unconfirmed(String summary, Evidence evidence) {
    return undecided(summary, open("the best candidate", evidence).fixedBy(comparingTheLeader()));
  }

  private Fix comparingTheLeader() {
    String compare = "weft compare --try " + Command.quote(arms.getLast().settings()) + " ...";
    return Fix.command(
        "It may have been fastest by chance. Compare it with the defaults.", compare);
  }

  private static Answer undecided(String summary, Detection open) {
    return new Answer(summary, false, List.of(open));
  }

  private static Detection open(String what, Evidence evidence) {
    return Detection.of("tune-unconfirmed", evidence).with("what", what);
  }

  private String transports() {
    var before = arms.getFirst().transport();
    var after = arms.getLast().transport();
    boolean probed =
        arms.stream().map(Arm::transportSource).anyMatch(TransportSource.PROBE::equals);
    return probed || before == null || after == null || Routes.same(before, after)
        ? ""
        : " The data takes %s, and not %s.".formatted(Routes.name(after), Routes.name(before));
  }

  private boolean mostAreUnfinished() {
    return 2 * count(Fate.UNFINISHED) > search.tried().size();
  }

  private long count(Fate fate) {
    return search.tried().stream().map(Candidate::fate).filter(fate::equals).count();
  }

  /** Memory that could not be measured is not known to be too much. */
  private Optional<String> excessOfDefaults() {
    return runner.memory(DEFAULTS).flatMap(_ -> runner.excess(DEFAULTS));
  }

  private String limit() {
    return Optional.ofNullable(request.maxMemory()).map(FigureFormat::ofMib).orElse("");
  }

  private Evidence budget() {
    String launch =
        runner
            .lastGood(DEFAULTS)
            .or(() -> runner.last(DEFAULTS))
            .map(
                usual ->
                    "; a launch with the defaults %s %s s"
                        .formatted(
                            usual.failure() == Failure.HUNG ? "was stopped after" : "took",
                            FigureFormat.of(usual.seconds())))
            .orElse("");
    return Evidence.of("--budget", request.budget().toSeconds() + " s" + launch);
  }
}
