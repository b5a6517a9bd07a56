package dev.weft.commands.bench;

import dev.weft.cluster.job.JobLayout;
import dev.weft.commands.shared.results.Result;
import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.probe.MeasuredLink;
import dev.weft.diagnose.probe.SlowMemory;
import dev.weft.diagnose.report.HostNames;
import dev.weft.ranks.bench.Benchmark;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * What {@code doctor --html} measures besides the probe: STREAM on every host, and the links
 * between them. Each takes one launch, and up to two more where something looks slow.
 */
public final class HostBenchmarks {
  private static final int MOST_LAUNCHES = 3;

  private final Testbed bed;
  private final Consumer<String> progress;
  private Facts measured = Facts.NONE;

  private HostBenchmarks(Testbed bed, Consumer<String> progress) {
    this.bed = bed;
    this.progress = progress;
  }

  /** The measurements, and what went wrong in a launch that failed. */
  public static Facts run(Testbed bed, Consumer<String> progress) {
    HostBenchmarks benchmarks = new HostBenchmarks(bed, progress);
    List<String> hosts = bed.layout().usedHosts();
    benchmarks.memory(hosts);
    if (hosts.size() > 1) {
      benchmarks.links(hosts);
    }
    return benchmarks.measured;
  }

  private void memory(List<String> all) {
    List<String> hosts = all;
    for (int launches = 0; launches < MOST_LAUNCHES; launches++) {
      progress.accept("measuring memory bandwidth" + (launches > 0 ? " again" : ""));
      BenchLaunch launch = launch(Benchmark.STREAM, hosts);
      measured = measured.and(Facts.of(launch.memoryBandwidths()));
      List<String> low =
          SlowMemory.byHost(bed.found().and(measured)).values().stream()
              .filter(SlowMemory.AmongPeers::isLow)
              .map(host -> HostNames.plain(host.own().host()))
              .toList();
      if (low.isEmpty() || !launch.succeeded()) {
        return;
      }
      List<String> named = all.stream().filter(one -> low.contains(HostNames.plain(one))).toList();
      // The launcher may know a host by an alias or an address.
      hosts = named.size() < low.size() ? all : named;
    }
  }

  private void links(List<String> hosts) {
    List<BenchLaunch> launches = new ArrayList<>();
    List<MeasuredLink> links;
    boolean doubted = false;
    do {
      progress.accept("measuring the links" + (launches.isEmpty() ? "" : " again"));
      launches.add(launch(Benchmark.LINKS, hosts));
      links =
          MeasuredFacts.links(
              Result.of(launches.stream().flatMap(one -> one.samples().stream()).toList()),
              CoreContention.busyLinks(launches).isPresent());
      doubted = doubted || links.stream().anyMatch(MeasuredLink::suspect);
    } while (doubted && launches.size() < MOST_LAUNCHES && launches.getLast().succeeded());
    measured = measured.and(Facts.of(links));
  }

  private BenchLaunch launch(Benchmark benchmark, List<String> hosts) {
    Workload work =
        Workload.of(List.of(benchmark), List.of(), hosts.size(), Workload.USUAL_STEP_TIME)
            .getFirst();
    boolean everyCore = benchmark == Benchmark.STREAM;
    BenchLaunch launch =
        new BenchJob(bed, JobLayout.onePerHost(hosts), bed.settings(), work, everyCore).run();
    measured = measured.and(Facts.of(launch.failure()));
    return launch;
  }
}
