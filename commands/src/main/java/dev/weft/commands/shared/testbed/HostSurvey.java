package dev.weft.commands.shared.testbed;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.weft.cluster.inventory.HostReport;
import dev.weft.cluster.job.JobLayout;
import dev.weft.cluster.job.JobPlan;
import dev.weft.cluster.job.Jvm;
import dev.weft.cluster.job.MissingFileCheck;
import dev.weft.cluster.job.Site;
import dev.weft.cluster.process.Chunks;
import dev.weft.cluster.site.SiteMpi;
import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.probe.ProbeOutput;
import dev.weft.diagnose.probe.RunProblem;
import dev.weft.diagnose.report.HostNames;
import dev.weft.diagnose.settings.TypedSettings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The facts of each host, from a job that the site's launcher starts and that never calls MPI.
 *
 * @param obstacles what shows that no job of weft's can run on all the hosts; empty if one can
 */
record HostSurvey(List<Host> hosts, List<Fact> obstacles) {
  static HostSurvey of(
      Site site, SiteMpi.Found mpi, List<String> names, TypedSettings with, Duration limit) {
    List<String> java = new ArrayList<>(Jvm.start());
    java.addAll(List.of("-XX:+UseSerialGC", "-Xmx256m", "-XX:TieredStopAtLevel=1"));
    java.addAll(List.of(HostReport.JVM_FLAG, "-cp", Jvm.lib() + "/*", HostReport.class.getName()));
    java.add(mpi.installation().launcher().toString());
    // Status 0, or the launcher would end the other hosts before they have reported.
    List<String> program =
        MissingFileCheck.require(List.of(Jvm.java(), Jvm.jar("cluster")), 0, java);
    JobPlan plan =
        new JobPlan(JobLayout.onePerHost(names), with, Map.of(), RankJob.ANYWHERE, program);
    RankOutput output = new RankJob(site, plan, limit).run();

    List<Host> hosts = HostReport.decode(output.text());
    String said = output.text().lines().filter(line -> !Chunks.isPart(line)).collect(joining("\n"));
    Fact messages = new ProbeOutput(said, false, output.evidence(""));
    if (MissingFileCheck.complainsIn(said)) {
      return new HostSurvey(hosts, List.of(messages));
    }
    if (!output.ending().succeeded() && hosts.size() < names.size()) {
      String reported = "; " + hosts.size() + " of " + names.size() + " hosts reported";
      RunProblem failed =
          RunProblem.of(RunProblem.Kind.NOT_LAUNCHED, "", output.evidence(reported));
      // Where none reported, one faulty host may have stopped them all.
      return new HostSurvey(
          hosts, List.of(messages, hosts.isEmpty() ? failed : failed.on(absent(names, hosts))));
    }
    return new HostSurvey(hosts, List.of());
  }

  /** The names that no host answers to, with or without a domain. */
  private static List<String> absent(List<String> names, List<Host> hosts) {
    Set<String> present = hosts.stream().map(host -> HostNames.plain(host.name())).collect(toSet());
    return names.stream().filter(name -> !present.contains(HostNames.plain(name))).toList();
  }
}
