package dev.weft.commands.compare;

import dev.weft.commands.compare.InterimAnalyses.Look;
import dev.weft.commands.shared.results.Comparison;
import dev.weft.commands.shared.results.Comparison.Outcome;
import dev.weft.commands.shared.results.ExperimentDesign;
import dev.weft.commands.shared.results.Figure;
import dev.weft.commands.shared.results.Result;
import dev.weft.commands.shared.results.Trial;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which arm to launch next, and what the launches so far come to. Both follow from the design and
 * the trials alone, so a resumed comparison goes on just as an unbroken one would have.
 */
public final class Experiment {
  /** An arm is given up after so many failed rounds in a row, or one fewer from the start. */
  private static final int MOST_FAILURES = 3;

  /** One launch that is due. */
  public record Slot(int round, int part, int arm) {}

  private final int arms;
  private final int parts;
  private final long seed;
  private final Margin margin;
  private final InterimAnalyses looks;
  private final int limit;
  private final Map<Slot, Trial> trials = new LinkedHashMap<>();
  private final Deque<Slot> due = new ArrayDeque<>();
  private int nextRound;

  /**
   * Starts with no trial.
   *
   * @param parts the launches that make one round of one arm
   * @param figures how many those give
   * @param rounds at most; a number between two looks stands for the later
   */
  public Experiment(ExperimentDesign design, int parts, int figures, int rounds) {
    this.arms = design.arms().size();
    this.parts = parts;
    this.seed = design.seed();
    this.margin = new Margin(design.margin());
    this.looks = new InterimAnalyses(design.planned(), (arms - 1) * figures);
    this.limit = looks.roundedUp(rounds);
  }

  /** The most rounds that it will ask for. */
  public int limit() {
    return limit;
  }

  public void add(Trial trial) {
    trials.put(new Slot(trial.round(), trial.part(), trial.arm()), trial);
  }

  /** In the order in which they ran. */
  public List<Trial> trials() {
    return List.copyOf(trials.values());
  }

  /** Empty once every arm is decided or given up, or the rounds are used up. */
  public Optional<Slot> next() {
    due.removeIf(trials::containsKey);
    while (due.isEmpty() && nextRound < limit) {
      plan(nextRound++);
      due.removeIf(trials::containsKey);
    }
    return Optional.ofNullable(due.peek());
  }

  private void plan(int round) {
    List<Integer> open = new ArrayList<>();
    IntStream.range(1, arms).filter(arm -> isOpen(arm, round)).forEach(open::add);
    if (!open.isEmpty() && !isGivenUp(0, round)) {
      open.add(0);
    }
    SplittableRandom random = new SplittableRandom(seed * InterimAnalyses.MOST_ROUNDS + round);
    for (int part = 0; part < parts; part++) {
      Collections.shuffle(open, random);
      for (int arm : open) {
        due.add(new Slot(round, part, arm));
      }
    }
  }

  /** Without the first arm there is no ratio, but a few launches still show each arm's figures. */
  private boolean isOpen(int arm, int round) {
    if (rounds(arm) < round || isGivenUp(arm, round)) {
      return false;
    }
    if (isGivenUp(0, round)) {
      return round < MOST_FAILURES;
    }
    if (looks.reachedBy(round).filter(look -> look.rounds() == round).isEmpty()) {
      return true;
    }
    List<Comparison> soFar = comparisons(arm, round);
    return soFar.isEmpty() || soFar.stream().anyMatch(one -> one.outcome() == Outcome.INCONCLUSIVE);
  }

  /** Whether failures, its own or the first arm's, have ended this arm's comparison for good. */
  boolean hasGivenUp(int arm) {
    return isGivenUp(arm, rounds(arm)) || isGivenUp(0, rounds(0));
  }

  private boolean isGivenUp(int arm, int round) {
    int failures = 0;
    while (failures < round && !gaveAny(arm, round - 1 - failures)) {
      failures++;
    }
    return failures >= (failures == round ? MOST_FAILURES - 1 : MOST_FAILURES);
  }

  private boolean gaveAny(int arm, int round) {
    return launches(arm, round).stream().anyMatch(trial -> trial.result().succeeded());
  }

  /** How many rounds the arm has been through. */
  int rounds(int arm) {
    int rounds = 0;
    while (launches(arm, rounds).size() == parts) {
      rounds++;
    }
    return rounds;
  }

  private List<Trial> launches(int arm, int round) {
    List<Trial> found = new ArrayList<>();
    for (int part = 0; part < parts; part++) {
      Optional.ofNullable(trials.get(new Slot(round, part, arm))).ifPresent(found::add);
    }
    return found;
  }

  /** Each arm against the first, for each figure that both gave in some round. */
  public List<Comparison> comparisons() {
    return IntStream.range(1, arms)
        .boxed()
        .flatMap(arm -> comparisons(arm, Math.min(rounds(0), rounds(arm))).stream())
        .toList();
  }

  private List<Comparison> comparisons(int arm, int rounds) {
    Optional<Look> look = looks.reachedBy(rounds);
    Map<Figure, List<Double>> logs = new LinkedHashMap<>();
    for (int round = 0; round < look.map(Look::rounds).orElse(rounds); round++) {
      Map<Object, Double> firsts = new HashMap<>();
      figures(0, round).forEach(figure -> firsts.put(figure.key(), figure.value()));
      for (Figure figure : figures(arm, round)) {
        double first = firsts.getOrDefault(figure.key(), 0.0);
        if (first > 0 && figure.value() > 0) {
          logs.computeIfAbsent(figure.withValue(0), _ -> new ArrayList<>())
              .add(Math.log(figure.value()) - Math.log(first));
        }
      }
    }
    List<Comparison> comparisons = new ArrayList<>();
    logs.forEach(
        (figure, all) -> {
          var interval = new RatioInterval(all.stream().mapToDouble(Double::doubleValue).toArray());
          comparisons.add(judge(arm, figure, interval, rounds));
        });
    return comparisons;
  }

  private List<Figure> figures(int arm, int round) {
    return launches(arm, round).stream().flatMap(one -> one.result().figures().stream()).toList();
  }

  private Comparison judge(int arm, Figure figure, RatioInterval interval, int rounds) {
    double allowed = looks.reachedBy(rounds).map(Look::risk).orElse(0.0);
    RatioInterval.Bounds bounds = interval.at(allowed);
    double low = Result.rounded(bounds.low());
    double high = Result.rounded(bounds.high());
    Outcome outcome =
        bounds.risk() <= allowed && allowed > 0
            ? margin.judge(low, high, figure.higherIsBetter())
            : Outcome.INCONCLUSIVE;
    return new Comparison(
        arm,
        figure.benchmark(),
        figure.ranks(),
        figure.bytes(),
        figure.link(),
        figure.unit(),
        Result.rounded(interval.ratio()),
        low,
        high,
        outcome,
        interval.pairs(),
        Result.rounded(1 - bounds.risk()),
        outcome == Outcome.INCONCLUSIVE && !hasGivenUp(arm)
            ? moreLaunches(interval, rounds)
            : null);
  }

  /** Up to the first look that would decide, if the ratio, the noise and the failures stay so. */
  private @Nullable Integer moreLaunches(RatioInterval interval, int rounds) {
    int judged = looks.reachedBy(rounds).map(Look::rounds).orElse(rounds);
    double room = margin.distanceFrom(interval.ratio());
    for (Look look : looks.after(rounds)) {
      int pairs = look.rounds() * interval.pairs() / judged;
      if (pairs >= RatioInterval.fewest(look.risk())
          && interval.reachWith(pairs, look.risk()) < room) {
        return look.rounds() - rounds;
      }
    }
    return null;
  }
}
