package dev.weft.commands.tune;

import dev.weft.commands.compare.Experiment;
import dev.weft.commands.compare.Experiment.Slot;
import dev.weft.commands.compare.InterimAnalyses;
import dev.weft.commands.compare.Margin;
import dev.weft.commands.shared.results.Comparison;
import dev.weft.commands.shared.results.ExperimentDesign;
import dev.weft.commands.shared.results.Measurement;
import dev.weft.commands.shared.results.Measurement.Failure;
import dev.weft.commands.shared.results.Result;
import dev.weft.commands.shared.results.Trial;
import dev.weft.commands.shared.results.TuneRun.Candidate;
import dev.weft.commands.shared.results.TuneRun.Fate;
import dev.weft.commands.tune.Race.Contender;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.Tunable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Turns one knob after another, strips the leader of what it does not need, and confirms it. */
final class Search {
  static final Map<String, String> DEFAULTS = Map.of();

  /** The most of the budget that is held back before there is anything to confirm. */
  private static final double MOST_RESERVE = 0.6;

  /** What it usually takes to find out whether one setting contributes. */
  private static final int LAUNCHES_FOR_A_SETTING = 3;

  /**
   * What a search comes to.
   *
   * @param leader the defaults where nothing beat them
   * @param unchecked the leader's variables that there was no time to try without
   * @param trials of the confirmation, where arm 0 has the defaults
   */
  record Outcome(
      Map<String, String> leader,
      List<String> unchecked,
      List<Candidate> tried,
      List<Trial> trials,
      List<Comparison> comparisons) {}

  private final TrialRunner runner;
  private final Margin margin;
  private final SplittableRandom random;
  private final double budget;
  private final List<Candidate> tried = new ArrayList<>();
  private final List<Trial> trials = new ArrayList<>();
  private List<Comparison> comparisons = List.of();
  private Map<String, String> leader = DEFAULTS;

  /** The candidates of the knob that is being turned, as they stand. */
  private Supplier<List<Candidate>> racing = List::of;

  /** Whether the leader works and keeps the limit on memory. */
  private boolean usable;

  Search(TrialRunner runner, Margin margin, long seed) {
    this.runner = runner;
    this.margin = margin;
    this.random = new SplittableRandom(seed);
    this.budget = runner.left();
  }

  Outcome run() {
    // One chance failure must not hand the lead to whatever works.
    if (runner.launch(DEFAULTS).filter(first -> first.failure() == Failure.FAILED).isPresent()) {
      runner.launch(DEFAULTS);
    }
    usable = isUsable(DEFAULTS);
    Set<String> turned = new HashSet<>();
    // What there is to turn depends on the transport, which a knob may have changed.
    for (List<Tunable> open = knobsBeyond(turned); !open.isEmpty(); open = knobsBeyond(turned)) {
      turned.add(open.getFirst().name());
      turn(open.getFirst());
    }
    List<String> unchecked = strip();
    if (!leader.isEmpty()) {
      runner.profile(leader);
      confirm();
    }
    return new Outcome(leader, unchecked, tried, trials, comparisons);
  }

  /** How the search stands between two launches. */
  Outcome soFar() {
    List<Candidate> all = Stream.concat(tried.stream(), racing.get().stream()).toList();
    return new Outcome(leader, List.of(), all, List.copyOf(trials), comparisons);
  }

  private List<Tunable> knobsBeyond(Set<String> turned) {
    // A faster path moves the time to other calls.
    runner.profile(leader);
    return runner.knobs(leader).stream().filter(knob -> !turned.contains(knob.name())).toList();
  }

  /** It launches settings that have not run yet. */
  private boolean isUsable(Map<String, String> settings) {
    return runner
            .last(settings)
            .or(() -> runner.launch(settings))
            .filter(Measurement::succeeded)
            .isPresent()
        && runner.excess(settings).isEmpty();
  }

  private void turn(Tunable knob) {
    List<Contender> contenders =
        knob.choices().stream().map(choice -> new Contender(Tunable.both(leader, choice))).toList();
    Race race =
        new Race(runner, margin, random, usable ? new Contender(leader) : null, contenders, 0);
    racing = () -> candidates(knob, contenders);
    if (leader.isEmpty()) {
      race.run(Math.min(MOST_RESERVE * budget, forConfirming()));
      race.favourTheHopeful();
      if (race.leader().filter(contender -> !contender.settings.isEmpty()).isEmpty()) {
        // With nothing to confirm, the reserve is better spent on finding something.
        race.run(0);
        race.favourTheHopeful();
      }
    } else {
      // A gain that is in hand must not go unconfirmed for the sake of a further one.
      race.run(forConfirming() + LAUNCHES_FOR_A_SETTING * (leader.size() + 1) * seconds(leader));
    }
    race.leader()
        .ifPresent(
            winner -> {
              leader = winner.settings;
              usable = true;
            });
    tried.addAll(racing.get());
    racing = List::of;
  }

  private static List<Candidate> candidates(Tunable knob, List<Contender> contenders) {
    List<Candidate> candidates = new ArrayList<>();
    for (int i = 0; i < contenders.size(); i++) {
      Contender contender = contenders.get(i);
      Double gain = contender.gain == null ? null : Result.rounded(contender.gain);
      candidates.add(
          new Candidate(
              knob.name(),
              knob.choices().get(i),
              contender.fate,
              contender.launches,
              gain,
              contender.note));
    }
    return candidates;
  }

  private double seconds(Map<String, String> settings) {
    return runner
        .lastGood(settings)
        .or(() -> runner.last(settings))
        .map(Measurement::seconds)
        .orElse(0.0);
  }

  /** With two rounds to spare, since launches vary. */
  private double forConfirming() {
    return (InterimAnalyses.fewest(1) + 2) * (seconds(DEFAULTS) + seconds(leader));
  }

  /** Returns the variables that are kept for want of time. The confirmation tries the last one. */
  private List<String> strip() {
    List<String> unchecked = new ArrayList<>();
    for (String name : List.copyOf(leader.keySet())) {
      Map<String, String> without = new LinkedHashMap<>(leader);
      String value = String.valueOf(without.remove(name));
      Fate fate = without.isEmpty() ? Fate.LED : against(without, name);
      if (fate == Fate.DROPPED) {
        leader = without;
        tried.add(
            new Candidate("unneeded settings", Map.of(name, value), Fate.REMOVED, 0, null, null));
      } else if (fate == Fate.UNFINISHED) {
        unchecked.add(name);
      }
    }
    return leader.size() > 1 ? unchecked : List.of();
  }

  /** A setting has to win its place again, against the leader's others alone. */
  private Fate against(Map<String, String> without, String name) {
    if (runner.left() <= forConfirming()) {
      return Fate.UNFINISHED;
    }
    if (!isUsable(without)) {
      return Fate.LED;
    }
    Optional<Route> route = runner.transport(leader);
    if (runner.onlyChooses(name) && route.isPresent() && route.equals(runner.transport(without))) {
      return Fate.DROPPED;
    }
    Contender with = new Contender(leader);
    new Race(runner, margin, random, new Contender(without), List.of(with), 1).run(forConfirming());
    return with.fate;
  }

  /** A comparison of the one overall figure, planned for as many rounds as the budget has left. */
  private void confirm() {
    double round = seconds(DEFAULTS) + seconds(leader);
    int planned =
        Math.clamp(
            (long) (0.9 * runner.left() / round),
            InterimAnalyses.fewest(1),
            InterimAnalyses.usual(1));
    ExperimentDesign design =
        new ExperimentDesign(
            "", List.of("", ""), "", 0, 0, margin.fraction(), planned, random.nextInt());
    Experiment experiment = new Experiment(design, 1, 1, planned);
    for (Optional<Slot> next = experiment.next(); next.isPresent(); next = experiment.next()) {
      Slot slot = next.get();
      Optional<Measurement> result = runner.launch(slot.arm() == 0 ? DEFAULTS : leader);
      if (result.isEmpty()) {
        break;
      }
      Measurement all = result.get();
      trials.add(new Trial(slot.round(), 0, slot.arm(), all, List.of()));
      Measurement one = all.succeeded() ? all.withFigures(List.of(Score.of(all))) : all;
      experiment.add(new Trial(slot.round(), 0, slot.arm(), one, List.of()));
      comparisons = experiment.comparisons();
    }
  }
}
