package dev.weft.commands.bench;

import dev.weft.commands.doctor.ProbeRun;
import dev.weft.commands.shared.results.Result;
import dev.weft.commands.shared.results.RunContext.HostState;
import dev.weft.commands.shared.results.Sample;
import dev.weft.commands.shared.results.Unit;
import dev.weft.commands.shared.testbed.ChosenComponents;
import dev.weft.commands.shared.testbed.RankOutput;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.Logs;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.host.ByteSize;
import dev.weft.diagnose.probe.MemoryBandwidth;
import dev.weft.diagnose.probe.ProbeChecks;
import dev.weft.diagnose.probe.ProbeExchange;
import dev.weft.diagnose.probe.ProbeOutput;
import dev.weft.diagnose.probe.RunProblem;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.registry.GpuPrediction;
import dev.weft.ranks.bench.BenchRanks;
import dev.weft.ranks.bench.BenchStep;
import dev.weft.ranks.bench.Benchmark;
import dev.weft.ranks.bench.PairRounds;
import dev.weft.ranks.bench.ReportedFigure;
import dev.weft.ranks.probe.GpuPresence;
import dev.weft.ranks.record.RankRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What came of one run of a {@link BenchJob}, however far it got. */
public final class BenchLaunch {
  static final double MIB = 1 << 20;

  private final BenchJob job;
  private final RankOutput output;
  private final ProbeRun probe;
  private final List<ReportedFigure> readings;
  private @Nullable List<String> layers;

  private BenchLaunch(BenchJob job, ProbeRun probe) {
    this.job = job;
    this.output = probe.output();
    this.probe = probe;
    readings = output.all(ReportedFigure.KIND).stream().map(ReportedFigure::in).toList();
  }

  static BenchLaunch of(BenchJob job, RankOutput output) {
    return new BenchLaunch(
        job,
        job.workload().communicates()
            ? ProbeRun.of(output, job.layout())
            : new ProbeRun(output, List.of(), output.problem().stream().toList()));
  }

  /** The probe with which it began. */
  ProbeRun probe() {
    return probe;
  }

  /** With a probe whose figures a repeat has improved. */
  BenchLaunch with(ProbeRun improved) {
    return new BenchLaunch(job, improved);
  }

  public BenchJob job() {
    return job;
  }

  public RankOutput output() {
    return output;
  }

  /** Whether it ended properly, with all data intact. If not, {@link #diagnosis} says why. */
  public boolean succeeded() {
    return probe.problems().isEmpty() && output.all(BenchRanks.CORRUPT).isEmpty() && !lostRecords();
  }

  /** Those of the steps that were finished. */
  public List<Sample> samples() {
    if (job.workload().has(Benchmark.MEMORY)) {
      return Footprints.sample(this).stream().toList();
    }
    if (job.workload().has(Benchmark.LINKS)) {
      return LinkSamples.of(this);
    }
    return readings.stream().map(this::sample).toList();
  }

  /** As observed between the most distant ranks. */
  public Optional<Route> transport() {
    return routeOf(probe.exchanges());
  }

  /** In MiB, the most that any rank's process held: its JVM, the buffers and MPI. */
  public double peakMemory() {
    return output.all(BenchRanks.PEAK).stream().mapToLong(r -> r.integer("bytes")).max().orElse(0)
        / MIB;
  }

  public List<HostState> hosts() {
    return CoreContention.hosts(output.all(BenchRanks.PLACE));
  }

  /** The largest share of its timed loops that a rank spent waiting for a core, in a usual step. */
  public double waited() {
    double[] shares = readings.stream().mapToDouble(ReportedFigure::waited).sorted().toArray();
    return shares.length == 0 ? 0 : shares[shares.length / 2];
  }

  /**
   * The verdict on this launch and what it printed.
   *
   * @param known the facts of the site and the settings, such as the testbed's
   * @param more what the caller saw besides
   */
  public Report diagnosis(Facts known, List<Detection> more) {
    List<Fact> facts = new ArrayList<>(probe.facts());
    facts.add(RunProblem.stateOfJob(Facts.of(probe.facts())));
    if (failedStep().isPresent()) {
      facts.removeIf(BenchLaunch::isBreakdown);
    }
    List<Detection> detections = new ArrayList<>(more);
    detections.addAll(faults());
    return Diagnosis.of(
        known.and(Facts.of(facts)), List.of(Logs.of("job output", output.text())), detections);
  }

  /** One for each host, if it ran {@code stream}. */
  List<MemoryBandwidth> memoryBandwidths() {
    return output.all(BenchRanks.HOST_TRIAD).stream()
        .map(
            host ->
                new MemoryBandwidth(
                    host.text("host"),
                    Result.rounded(host.number("bandwidth")),
                    (int) host.integer("threads"),
                    host.number("waited") > CoreContention.CALM,
                    MeasuredFacts.STREAM))
        .toList();
  }

  /** How it failed and what it printed, as facts for a snapshot; empty if it did not fail. */
  List<Fact> failure() {
    List<Fact> facts = new ArrayList<>(probe.problems());
    for (RankRecord rank : output.all(BenchRanks.CORRUPT)) {
      facts.add(
          RunProblem.of(RunProblem.Kind.CORRUPT, "", wrongData(rank))
              .on(List.of(rank.text("host"))));
    }
    if (!facts.isEmpty()) {
      facts.add(new ProbeOutput(output.text(), output.lingered(), output.evidence("")));
    }
    return facts;
  }

  private static Evidence wrongData(RankRecord rank) {
    return Evidence.of(
        "ranks", "rank %s found wrong data after %s".formatted(rank.text("rank"), name(rank)));
  }

  boolean isTimed() {
    return !readings.isEmpty();
  }

  int stepsDone() {
    return output.all(BenchRanks.STEP_DONE).size();
  }

  /** One for each step that did not fit the hosts' memory. */
  List<Detection> skipped() {
    return output.all(BenchRanks.SKIPPED).stream()
        .map(
            step ->
                "%s on %d ranks needs %s on one host"
                    .formatted(name(step), job.ranks(), ByteSize.format(step.integer("needs"))))
        .map(text -> Detection.of("bench-step-skipped", Evidence.of("ranks", text)))
        .toList();
  }

  /** If it ran on GPUs, and the MPI did not take their memory. */
  Optional<Detection> copiedThroughHost(Facts known) {
    return output.all(GpuPresence.FOUND).stream()
        .filter(rank -> !rank.flag("aware"))
        .findFirst()
        .map(rank -> Evidence.of("ranks", "the MPI on " + rank.text("host") + " is not GPU-aware"))
        .map(
            said ->
                Detection.of("bench-gpu-copied", said)
                    .fixedBy(GpuPrediction.fixes(known).toArray(Fix[]::new)));
  }

  /** The counted route, with the layers that the job named. */
  Route withLayers(Route counted) {
    if (layers == null) {
      layers =
          output.text().isEmpty()
              ? List.of()
              : ChosenComponents.addedTo(counted, output.text()).layers();
    }
    return new Route(counted.medium(), counted.devices(), layers);
  }

  /** {@code latency at 4 KiB}. */
  static String name(BenchStep step) {
    return step.benchmark()
        + (step.benchmark().hasSize() ? " at " + ByteSize.format(step.bytes()) : "");
  }

  private static String name(RankRecord record) {
    return name(BenchStep.parse(record.text("step")));
  }

  private List<Detection> faults() {
    List<Detection> faults = new ArrayList<>();
    failedStep()
        .ifPresent(
            step ->
                faults.add(
                    Detection.of("bench-step-failed", output.evidence(""))
                        .with("step", name(step))
                        .with("ranks", job.ranks())));
    for (RankRecord rank : output.all(BenchRanks.CORRUPT)) {
      faults.add(Detection.of("bench-data-wrong", wrongData(rank)).on(List.of(rank.text("host"))));
    }
    if (faults.isEmpty() && probe.problems().isEmpty() && lostRecords()) {
      faults.add(Detection.of(RunProblem.Kind.RESULTS_LOST.rule(), output.evidence("")));
    }
    return faults;
  }

  private boolean lostRecords() {
    int due = job.workload().steps().size() - output.all(BenchRanks.SKIPPED).size();
    if (job.workload().has(Benchmark.LINKS)) {
      due *= PairRounds.of(job.ranks()).stream().mapToInt(List::size).sum();
    }
    return samples().size() < due;
  }

  /** The step in which the job died or hung. Before the probe is through, it is the probe's. */
  private Optional<BenchStep> failedStep() {
    boolean stepping =
        !probe.exchanges().isEmpty()
            || (output.hosts().size() == job.layout().nodes()
                && (job.workload().has(Benchmark.MEMORY) || !job.workload().communicates()));
    return job.workload().steps().stream()
        .skip(stepsDone())
        .findFirst()
        .filter(_ -> stepping && probe.problems().stream().anyMatch(BenchLaunch::isBreakdown));
  }

  private static boolean isBreakdown(Fact fact) {
    return fact instanceof RunProblem problem
        && (problem.kind() == RunProblem.Kind.DIED || problem.kind() == RunProblem.Kind.HUNG);
  }

  private Sample sample(ReportedFigure reading) {
    Benchmark benchmark = reading.benchmark();
    Unit unit =
        switch (benchmark) {
          case BANDWIDTH, BIBANDWIDTH, STREAM -> Unit.MB_PER_SECOND;
          case MESSAGE_RATE -> Unit.MESSAGES_PER_SECOND;
          default -> Unit.MICROSECONDS;
        };
    Optional<Route> route =
        benchmark == Benchmark.STREAM
            ? Optional.empty()
            : benchmark.usesOnePair() ? routeOf(exchangesOfRankZero()) : transport();
    return new Sample(
        new Sample.Point(reading.name(), job.ranks(), reading.bytes(), unit),
        reading.value(),
        reading.extra(),
        route.orElse(null));
  }

  /** The probe pairs rank 0 with the same peer as the benchmarks of one pair do. */
  private List<ProbeExchange> exchangesOfRankZero() {
    Stream<String> home =
        output.all(BenchRanks.PLACE).stream()
            .filter(place -> place.integer("rank") == 0)
            .map(place -> place.text("host"));
    return home.flatMap(host -> probe.exchanges().stream().filter(e -> e.hosts().contains(host)))
        .toList();
  }

  private Optional<Route> routeOf(List<ProbeExchange> exchanges) {
    return ProbeChecks.weakest(exchanges).map(exchange -> withLayers(exchange.route()));
  }
}
