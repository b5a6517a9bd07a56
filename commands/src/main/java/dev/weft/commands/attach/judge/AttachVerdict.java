package dev.weft.commands.attach.judge;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.weft.commands.attach.result.AttachResult;
import dev.weft.commands.attach.result.AttachResult.Host;
import dev.weft.commands.attach.result.AttachResult.Launch;
import dev.weft.commands.attach.sample.HostSample;
import dev.weft.commands.attach.sample.HostSample.Part;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.NodeCount;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.report.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** Joins the hosts' samples, and judges them. */
public final class AttachVerdict {
  private final List<SampledLaunch> launches;
  private final AttachResult attachment;

  public AttachVerdict(List<HostSample> hosts) {
    List<SampledLaunch> all =
        hosts.stream()
            .flatMap(host -> host.parts().stream())
            .collect(groupingBy(Part::launch, TreeMap::new, toList()))
            .values()
            .stream()
            .map(SampledLaunch::new)
            .toList();
    // Beside an MPI program, a step without MPI is a monitor or a copy.
    boolean mpi = all.stream().anyMatch(SampledLaunch::hasMpi);
    launches = all.stream().filter(launch -> launch.hasMpi() || !mpi).toList();
    attachment =
        new AttachResult(
            hosts.stream().mapToDouble(HostSample::seconds).max().orElse(0),
            hosts.stream().flatMap(host -> host.tools().stream()).distinct().sorted().toList(),
            hosts.stream().filter(host -> !host.parts().isEmpty()).map(HostSample::host).toList(),
            launches.stream().map(SampledLaunch::figures).toList());
  }

  public AttachResult attachment() {
    return attachment;
  }

  /**
   * The verdict.
   *
   * @param job the scheduler's id, if its every host has reported
   * @param silence about the hosts that have not
   * @param process the id that the user has named, for the commands in fixes
   */
  public Report report(Optional<String> job, Optional<Detection> silence, String process) {
    List<Detection> detections = new ArrayList<>(silence.stream().toList());
    for (SampledLaunch launch : launches) {
      detections.addAll(launch.detections(attachment.seconds(), job.isPresent()));
    }
    if (launches.isEmpty()) {
      detections.add(Detection.of("attach-no-ranks", Evidence.of("/proc", "no process is a rank")));
    }
    List<Host> hosts = attachment.hosts();
    BlockingCauses.fullMemory(hosts).forEach(detections::add);
    detections.replaceAll(it -> it.with("job", job.orElse("JOBID")).with("process", process));
    Facts facts =
        hosts.isEmpty()
            ? Facts.NONE
            : Facts.NONE.and(new NodeCount(hosts.size(), Evidence.of("/proc", "hosts with ranks")));
    Report report = Diagnosis.of(facts, List.of(), detections);
    Optional<Route> route = launches.stream().flatMap(it -> it.whole.route().stream()).findFirst();
    Report seen = route.map(report::withObserved).orElse(report);
    return seen.verdict() == Verdict.CLEAN ? seen.withSummary(progress(route)) : seen;
  }

  private String progress(Optional<Route> route) {
    double share =
        attachment.launches().stream()
            .map(Launch::mpiShare)
            .filter(Objects::nonNull)
            .mapToDouble(Double::doubleValue)
            .average()
            .orElse(0);
    if (launches.stream().allMatch(launch -> launch.whole.isStill()) && share == 0) {
      return "Every rank computes. None was seen in MPI, and no data moved.";
    }
    long percent = 5 * Math.round(20 * share);
    return "The job makes progress%s, with %s of the samples in MPI."
        .formatted(
            route.map(AttachVerdict::over).orElse(""),
            percent == 0 ? "next to none" : "about " + percent + "%");
  }

  private static String over(Route route) {
    return route.devices().isEmpty()
        ? " over shared memory"
        : " over " + route.medium() + " on " + String.join(", ", route.devices());
  }
}
