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
  static final class Contender {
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

    Contender(Map<String, String> settings) {
      this.settings = settings;
    }
  }

  private final TrialRunner runner;
  private final Margin margin;
  private final RandomGenerator random;
  private final int toDrop;
  private final List<Contender> racing;
  private @Nullable Contender leader;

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
      @Nullable Contender leader,
      List<Contender> challengers,
      int benefit) {
    this.runner = runner;
    this.margin = margin;
    this.random = random;
    this.leader = leader;
    this.racing = new ArrayList<>(challengers);
    this.toDrop = -1 - benefit;
  }

  Optional<Contender> leader() {
    return Optional.ofNullable(leader);
  }

  /** Until all is decided, or the budget is down to the reserve, in seconds. */
  void run(double reserve) {
    while (!racing.isEmpty() && runner.left() > reserve) {
      Map<Contender, Double> costs = round(reserve);
      Double toBeat = costs.get(leader);
      List<Contender> ran = racing.stream().filter(costs::containsKey).toList();
      ran.forEach(contender -> score(contender, toBeat, costs));
      promote(ran.stream().filter(one -> leader == null || one.points >= TO_LEAD).toList(), costs);
      racing.stream()
          .filter(this::hasLost)
          .toList()
          .forEach(contender -> retire(contender, Fate.DROPPED, null));
    }
  }

  private boolean hasLost(Contender contender) {
    return contender.rounds >= MOST_ROUNDS
        || (contender.points <= toDrop && contender.losses.size() >= LOSSES_TO_DROP);
  }

  /** Where time ran out, lets the challenger that is furthest ahead lead, if any is ahead. */
  void favourTheHopeful() {
    Map<Contender, Double> costs = new HashMap<>();
    racing.stream()
        .filter(contender -> contender.points > 0)
        .forEach(contender -> costs.put(contender, -MedianInterval.of(contender.gains).median()));
    promote(racing.stream().filter(costs::containsKey).toList(), costs);
  }

  /** The cost of each that got through. The leader runs even where that eats into the reserve. */
  private Map<Contender, Double> round(double reserve) {
    List<Contender> order = new ArrayList<>(racing);
    Optional.ofNullable(leader).ifPresent(order::add);
    Collections.shuffle(order, random);
    Map<Contender, Double> costs = new HashMap<>();
    for (Contender contender : order) {
      if (runner.left() > reserve || (contender.equals(leader) && !costs.isEmpty())) {
        runner.launch(contender.settings).ifPresent(result -> count(contender, result, costs));
      }
    }
    return costs;
  }

  private void count(Contender contender, Measurement result, Map<Contender, Double> costs) {
    contender.launches++;
    if (result.succeeded()) {
      costs.put(contender, Score.logCost(result));
    } else if (result.failure() == Measurement.Failure.HUNG && !contender.stopped) {
      // It may only have been slow this once.
      contender.stopped = true;
      lose(contender);
    } else if (!contender.equals(leader)) {
      retire(contender, Fate.FAILED, runner.trouble(contender.settings).orElse(null));
    }
  }

  private void score(Contender contender, @Nullable Double toBeat, Map<Contender, Double> costs) {
    contender.rounds++;
    if (toBeat != null) {
      double gain = toBeat - costs.getOrDefault(contender, toBeat);
      contender.gains.add(gain);
      contender.gain = Math.exp(MedianInterval.of(contender.gains).median());
      if (gain > Math.log1p(margin.fraction())) {
        // A factor of two counts double, and one of four settles it.
        contender.points += 1 + Math.min(2, (int) (gain / Math.log(2)));
      } else {
        lose(contender);
      }
    }
  }

  /** By one point however plainly, since a disturbance can make a launch any amount slower. */
  private static void lose(Contender contender) {
    contender.points--;
    contender.losses.add(contender.launches);
  }

  /** The cheapest of these that fits takes the lead. The rest start anew against it. */
  private void promote(List<Contender> earned, Map<Contender, Double> costs) {
    ToDoubleFunction<Contender> cost = contender -> costs.getOrDefault(contender, Double.NaN);
    for (Contender contender : earned.stream().sorted(comparingDouble(cost)).toList()) {
      Optional<String> excess = runner.excess(contender.settings);
      retire(contender, excess.isPresent() ? Fate.OVER_MEMORY : Fate.LED, excess.orElse(null));
      if (excess.isEmpty()) {
        if (leader != null) {
          leader.note = "until another did better";
        }
        leader = contender;
        for (Contender other : racing) {
          // This round picked the leader, so it counts against the others only where it was plain.
          boolean beaten = cost.applyAsDouble(other) - cost.applyAsDouble(contender) > Math.log(2);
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

  private void retire(Contender contender, Fate fate, @Nullable String note) {
    racing.remove(contender);
    contender.fate = fate;
    contender.note = note;
  }
}
