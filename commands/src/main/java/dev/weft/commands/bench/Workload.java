package dev.weft.commands.bench;

import dev.weft.ranks.bench.BenchStep;
import dev.weft.ranks.bench.Benchmark;
import dev.weft.ranks.bench.BufferPlacement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What one launch measures.
 *
 * @param stepTime for how long each step is timed
 */
public record Workload(List<BenchStep> steps, Duration stepTime) {
  public static final Duration USUAL_STEP_TIME = Duration.ofMillis(100);

  /** So that its six launches take about half a minute. */
  private static final Duration OVERVIEW_STEP_TIME = Duration.ofMillis(40);

  /** What a rank may allocate for a size that the user did not ask for. */
  private static final long MOST_UNASKED = 256 << 20;

  private static final List<BenchStep> OVERVIEW =
      Stream.of(
              "latency:8 latency:4096 latency:65536 latency:1048576",
              "bandwidth:4096 bandwidth:65536 bandwidth:1048576 bibandwidth:1048576",
              "message-rate:8 barrier:0 allreduce:8 allreduce:65536 alltoall:8 alltoall:65536")
          .flatMap(line -> Stream.of(line.split(" ", -1)))
          .map(BenchStep::parse)
          .toList();

  public Workload {
    steps = List.copyOf(steps);
  }

  /**
   * The launches that measure these benchmarks once. They share one, but {@code links} has its own,
   * and so has each size of {@code memory}, since MPI keeps what an earlier size made it allocate.
   *
   * @param benchmarks none for an overview
   * @param sizes none for each benchmark's usual ones
   * @throws IllegalArgumentException with a message for the user
   */
  public static List<Workload> of(
      List<Benchmark> benchmarks, List<Long> sizes, int ranks, Duration stepTime) {
    List<BenchStep> shared = new ArrayList<>();
    List<Workload> workloads = new ArrayList<>();
    for (BenchStep step : steps(benchmarks, sizes, ranks)) {
      if (ranks < 2 && step.benchmark() != Benchmark.STREAM) {
        throw new IllegalArgumentException(step.benchmark() + " needs two ranks or more");
      }
      if (step.benchmark() == Benchmark.MEMORY || step.benchmark() == Benchmark.LINKS) {
        workloads.add(new Workload(List.of(step), stepTime));
      } else {
        shared.add(step);
      }
    }
    if (!shared.isEmpty()) {
      workloads.addFirst(new Workload(shared, stepTime));
    }
    return workloads;
  }

  /**
   * The same steps on buffers that lie there.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public Workload in(BufferPlacement memory) {
    for (Benchmark fixed : List.of(Benchmark.STREAM, Benchmark.MEMORY, Benchmark.LINKS)) {
      if (memory == BufferPlacement.GPU && has(fixed)) {
        throw new IllegalArgumentException("--memory gpu: " + fixed + " has host memory alone");
      }
    }
    return new Workload(
        steps.stream()
            .map(
                step ->
                    step.benchmark().hasSize()
                        ? new BenchStep(step.benchmark(), step.bytes(), memory)
                        : step)
            .toList(),
        stepTime);
  }

  public static Duration usualStepTime(List<Benchmark> benchmarks) {
    return benchmarks.isEmpty() ? OVERVIEW_STEP_TIME : USUAL_STEP_TIME;
  }

  public boolean has(Benchmark benchmark) {
    return steps.stream().anyMatch(step -> step.benchmark() == benchmark);
  }

  /** Whether it sends any messages worth observing. */
  public boolean communicates() {
    return steps.stream().anyMatch(step -> step.benchmark() != Benchmark.STREAM);
  }

  private static List<BenchStep> steps(List<Benchmark> benchmarks, List<Long> sizes, int ranks) {
    if (benchmarks.isEmpty() && sizes.isEmpty()) {
      return OVERVIEW;
    }
    List<BenchStep> steps = new ArrayList<>();
    Stream<Benchmark> chosen =
        benchmarks.isEmpty() ? OVERVIEW.stream().map(BenchStep::benchmark) : benchmarks.stream();
    for (Benchmark benchmark : chosen.distinct().toList()) {
      List<Long> own =
          sizes.isEmpty() || !benchmark.hasSize()
              ? usualSizes(benchmark, ranks)
              : sizes.stream().filter(benchmark::takes).toList();
      if (own.isEmpty() && !benchmarks.isEmpty()) {
        String need =
            benchmark.takes(0) ? "that is a multiple of 4, for it sums floats" : "above 0";
        throw new IllegalArgumentException("--sizes: " + benchmark + " needs a size " + need);
      }
      if (benchmark == Benchmark.LINKS && own.size() > 1) {
        throw new IllegalArgumentException("--sizes: links takes one size");
      }
      own.forEach(bytes -> steps.add(new BenchStep(benchmark, bytes)));
    }
    return steps;
  }

  private static List<Long> usualSizes(Benchmark benchmark, int ranks) {
    return switch (benchmark) {
      case BARRIER, STREAM -> List.of(0L);
      case MEMORY -> List.of(4096L);
      case LINKS -> List.of(1L << 20);
      case MESSAGE_RATE -> CountList.doubling(1, 64 << 10);
      default ->
          CountList.doubling(1, benchmark.isCollective() ? 1 << 20 : 4 << 20).stream()
              .filter(benchmark::takes)
              .filter(bytes -> benchmark.buffers(bytes, ranks) <= MOST_UNASKED)
              .toList();
    };
  }
}
