package dev.weft.ranks.bench;

import dev.weft.mpi.Communicator;
import dev.weft.ranks.probe.GpuPresence;
import dev.weft.ranks.probe.Probe;
import dev.weft.ranks.record.RankLifecycle;
import dev.weft.ranks.record.RankRecord;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/**
 * The program of every benchmark job. Its arguments are the time for each step, as in {@code
 * PT0.1S}, and then the {@link BenchStep}s; {@code memory} and {@code links} come alone.
 */
public final class BenchRanks {
  /**
   * From each rank: {@code cpus} that it may use, and its host's {@code load} and {@code memory}.
   */
  public static final String PLACE = "place";

  /** From rank 0, once a step's readings are out. */
  public static final String STEP_DONE = "done";

  /** From a rank that found wrong data after a {@code step}. */
  public static final String CORRUPT = "corrupt";

  /** From rank 0, for a {@code step} that {@code needs} more bytes on a host than are free. */
  public static final String SKIPPED = "skipped";

  /** From each rank at its end: the {@code bytes} that its whole process held at most. */
  public static final String PEAK = "peak";

  /**
   * From each host, after {@code stream}: the {@code bandwidth} of its best triad, its {@code
   * threads}, and the largest share of its time that one of them {@code waited} for a core.
   */
  public static final String HOST_TRIAD = "triad";

  /** The system property that makes a rank run {@code stream} on every CPU that it may use. */
  public static final String EVERY_CORE = "weft.everyCore";

  /** The system property that tells what a rank cannot find out before MPI has started. */
  public static final String RANKS_PER_HOST = "weft.ranksPerHost";

  private BenchRanks() {}

  public static void main(String[] arguments) {
    Duration stepTime = Duration.parse(arguments[0]);
    List<BenchStep> steps = Stream.of(arguments).skip(1).map(BenchStep::parse).toList();
    BenchStep first = steps.getFirst();
    MemoryGauge gauge =
        first.benchmark() == Benchmark.MEMORY
            ? new MemoryGauge(
                first,
                Integer.getInteger(RankLifecycle.EXPECTED_RANKS, 1),
                Integer.getInteger(RANKS_PER_HOST, 1))
            : null;
    GpuPresence gpu =
        steps.stream().anyMatch(step -> step.memory() == BufferPlacement.GPU)
            ? GpuPresence.find()
            : null;
    RankLifecycle.run(
        world -> {
          if (gpu != null && !gpu.report(world)) {
            return;
          }
          if (gauge != null) {
            gauge.measure(world);
          }
          RankLayout layout = new RankLayout(world);
          printPlace(world);
          if (steps.stream().anyMatch(step -> step.benchmark() != Benchmark.STREAM)) {
            Probe.exchange(world);
            layout.rest();
          }
          TimedSteps timed = new TimedSteps(layout, stepTime);
          for (BenchStep step : steps) {
            switch (step.benchmark()) {
              case MEMORY -> {}
              case LINKS -> new LinkSurvey(layout, step, stepTime).run();
              case STREAM -> new StreamLoops(layout, step).run();
              default -> timed.run(step);
            }
            layout.report(RankRecord.of(STEP_DONE));
          }
          RankLifecycle.record(PEAK, world).with("bytes", HostStatistics.status("VmHWM")).print();
        });
  }

  private static void printPlace(Communicator world) {
    RankLifecycle.record(PLACE, world)
        .with("cpus", HostStatistics.allowedCpus())
        .with("load", HostStatistics.load())
        .with("memory", HostStatistics.HERE.memory())
        .print();
  }
}
