package dev.weft.ranks.bench;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.Op;
import dev.weft.mpi.engine.GpuAwareness;
import dev.weft.ranks.bench.WindowKernel.Flow;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Runs the benchmarks that time messages. */
final class TimedSteps {
  /** Small, so that warming up needs little time on any network. */
  static final int WARM_UP_BYTES = 8;

  private final RankLayout layout;
  private final Duration stepTime;
  private final Set<Benchmark> warm = EnumSet.noneOf(Benchmark.class);

  TimedSteps(RankLayout layout, Duration stepTime) {
    this.layout = layout;
    this.stepTime = stepTime;
  }

  void run(BenchStep step) {
    Benchmark benchmark = step.benchmark();
    if (!layout.hasRoom(step, benchmark.buffers(step.bytes(), layout.world.size()))) {
      return;
    }
    if (benchmark.usesOnePair()) {
      layout.among(layout.distantPair(), pair -> measure(step, pair));
    } else if (benchmark == Benchmark.MESSAGE_RATE) {
      layout.among(layout.halves(), team -> measure(step, team));
    } else {
      // Not a copy of the world: an MPI may keep its best collectives for the world itself.
      measure(step, layout.world);
    }
  }

  private void measure(BenchStep step, Communicator team) {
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
      if (step.memory() == BufferPlacement.GPU) {
        extra.put(ReportedFigure.THROUGH_HOST, value);
        if (team.allreduce(Mpi.isGpuAware() ? 1 : 0, Op.MAX) > 0) {
          GpuAwareness.assumeForMeasuring(GpuAwareness.NO);
          if (isCold) {
            warmUp(step, team, stopwatch);
          }
          extra.put(ReportedFigure.THROUGH_HOST, kernel.value(stopwatch.measure(kernel).slowest()));
          intact &= kernel.intact();
          GpuAwareness.assumeForMeasuring(null);
        }
      }
      if (layout.allIntact(team, step, intact)) {
        layout.report(ReportedFigure.of(step, value, extra, timing.waited()).record());
      }
    }
  }

  private static void warmUp(BenchStep step, Communicator team, Stopwatch stopwatch) {
    try (Kernel small =
        kernel(new BenchStep(step.benchmark(), WARM_UP_BYTES, step.memory()), team)) {
      stopwatch.warmUp(small);
    }
  }

  private Map<String, Double> tail(BenchStep step, Communicator pair) {
    try (Kernel trips = new LatencyTail(pair, step.bytes(), step.memory())) {
      return trips.extra(new Stopwatch(pair, stepTime.dividedBy(2)).measure(trips));
    }
  }

  static Kernel kernel(BenchStep step, Communicator team) {
    long bytes = step.bytes();
    BufferPlacement memory = step.memory();
    return switch (step.benchmark()) {
      case LATENCY -> new RoundTrip(team, bytes, memory);
      case BANDWIDTH -> WindowKernel.bandwidth(team, bytes, memory, Flow.FORWARD);
      case BIBANDWIDTH -> WindowKernel.bandwidth(team, bytes, memory, Flow.BOTH);
      case MESSAGE_RATE -> WindowKernel.messageRate(team, bytes, memory);
      case SENDRECV -> new RingKernel(team, bytes, memory, false);
      case EXCHANGE -> new RingKernel(team, bytes, memory, true);
      case BARRIER -> new CollectiveKernel.Barrier(team);
      case BCAST -> new CollectiveKernel.Bcast(team, bytes, memory);
      case REDUCE -> new CollectiveKernel.Sum(team, bytes, memory, false);
      case ALLREDUCE -> new CollectiveKernel.Sum(team, bytes, memory, true);
      case ALLGATHER -> new CollectiveKernel.Allgather(team, bytes, memory);
      case ALLTOALL -> new CollectiveKernel.Alltoall(team, bytes, memory, false);
      case ALLTOALLV -> new CollectiveKernel.Alltoall(team, bytes, memory, true);
      case STREAM, MEMORY, LINKS -> throw new IllegalArgumentException(step + " has no kernel");
    };
  }
}
