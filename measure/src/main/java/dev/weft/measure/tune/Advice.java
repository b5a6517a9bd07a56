package dev.weft.measure.tune;

import static java.util.Comparator.comparing;

import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.probe.Routes;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.rules.Sighting;
import dev.weft.diagnose.stack.Command;
import dev.weft.diagnose.stack.Knob;
import dev.weft.diagnose.stack.Stack;
import dev.weft.diagnose.stack.Stacks;
import dev.weft.measure.bench.Figures;
import dev.weft.measure.compare.Side;
import dev.weft.measure.compare.Summary;
import dev.weft.measure.results.Arm;
import dev.weft.measure.results.Comparison;
import dev.weft.measure.results.Comparison.Outcome;
import dev.weft.measure.results.Measurement;
import dev.weft.measure.results.Measurement.Failure;
import dev.weft.measure.results.TuneRun;
import dev.weft.measure.results.TuneRun.Candidate;
import dev.weft.measure.results.TuneRun.Fate;
import dev.weft.measure.testbed.Testbed;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** From the outcome of a search to what the user should run with, and how sure that is. */
final class Advice {
  private static final String DEFAULTS_STAND = "The defaults are as good as anything tried.";

  private final TuneRequest request;
  private final Knobs knobs;
  private final Testbed bed;
  private final LiveRig rig;
  private final Search.Outcome search;
  private final List<Arm> arms;
  private final List<Sighting> sightings = new ArrayList<>();

  /** The summary, and whether the leader's settings are to be used. */
  private record Answer(String summary, boolean changed) {}

  Advice(TuneRequest request, Knobs knobs, LiveRig rig, Search.Outcome search) {
    this.request = request;
    this.knobs = knobs;
    this.bed = knobs.bed();
    this.rig = rig;
    this.search = search;
    arms =
        search.leader().isEmpty()
            ? List.of()
            : List.of(
                Side.of(0, "", bed, search.trials()).summary(false),
                Side.of(1, LiveRig.text(search.leader()), bed, search.trials()).summary(false));
  }

  TuneRun run(double seconds) {
    Answer answer = search.leader().isEmpty() ? withoutLeader() : withLeader();
    long unfinished = count(Fate.UNFINISHED);
    if (unfinished > 0 && sightings.isEmpty()) {
      sightings.add(
          Sighting.of("tune-budget-short", budget())
              .with("left", unfinished + " of " + search.tried().size() + " candidates"));
    }
    if (answer.changed && !search.unchecked().isEmpty()) {
      sightings.add(
          Sighting.of("tune-budget-short", budget())
              .with("left", "the need for " + String.join(", ", search.unchecked())));
    }
    List<Finding> findings = new ArrayList<>();
    if (!budgetStoppedTheDefaults()) {
      rig.cause(Search.DEFAULTS).ifPresent(cause -> findings.add(cause.in("With the defaults")));
    }
    findings.addAll(Diagnosis.of(Facts.NONE, List.of(), sightings).findings());
    findings.addAll(rig.reviews());
    findings.sort(comparing(Finding::severity).reversed());

    Report report =
        new Report(
            findings.isEmpty() ? Verdict.CLEAN : findings.getFirst().severity(),
            answer.summary,
            Side.stack(bed),
            bed.layout().nodes(),
            new Report.Transport(
                null, rig.last(Search.DEFAULTS).map(Measurement::transport).orElse(null)),
            findings);
    return new TuneRun(
        report,
        new TuneRun.Body(
            best(answer.changed ? search.leader() : Search.DEFAULTS),
            arms,
            search.comparisons(),
            search.tried(),
            knobs.work().description(),
            request.margin().fraction(),
            Math.round(10 * seconds) / 10.0));
  }

  private Answer withoutLeader() {
    Optional<Measurement> usual = rig.last(Search.DEFAULTS);
    if (budgetStoppedTheDefaults()) {
      sightings.add(
          Sighting.of("tune-unconfirmed", budget()).with("what", "whether the defaults work"));
      return new Answer(
          "The budget was too short for one launch with the defaults, or it hangs.", false);
    }
    if (usual.isEmpty() || 2 * count(Fate.UNFINISHED) > search.tried().size()) {
      sightings.add(Sighting.of("tune-unconfirmed", budget()).with("what", "most candidates"));
      return new Answer(
          "Nothing beat the defaults, but the budget was too short to say more.", false);
    }
    if (search.usable()) {
      String none = "weft knows nothing to vary for this MPI and work; name variables with --vary.";
      return new Answer(search.tried().isEmpty() ? none : DEFAULTS_STAND, false);
    }
    if (!usual.get().succeeded()) {
      return new Answer(
          "The work failed with the defaults, and nothing tried got it through.", false);
    }
    sightings.add(
        Sighting.of(
                "tune-nothing-fits",
                Evidence.of("with the defaults", excessOfDefaults().orElse("")))
            .with("limit", limit()));
    return new Answer(
        "Neither the defaults nor anything tried keeps a rank within " + limit() + ".", false);
  }

  /** With nothing that works to go by, a launch that was stopped may only have been slow. */
  private boolean budgetStoppedTheDefaults() {
    return search.leader().isEmpty()
        && bed.options().timeout() == null
        && rig.last(Search.DEFAULTS).filter(usual -> usual.failure() == Failure.HUNG).isPresent();
  }

  private Answer withLeader() {
    Arm leader = arms.getLast();
    Optional<Comparison> fresh = search.comparisons().stream().findFirst();
    Optional<String> mishaps = leader.mishaps();
    if (mishaps.isPresent() || leader.launches() == 0) {
      return unconfirmed("The leader " + mishaps.orElse("could not be launched afresh") + ".");
    }
    String figures =
        fresh.map(one -> " In fresh launches, " + Summary.extent(one) + ".").orElse("")
            + transports();
    Optional<String> excess = excessOfDefaults();
    if (excess.isPresent()) {
      String reason =
          "These settings keep a rank within %s; with the defaults, %s."
              .formatted(limit(), excess.get());
      return new Answer(reason + figures, true);
    }
    if (arms.getFirst().medians().isEmpty() && arms.getFirst().mishaps().isPresent()) {
      return new Answer("These settings work, and the defaults do not.", true);
    }
    if (fresh.isPresent() && fresh.get().outcome() == Outcome.BETTER) {
      return new Answer("These settings are better than the defaults." + figures, true);
    }
    boolean promising =
        fresh.isEmpty()
            || (fresh.get().outcome() == Outcome.INCONCLUSIVE && looksBetter(fresh.get()));
    return promising
        ? unconfirmed("The leader is not confirmed." + figures)
        : new Answer(
            DEFAULTS_STAND + " What led the search did not hold up in fresh launches.", false);
  }

  private boolean looksBetter(Comparison fresh) {
    boolean higher =
        arms.getLast().medians().stream().anyMatch(one -> fresh.isOf(one) && one.higherIsBetter());
    return request.margin().judge(fresh.ratio(), fresh.ratio(), higher) == Outcome.BETTER;
  }

  private Answer unconfirmed(String summary) {
    String compare = "weft compare --try " + Command.quote(arms.getLast().settings()) + " ...";
    sightings.add(
        Sighting.of("tune-unconfirmed", budget())
            .with("what", "the leader")
            .fixedBy(
                Fix.command("Compare it with the defaults, for as long as it takes.", compare)));
    return new Answer(summary, false);
  }

  private String transports() {
    var before = arms.getFirst().transport();
    var after = arms.getLast().transport();
    return before == null || after == null || Routes.same(before, after)
        ? ""
        : " The data takes %s, and not %s.".formatted(Routes.name(after), Routes.name(before));
  }

  private TuneRun.Best best(Map<String, String> settings) {
    Map<String, String> all = Knob.both(bed.settings().variables(), settings);
    Optional<Stack> stack = Stacks.of(bed.found());
    return new TuneRun.Best(
        stack.map(one -> one.forExport(all, bed.found())).orElse(all),
        !settings.isEmpty(),
        stack.flatMap(one -> one.tuning().parameterFile(all)).orElse(null),
        rig.last(settings)
            .filter(Measurement::succeeded)
            .flatMap(_ -> rig.memory(settings))
            .orElse(null));
  }

  private long count(Fate fate) {
    return search.tried().stream().map(Candidate::fate).filter(fate::equals).count();
  }

  private Optional<String> excessOfDefaults() {
    return rig.last(Search.DEFAULTS)
        .filter(Measurement::succeeded)
        .flatMap(_ -> rig.excess(Search.DEFAULTS));
  }

  private String limit() {
    return Optional.ofNullable(request.maxMemory()).map(Figures::ofMib).orElse("");
  }

  private Evidence budget() {
    String launch =
        rig.last(Search.DEFAULTS)
            .map(usual -> "; a launch with the defaults took " + Figures.of(usual.seconds()) + " s")
            .orElse("");
    return Evidence.of("--budget", request.budget().toSeconds() + " s" + launch);
  }
}
