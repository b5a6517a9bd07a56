package dev.weft.ranks.bench;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Op;
import dev.weft.ranks.bench.PairRounds.Pair;
import dev.weft.ranks.bench.WindowKernel.Flow;
import dev.weft.ranks.record.RankLifecycle;
import dev.weft.ranks.traffic.TrafficMeter;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Measures the links of a job that has one rank on each host. */
public final class LinkSurvey {
  /** From each end of a link: its {@code peer}, and the fields of its traffic. */
  public static final String END = "end";

  /**
   * From the lower rank of a link: {@code peer}, {@code bandwidth}, {@code latency}, {@code
   * standing}, and the largest share of its time that this rank {@code waited} for a core.
   */
  public static final String LINK = "link";

  private final RankLayout layout;
  private final Communicator world;
  private final BenchStep step;
  private final Duration time;
  private boolean warm;
  private double waited;

  LinkSurvey(RankLayout layout, BenchStep step, Duration stepTime) {
    this.layout = layout;
    this.world = layout.world;
    this.step = step;
    this.time = stepTime.dividedBy(3);
  }

  void run() {
    if (!layout.hasRoom(step, step.benchmark().buffers(step.bytes(), 2))) {
      return;
    }
    Map<Pair, LinkSpeed> crowded = new LinkedHashMap<>();
    PairRounds.of(world.size()).forEach(round -> crowded.putAll(measure(round, true)));
    SuspectLinks.examine(crowded, pair -> measure(List.of(pair), false).values().iterator().next())
        .forEach(
            (pair, outcome) -> {
              if (pair.one() == world.rank()) {
                RankLifecycle.record(LINK, world)
                    .with("peer", pair.other())
                    .with("bandwidth", outcome.speed().bandwidth())
                    .with("latency", outcome.speed().latency())
                    .with("standing", outcome.standing())
                    .with("waited", waited)
                    .print();
              }
            });
  }

  /** All pairs at once. Every rank learns every figure. */
  private Map<Pair, LinkSpeed> measure(List<Pair> round, boolean countTraffic) {
    double[] figures = new double[2 * round.size()];
    Pair mine = round.stream().filter(pair -> pair.has(world.rank())).findAny().orElse(null);
    if (mine == null) {
      layout.among(new int[0], _ -> {});
    } else {
      layout.among(
          new int[] {mine.one(), mine.other()},
          team -> {
            LinkSpeed speed = measure(team, mine, countTraffic);
            figures[2 * round.indexOf(mine)] = speed.bandwidth();
            figures[2 * round.indexOf(mine) + 1] = speed.latency();
          });
    }
    double[] all = new double[figures.length];
    world.allreduce(MpiBuffer.of(figures), MpiBuffer.of(all), Op.MAX);
    Map<Pair, LinkSpeed> speeds = new LinkedHashMap<>();
    for (int i = 0; i < round.size(); i++) {
      speeds.put(round.get(i), new LinkSpeed(all[2 * i], all[2 * i + 1]));
    }
    return speeds;
  }

  /** Each direction in turn, since a fault may slow only one. */
  private LinkSpeed measure(Communicator team, Pair pair, boolean countTraffic) {
    Stopwatch stopwatch = new Stopwatch(team, time);
    try (Kernel trip = new RoundTrip(team, TimedSteps.WARM_UP_BYTES, BufferPlacement.HOST);
        WindowKernel there =
            WindowKernel.bandwidth(team, step.bytes(), BufferPlacement.HOST, Flow.FORWARD);
        WindowKernel back =
            WindowKernel.bandwidth(team, step.bytes(), BufferPlacement.HOST, Flow.BACKWARD)) {
      if (team.allreduce(warm ? 0 : 1, Op.MAX) > 0) {
        stopwatch.warmUp(trip);
        warm = true;
      }
      double latency = best(stopwatch, trip);
      TrafficMeter meter = countTraffic ? new TrafficMeter(team::barrier) : null;
      double bandwidth = Math.min(best(stopwatch, there), best(stopwatch, back));
      if (meter != null) {
        meter
            .read(there.moved() + back.moved())
            .addTo(RankLifecycle.record(END, world))
            .with("peer", pair.one() + pair.other() - world.rank())
            .print();
      }
      layout.allIntact(team, step, trip.intact() && there.intact() && back.intact());
      return new LinkSpeed(bandwidth, latency);
    }
  }

  private double best(Stopwatch stopwatch, Kernel kernel) {
    Timing timing = stopwatch.measure(kernel);
    waited = Math.max(waited, timing.waited());
    return kernel.value(timing.best());
  }
}
