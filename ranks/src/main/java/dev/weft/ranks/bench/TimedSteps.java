package dev.weft.ranks.bench;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.Op;
import dev.weft.mpi.engine.GpuAwareness;
import dev.weft.ranks.bench.Window.Flow;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Runs the benchmarks that time messages. */
final class TimedSteps {
  /** Small, so that warming up needs little time on any network. */
  static final int WARM_UP_BYTES = 8;

  private final Crew crew;
  private final Duration stepTime;
  private final Set<Benchmark> warm = EnumSet.noneOf(Benchmark.class);

  TimedSteps(Crew crew, Duration stepTime) {
    this.crew = crew;
    this.stepTime = stepTime;
  }

  void run(Step step) {
    Benchmark benchmark = step.benchmark();
    if (!crew.hasRoom(step, benchmark.buffers(step.bytes(), crew.world.size()))) {
      return;
    }
    if (benchmark.usesOnePair()) {
      crew.among(crew.distantPair(), pair -> measure(step, pair));
    } else if (benchmark == Benchmark.MESSAGE_RATE) {
      crew.among(crew.halves(), team -> measure(step, team));
    } else {
      // Not a copy of the world: an MPI may keep its best collectives for the world itself.
      measure(step, crew.world);
    }
  }

  private void measure(Step step, Communicator team) {
    Stopwatch stopwatch = new Stopwatch(team, stepTime);
    boolean isCold = warm.add(step.benchmark());
    if (isCold) {
      warmUp(step, team, stopwatch);
    }
    try (Kernel kernel = kernel(step, team)) {
      Timing timing = stopwatch.measure(kernel);
      Map<String, Double> extra =
          new TreeMap<>(
              step.benchmark() == Benchmark.LATENCY ? tail(step, team) : kernel.extra(timing));
      double value = kernel.value(timing.slowest());
      boolean intact = kernel.intact();
      if (step.memory() == Memory.GPU) {
        extra.put(Reading.THROUGH_HOST, value);
        if (team.allreduce(Mpi.isGpuAware() ? 1 : 0, Op.MAX) > 0) {
          GpuAwareness.assumeForMeasuring(GpuAwareness.NO);
          if (isCold) {
            warmUp(step, team, stopwatch);
          }
          extra.put(Reading.THROUGH_HOST, kernel.value(stopwatch.measure(kernel).slowest()));
          intact &= kernel.intact();
          GpuAwareness.assumeForMeasuring(null);
        }
      }
      if (crew.allIntact(team, step, intact)) {
        crew.report(Reading.of(step, value, extra, timing.waited()).record());
      }
    }
  }

  private static void warmUp(Step step, Communicator team, Stopwatch stopwatch) {
    try (Kernel small = kernel(new Step(step.benchmark(), WARM_UP_BYTES, step.memory()), team)) {
      stopwatch.warmUp(small);
    }
  }

  private Map<String, Double> tail(Step step, Communicator pair) {
    try (Kernel trips = new LatencyTail(pair, step.bytes(), step.memory())) {
      return trips.extra(new Stopwatch(pair, stepTime.dividedBy(2)).measure(trips));
    }
  }

  static Kernel kernel(Step step, Communicator team) {
    long bytes = step.bytes();
    Memory memory = step.memory();
    return switch (step.benchmark()) {
      case LATENCY -> new RoundTrip(team, bytes, memory);
      case BANDWIDTH -> Window.bandwidth(team, bytes, memory, Flow.FORWARD);
      case BIBANDWIDTH -> Window.bandwidth(team, bytes, memory, Flow.BOTH);
      case MESSAGE_RATE -> Window.messageRate(team, bytes, memory);
      case SENDRECV -> new Ring(team, bytes, memory, false);
      case EXCHANGE -> new Ring(team, bytes, memory, true);
      case BARRIER -> new Collective.Barrier(team);
      case BCAST -> new Collective.Bcast(team, bytes, memory);
      case REDUCE -> new Collective.Sum(team, bytes, memory, false);
      case ALLREDUCE -> new Collective.Sum(team, bytes, memory, true);
      case ALLGATHER -> new Collective.Allgather(team, bytes, memory);
      case ALLTOALL -> new Collective.Alltoall(team, bytes, memory, false);
      case ALLTOALLV -> new Collective.Alltoall(team, bytes, memory, true);
      case STREAM, MEMORY, LINKS -> throw new IllegalArgumentException(step + " has no kernel");
    };
  }
}
