package dev.weft.commands.tune;

import static java.util.Comparator.comparingDouble;

import dev.weft.commands.compare.Margin;
import dev.weft.commands.shared.results.Measurement;
import dev.weft.commands.shared.results.MedianInterval;
import dev.weft.commands.shared.results.TuneRun.Fate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Challengers against a leader, in as few launches as will do. In each round a challenger wins or
 * loses points against the leader; enough points take the lead, and too few end its race, though
 * never on one bad launch. It proves nothing: the final leader is confirmed in fresh launches.
 */
final class Race {
  private static final int TO_LEAD = 3;

  /** Any one launch, a challenger's or the leader's, may have been disturbed. */
  private static final int LOSSES_TO_DROP = 2;

  /** A challenger that has not led after so many rounds gains too little to be told from noise. */
  private static final int MOST_ROUNDS = 6;

  /** One of the settings in a race. */
  static final class Runner {
    final Map<String, String> settings;
    Fate fate = Fate.UNFINISHED;
    int launches;
    @Nullable Double gain;
    @Nullable String note;
    private final List<Double> gains = new ArrayList<>();

    /** The numbers of its launches that looked no better than a leader's. */
    private final Set<Integer> losses = new HashSet<>();

    private boolean stopped;
    private int points;
    private int rounds;

    Runner(Map<String, String> settings) {
      this.settings = settings;
    }
  }

  private final TrialRunner runner;
  private final Margin margin;
  private final RandomGenerator random;
  private final int toDrop;
  private final List<Runner> field;
  private @Nullable Runner leader;

  /**
   * Launches nothing yet.
   *
   * @param leader null where none is usable, so that the best usable challenger leads at once
   * @param benefit of the doubt: how many points a challenger may lose and still go on
   */
  Race(
      TrialRunner runner,
      Margin margin,
      RandomGenerator random,
      @Nullable Runner leader,
      List<Runner> challengers,
      int benefit) {
    this.runner = runner;
    this.margin = margin;
    this.random = random;
    this.leader = leader;
    this.field = new ArrayList<>(challengers);
    this.toDrop = -1 - benefit;
  }

  Optional<Runner> leader() {
    return Optional.ofNullable(leader);
  }

  /** Until all is decided, or the budget is down to the reserve, in seconds. */
  void run(double reserve) {
    while (!field.isEmpty() && runner.left() > reserve) {
      Map<Runner, Double> costs = round(reserve);
      Double toBeat = costs.get(leader);
      List<Runner> ran = field.stream().filter(costs::containsKey).toList();
      ran.forEach(runner -> score(runner, toBeat, costs));
      promote(ran.stream().filter(one -> leader == null || one.points >= TO_LEAD).toList(), costs);
      field.stream()
          .filter(this::hasLost)
          .toList()
          .forEach(runner -> retire(runner, Fate.DROPPED, null));
    }
  }

  private boolean hasLost(Runner runner) {
    return runner.rounds >= MOST_ROUNDS
        || (runner.points <= toDrop && runner.losses.size() >= LOSSES_TO_DROP);
  }

  /** Where time ran out, lets the challenger that is furthest ahead lead, if any is ahead. */
  void favourTheHopeful() {
    Map<Runner, Double> costs = new HashMap<>();
    field.stream()
        .filter(runner -> runner.points > 0)
        .forEach(runner -> costs.put(runner, -MedianInterval.of(runner.gains).median()));
    promote(field.stream().filter(costs::containsKey).toList(), costs);
  }

  /** The cost of each that got through. The leader runs even where that eats into the reserve. */
  private Map<Runner, Double> round(double reserve) {
    List<Runner> order = new ArrayList<>(field);
    Optional.ofNullable(leader).ifPresent(order::add);
    Collections.shuffle(order, random);
    Map<Runner, Double> costs = new HashMap<>();
    for (Runner runner : order) {
      if (runner.left() > reserve || (runner.equals(leader) && !costs.isEmpty())) {
        runner.launch(runner.settings).ifPresent(result -> count(runner, result, costs));
      }
    }
    return costs;
  }

  private void count(Runner runner, Measurement result, Map<Runner, Double> costs) {
    runner.launches++;
    if (result.succeeded()) {
      costs.put(runner, Score.logCost(result));
    } else if (result.failure() == Measurement.Failure.HUNG && !runner.stopped) {
      // It may only have been slow this once.
      runner.stopped = true;
      lose(runner);
    } else if (!runner.equals(leader)) {
      retire(runner, Fate.FAILED, runner.trouble(runner.settings).orElse(null));
    }
  }

  private void score(Runner runner, @Nullable Double toBeat, Map<Runner, Double> costs) {
    runner.rounds++;
    if (toBeat != null) {
      double gain = toBeat - costs.getOrDefault(runner, toBeat);
      runner.gains.add(gain);
      runner.gain = Math.exp(MedianInterval.of(runner.gains).median());
      if (gain > Math.log1p(margin.fraction())) {
        // A factor of two counts double, and one of four settles it.
        runner.points += 1 + Math.min(2, (int) (gain / Math.log(2)));
      } else {
        lose(runner);
      }
    }
  }

  /** By one point however plainly, since a disturbance can make a launch any amount slower. */
  private static void lose(Runner runner) {
    runner.points--;
    runner.losses.add(runner.launches);
  }

  /** The cheapest of these that fits takes the lead. The rest start anew against it. */
  private void promote(List<Runner> earned, Map<Runner, Double> costs) {
    ToDoubleFunction<Runner> cost = runner -> costs.getOrDefault(runner, Double.NaN);
    for (Runner runner : earned.stream().sorted(comparingDouble(cost)).toList()) {
      Optional<String> excess = runner.excess(runner.settings);
      retire(runner, excess.isPresent() ? Fate.OVER_MEMORY : Fate.LED, excess.orElse(null));
      if (excess.isEmpty()) {
        if (leader != null) {
          leader.note = "until another did better";
        }
        leader = runner;
        for (Runner other : field) {
          // This round picked the leader, so it counts against the others only where it was plain.
          boolean beaten = cost.applyAsDouble(other) - cost.applyAsDouble(runner) > Math.log(2);
          other.points = 0;
          if (beaten) {
            lose(other);
          }
          other.rounds = 0;
          other.gains.clear();
        }
        return;
      }
    }
  }

  private void retire(Runner runner, Fate fate, @Nullable String note) {
    field.remove(runner);
    runner.fate = fate;
    runner.note = note;
  }
}
