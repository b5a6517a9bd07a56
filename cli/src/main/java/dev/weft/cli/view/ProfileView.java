package dev.weft.cli.view;

import static dev.weft.diagnose.report.Wording.count;
import static dev.weft.diagnose.report.Wording.percent;
import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.summingLong;

import dev.weft.commands.bench.FigureFormat;
import dev.weft.commands.profile.Profile;
import dev.weft.commands.profile.Profile.Call;
import dev.weft.commands.profile.Profile.Rank;
import dev.weft.commands.profile.verdict.ProfileVerdict;
import dev.weft.commands.shared.usage.HostUsage;
import dev.weft.commands.shared.usage.HostUsage.Counter;
import dev.weft.commands.shared.usage.HostUsage.Network;
import dev.weft.commands.shared.usage.HostUsage.RankProcess;
import dev.weft.diagnose.host.ByteSize;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.report.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code profile} prints beneath a job's output. */
public final class ProfileView {
  private static final int MOST_CALLS = 8;

  /** A call or a device with a lower share than this is left out. */
  private static final double NOTABLE = 0.01;

  private final Profile profile;

  public ProfileView(Profile profile) {
    this.profile = profile;
  }

  /** Who has ended the job needs no word on its death. */
  public void afterJob(TerminalText page, Report report, boolean interrupted) {
    page.line("--- weft ---");
    verdict(page, report, interrupted);
    page.table("", overview(report));
    calls(page);
  }

  /** Each a label and a text. */
  List<List<String>> overview(Report report) {
    List<List<String>> rows = new ArrayList<>();
    if (!profile.ranks().isEmpty()) {
      rows.add(List.of("Job", job()));
      rows.add(List.of("In MPI", inMpi()));
    }
    Profile.Efficiency efficiency = profile.efficiency();
    if (efficiency != null) {
      rows.add(
          List.of(
              "Efficiency",
              "%s = load balance %s x communication %s"
                  .formatted(
                      percent(efficiency.parallel()),
                      percent(efficiency.loadBalance()),
                      percent(efficiency.communication()))));
    }
    List<RankProcess> processes = profile.processes();
    if (!processes.isEmpty()) {
      rows.add(List.of("Network", network(report.transport().observed())));
      rows.add(List.of("Memory", memory(processes)));
      rows.add(List.of("Cores", cores(processes)));
    }
    return rows;
  }

  /** What went wrong with the job or its profile, then the costliest cause, then the others. */
  private static void verdict(TerminalText page, Report report, boolean interrupted) {
    List<Finding> costs = report.findings().stream().filter(ProfileVerdict::raised).toList();
    Optional<Finding> trouble =
        report.findings().stream()
            .filter(one -> !interrupted && !costs.contains(one))
            .filter(one -> costs.isEmpty() || one.severity().isWorseThan(Verdict.HARMLESS))
            .findFirst();
    if (report.findings().isEmpty() && !interrupted) {
      page.verdict(report.verdict(), report.summary());
      page.blank();
    }
    for (Finding finding : Stream.concat(trouble.stream(), costs.stream().limit(1)).toList()) {
      page.verdict(finding.severity(), finding.title() + ".");
      new ReportView(page).inShort(finding);
      if (!costs.contains(finding)) {
        page.blank();
      }
    }
    if (costs.size() > 1) {
      page.paragraph(
          "Also: ", costs.stream().skip(1).map(one -> one.title() + ".").collect(joining(" ")));
    }
    if (!costs.isEmpty()) {
      page.blank();
    }
  }

  private String job() {
    return "%s s with %s on %s, after %s s in MPI_Init%s"
        .formatted(
            seconds(profile.seconds()),
            count(profile.size(), "rank"),
            count(profile.hosts().size(), "host"),
            seconds(profile.startSeconds()),
            profile.complete() ? "" : "; not every rank was seen to reach MPI_Finalize");
  }

  private String inMpi() {
    List<Rank> ranks = profile.ranks();
    String all = percent(share(ranks.stream().mapToDouble(Rank::mpiSeconds).sum(), rankSeconds()));
    Rank least = Collections.min(ranks, comparingDouble(ProfileView::mpiShare));
    Rank most = Collections.max(ranks, comparingDouble(ProfileView::mpiShare));
    if (percent(mpiShare(least)).equals(percent(mpiShare(most)))) {
      return all + " of the time, on every rank";
    }
    return "%s of the time; from %s on rank %d to %s on rank %d"
        .formatted(
            all, percent(mpiShare(least)), least.rank(), percent(mpiShare(most)), most.rank());
  }

  /** Both ends count each byte. */
  private String network(@Nullable Route route) {
    Medium medium = route == null ? Medium.UNKNOWN : route.medium();
    if (medium == Medium.SHM) {
      return "shared memory";
    }
    Counter counter =
        switch (medium) {
          case TCP -> Counter.SOCKETS;
          case RDMA -> Counter.RDMA;
          default -> Counter.INTERFACE;
        };
    Map<String, Long> bytes =
        profile.hosts().stream()
            .flatMap(host -> host.networks().stream())
            .filter(one -> one.counter() == counter)
            .collect(groupingBy(Network::device, TreeMap::new, summingLong(Network::bytes)));
    long all = bytes.values().stream().mapToLong(Long::longValue).sum();
    String devices =
        bytes.entrySet().stream()
            .filter(one -> one.getValue() > 0 && one.getValue() >= NOTABLE * all)
            .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
            .map(one -> ByteSize.format(one.getValue() / 2) + " on " + one.getKey())
            .collect(joining(", "));
    String whose = counter == Counter.SOCKETS ? "" : ", by counters that other jobs move too";
    return medium + (devices.isEmpty() ? "" : ": " + devices + whose);
  }

  private String memory(List<RankProcess> processes) {
    RankProcess largest = Collections.max(processes, comparingDouble(RankProcess::peakMiB));
    HostUsage fullest = Collections.max(profile.hosts(), comparingDouble(HostUsage::peakMiB));
    String mpi =
        profile.ranks().stream()
            .max(comparingDouble(Rank::mpiMiB))
            .map(
                rank ->
                    "; MPI added " + FigureFormat.ofMib(rank.mpiMiB()) + " to rank " + rank.rank())
            .orElse("");
    return "up to %s on %s and %s on %s%s"
        .formatted(
            FigureFormat.ofMib(largest.peakMiB()),
            largest.name(),
            FigureFormat.ofMib(fullest.peakMiB()),
            fullest.name(),
            mpi);
  }

  private String cores(List<RankProcess> processes) {
    RankProcess worst = Collections.max(processes, comparingDouble(RankProcess::waitOfAThread));
    return "%s of %s idle; %s waited longest for one, %s s"
        .formatted(
            Wording.number(
                profile.hosts().stream().mapToLong(host -> host.idleCpus().count()).sum()),
            count(profile.hosts().stream().mapToInt(host -> host.cpus().size()).sum(), "CPU"),
            worst.name(),
            seconds(worst.waitOfAThread()));
  }

  void calls(TerminalText page) {
    double all = profile.calls().stream().mapToDouble(Call::seconds).sum();
    List<List<String>> rows = new ArrayList<>();
    profile.calls().stream()
        .filter(call -> share(call.seconds(), all) >= NOTABLE)
        .limit(MOST_CALLS)
        .forEach(
            call ->
                rows.add(
                    List.of(
                        percent(share(call.seconds(), rankSeconds())),
                        Wording.number(call.count()),
                        call.bytes() == 0 ? "" : ByteSize.format(call.bytes()),
                        call.location().toString())));
    if (!rows.isEmpty()) {
      rows.addFirst(List.of("Time", "Calls", "Bytes", "Where"));
      page.blank();
      page.table("", rows);
    }
  }

  private double rankSeconds() {
    return profile.ranks().stream().mapToDouble(Rank::seconds).sum();
  }

  private static double mpiShare(Rank rank) {
    return share(rank.mpiSeconds(), rank.seconds());
  }

  private static double share(double part, double whole) {
    return whole > 0 ? part / whole : 0;
  }

  private static String seconds(double seconds) {
    return seconds < 0.01 ? "under 0.01" : FigureFormat.of(seconds);
  }
}
