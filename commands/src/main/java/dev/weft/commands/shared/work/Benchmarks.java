package dev.weft.commands.shared.work;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.weft.cluster.job.JobLayout;
import dev.weft.cluster.job.LaunchOptions;
import dev.weft.cluster.job.Site;
import dev.weft.cluster.process.ChildExit;
import dev.weft.cluster.site.HostList;
import dev.weft.commands.bench.BenchJob;
import dev.weft.commands.bench.BenchLaunch;
import dev.weft.commands.bench.CoreContention;
import dev.weft.commands.bench.Workload;
import dev.weft.commands.shared.results.Figure;
import dev.weft.commands.shared.results.Measurement;
import dev.weft.commands.shared.results.Measurement.Failure;
import dev.weft.commands.shared.results.Result;
import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.launch.Command;
import dev.weft.ranks.bench.BenchStep;
import dev.weft.ranks.bench.Benchmark;
import dev.weft.ranks.bench.PairRounds;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Some of weft's own benchmarks. */
final class Benchmarks implements Work {
  /** Few, because each further figure widens every interval. */
  private static final List<BenchStep> OVERVIEW =
      Stream.of("latency:8", "bandwidth:1048576", "allreduce:8", "alltoall:16384")
          .map(BenchStep::parse)
          .toList();

  /** One that is sent eagerly, one near the usual eager limits, and one far above them. */
  private static final Set<Long> TYPICAL_SIZES = Set.of(8L, 16L << 10, 1L << 20);

  private static final int STREAM_LOOPS = 4;

  /** Larger messages go from buffer to buffer, and make MPI allocate no more. */
  private static final long LARGEST_FOR_MEMORY = 64 << 10;

  private final JobLayout layout;
  private final int ranks;
  private final Duration stepTime;
  private final List<Workload> parts;

  Benchmarks(WorkRequest request, LaunchOptions options) {
    HostList hosts = new Site(options, System.getenv()).hosts();
    ranks = requireNonNullElse(options.ranks(), Math.max(2, hosts.names().size()));
    layout = BenchJob.spread(ranks, hosts);
    stepTime = requireNonNullElse(request.stepTime(), Workload.USUAL_STEP_TIME);
    List<Benchmark> named = request.benchmarks();
    if (named.contains(Benchmark.LINKS) && (layout.nodes() < 2 || ranks != layout.nodes())) {
      throw new IllegalArgumentException(
          "links runs one rank on each of two hosts or more: name them with --hosts, without -n");
    }
    List<Benchmark> chosen =
        named.isEmpty() ? OVERVIEW.stream().map(BenchStep::benchmark).toList() : named;
    if (!request.sizes().isEmpty() && chosen.stream().noneMatch(Benchmark::hasSize)) {
      throw new IllegalArgumentException("--sizes: barrier and stream have no message size");
    }
    parts =
        Workload.of(chosen, request.sizes(), ranks, stepTime).stream()
            .map(part -> request.sizes().isEmpty() ? typical(part, named.isEmpty()) : part)
            .map(part -> part.in(request.memory()))
            .toList();
  }

  private Workload typical(Workload all, boolean overview) {
    List<BenchStep> some =
        all.steps().stream()
            .filter(
                step ->
                    overview
                        ? OVERVIEW.contains(step)
                        : !step.benchmark().hasSize() || TYPICAL_SIZES.contains(step.bytes()))
            .toList();
    return some.isEmpty() ? all : new Workload(some, stepTime);
  }

  private Stream<BenchStep> steps() {
    return parts.stream().flatMap(part -> part.steps().stream());
  }

  @Override
  public String description() {
    return steps().map(BenchStep::toString).collect(joining(" "));
  }

  @Override
  public JobLayout layout() {
    return layout;
  }

  @Override
  public int parts() {
    return parts.size();
  }

  @Override
  public int figures() {
    return steps()
        .mapToInt(
            step ->
                switch (step.benchmark()) {
                  case STREAM -> STREAM_LOOPS;
                  case LINKS -> PairRounds.of(ranks).stream().mapToInt(List::size).sum();
                  default -> 1;
                })
        .sum();
  }

  @Override
  public boolean mayCommunicate() {
    return parts.stream().anyMatch(Workload::communicates);
  }

  @Override
  public boolean mayCall(String collectives) {
    return steps()
        .map(step -> step.benchmark() == Benchmark.MEMORY ? Benchmark.ALLTOALLV : step.benchmark())
        .anyMatch(one -> one.isCollective() && one.toString().matches(collectives));
  }

  @Override
  public List<Command> commands(Testbed bed) {
    return parts.stream().map(part -> job(bed, part).command()).toList();
  }

  @Override
  public WorkLaunch launch(Testbed bed, int part) {
    if (!bed.obstacles().isEmpty()) {
      return WorkLaunch.refused(Facts.of(bed.obstacles()));
    }
    BenchLaunch launch = job(bed, parts.get(part)).run();
    return new WorkLaunch(measurement(launch), known -> launch.diagnosis(known, List.of()));
  }

  private static Measurement measurement(BenchLaunch launch) {
    double seconds = WorkLaunch.seconds(launch.output().elapsed());
    if (!launch.succeeded()) {
      boolean hung = launch.output().ending() instanceof ChildExit.TimedOut;
      return Measurement.ofFailure(hung ? Failure.HUNG : Failure.FAILED, seconds);
    }
    return new Measurement(
        seconds,
        null,
        launch.samples().stream().map(Figure::of).toList(),
        launch.transport().orElse(null),
        null,
        Result.rounded(launch.peakMemory()),
        CoreContention.trouble(List.of(launch)).isPresent());
  }

  @Override
  public Optional<Double> memory(Testbed bed, WorkLaunch launched) {
    long bytes =
        Math.min(LARGEST_FOR_MEMORY, steps().mapToLong(BenchStep::bytes).max().orElseThrow());
    Workload memory = new Workload(List.of(new BenchStep(Benchmark.MEMORY, bytes)), stepTime);
    return job(bed, memory).run().samples().stream()
        .map(sample -> Result.rounded(requireNonNull(sample.extra().get("peak"))))
        .findFirst();
  }

  private static BenchJob job(Testbed bed, Workload workload) {
    return new BenchJob(bed, bed.layout(), bed.settings(), workload);
  }
}
