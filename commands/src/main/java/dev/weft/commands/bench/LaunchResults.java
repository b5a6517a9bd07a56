package dev.weft.commands.bench;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.weft.commands.doctor.InterfaceComparison;
import dev.weft.commands.shared.results.BenchRun;
import dev.weft.commands.shared.results.Result;
import dev.weft.commands.shared.results.RunContext;
import dev.weft.commands.shared.results.RunContext.HostState;
import dev.weft.commands.shared.results.Sample;
import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.Logs;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.probe.ProbeOutput;
import dev.weft.diagnose.probe.Routes;
import dev.weft.diagnose.probe.RunProblem;
import dev.weft.diagnose.probe.SlowMemory;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Report;
import dev.weft.ranks.bench.Benchmark;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The launches of a run so far, and what they come to. */
final class LaunchResults {
  private final BenchRequest request;
  private final Testbed bed;
  private final String started = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
  private final List<BenchLaunch> launches = new ArrayList<>();
  private final List<Sample> samples = new ArrayList<>();
  private Facts facts;
  private @Nullable BenchRun interim;

  LaunchResults(BenchRequest request, Testbed bed) {
    this.request = request;
    this.bed = bed;
    facts = bed.facts().and(Facts.of(bed.obstacles()));
  }

  void add(BenchLaunch launch) {
    launches.add(launch);
    samples.addAll(launch.samples());
    interim = null;
  }

  /** The run as it would stand if it were interrupted now. */
  BenchRun interim() {
    if (interim == null) {
      String text = "saved after " + launches.size() + " whole launches";
      interim = judge(List.of(Detection.of("bench-incomplete", Evidence.of("weft", text))), false);
    }
    return interim;
  }

  /** With the steps of a launch that is under way, which are not judged: that would disturb it. */
  BenchRun interimWith(BenchLaunch soFar) {
    BenchRun before = interim();
    return new BenchRun(
        before.report(),
        launches.isEmpty() ? context(soFar.hosts(), false) : before.context(),
        Result.of(Stream.concat(samples.stream(), soFar.samples().stream()).toList()),
        before.memoryFits());
  }

  /** Holds the path that was measured against the hosts' other interfaces, as doctor does. */
  void compareInterfaces(Consumer<String> progress) {
    mostTelling()
        .filter(_ -> launches.stream().anyMatch(LaunchResults::timesTheNetwork))
        .ifPresent(
            launch -> {
              InterfaceComparison compared =
                  InterfaceComparison.compare(bed, launch.probe(), progress);
              launches.set(launches.indexOf(launch), launch.with(compared.run()));
              facts = facts.and(Facts.of(compared.alternatives()));
            });
  }

  private static boolean timesTheNetwork(BenchLaunch launch) {
    Workload work = launch.job().workload();
    return work.communicates() && !work.has(Benchmark.MEMORY);
  }

  BenchRun conclusion() {
    return judge(
        List.of(), bed.obstacles().isEmpty() && launches.stream().allMatch(BenchLaunch::succeeded));
  }

  private BenchRun judge(List<Detection> given, boolean complete) {
    List<Result> results = Result.of(samples);
    Optional<BenchLaunch> telling = mostTelling();
    Optional<Detection> busyLinks = CoreContention.busyLinks(launches);
    Facts known =
        facts
            .and(Facts.of(MeasuredFacts.links(results, busyLinks.isPresent())))
            .and(
                Facts.of(
                    launches.stream().flatMap(one -> one.memoryBandwidths().stream()).toList()));
    List<HostState> hosts = withTriads(telling.map(BenchLaunch::hosts).orElse(List.of()), known);
    List<MemoryGrowth> growths = growths(results);

    List<Detection> detections = new ArrayList<>(given);
    growths.forEach(growth -> detections.addAll(growth.detections()));
    CoreContention.trouble(launches).ifPresent(detections::add);
    busyLinks.ifPresent(detections::add);
    launches.stream()
        .flatMap(launch -> launch.skipped().stream())
        .distinct()
        .forEach(detections::add);
    telling.flatMap(launch -> launch.copiedThroughHost(facts)).ifPresent(detections::add);
    changeOfTransport().ifPresent(detections::add);

    Report report =
        telling
            .map(launch -> launch.diagnosis(known, detections))
            .orElseGet(
                () ->
                    Diagnosis.of(
                        facts.and(RunProblem.stateOfJob(facts)), launcherOutput(), detections));
    return new BenchRun(
        report.withSummary(BenchSummary.of(report, results, growths)),
        context(hosts, complete),
        results,
        growths.stream().map(MemoryGrowth::fit).toList());
  }

  /** What the launcher said where it could not even inspect the hosts. */
  private List<Log> launcherOutput() {
    return facts.all(ProbeOutput.class).stream()
        .map(said -> Logs.of("job output", said.text()))
        .toList();
  }

  /** One that failed, or else the largest that observed a transport. */
  private Optional<BenchLaunch> mostTelling() {
    return launches.stream()
        .max(
            comparing((BenchLaunch launch) -> !launch.succeeded())
                .thenComparing(launch -> launch.transport().isPresent())
                .thenComparingInt(launch -> launch.job().ranks()));
  }

  private List<MemoryGrowth> growths(List<Result> results) {
    return BenchSummary.only(Benchmark.MEMORY, results).stream()
        .collect(groupingBy(Result::bytes, TreeMap::new, toList()))
        .values()
        .stream()
        .filter(counts -> counts.size() > 1)
        .map(counts -> new MemoryGrowth(counts, target()))
        .toList();
  }

  private MemoryGrowth.@Nullable Target target() {
    Integer ranks = request.project();
    List<HostState> hosts = launches.stream().flatMap(launch -> launch.hosts().stream()).toList();
    if (ranks == null || hosts.isEmpty()) {
      return null;
    }
    int cpus = hosts.stream().mapToInt(HostState::cpus).max().orElseThrow();
    return new MemoryGrowth.Target(
        ranks,
        Objects.requireNonNullElse(request.ranksPerHost(), Math.clamp(cpus, 1, ranks)),
        hosts.stream().mapToDouble(HostState::memory).min().orElseThrow());
  }

  private static List<HostState> withTriads(List<HostState> hosts, Facts known) {
    Map<String, SlowMemory.AmongPeers> measured = SlowMemory.byHost(known);
    return hosts.stream()
        .map(
            host ->
                Optional.ofNullable(measured.get(host.name()))
                    .map(SlowMemory.AmongPeers::own)
                    .map(own -> new RunContext.Triad(own.bandwidth(), own.threads(), own.busy()))
                    .map(host::with)
                    .orElse(host))
        .toList();
  }

  /** A result names one transport, which is only true if all of its launches took that one. */
  private Optional<Detection> changeOfTransport() {
    return samples.stream().collect(groupingBy(Sample::point)).values().stream()
        .map(repeats -> repeats.stream().map(Sample::transport).filter(Objects::nonNull).toList())
        .filter(routes -> routes.stream().map(route -> route.medium()).distinct().count() > 1)
        .findAny()
        .map(routes -> routes.stream().map(Routes::name).collect(joining("; ")))
        .map(text -> Detection.of("bench-transport-varies", Evidence.of("launch by launch", text)));
  }

  private RunContext context(List<HostState> hosts, boolean complete) {
    Map<String, String> settings = new TreeMap<>();
    facts.settings().inForce().forEach(setting -> settings.put(setting.name(), setting.value()));
    settings.putAll(bed.settings().variables());
    return new RunContext(
        started,
        bed.site().engine().name().toLowerCase(Locale.ROOT),
        settings,
        bed.settings().flags(),
        hosts,
        complete);
  }
}
