package dev.weft.commands.doctor;

import dev.weft.cluster.job.JobLayout;
import dev.weft.cluster.job.LaunchOptions;
import dev.weft.cluster.job.Site;
import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.commands.shared.testbed.Testbed.Depth;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.Logs;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.probe.ProbeChecks;
import dev.weft.diagnose.probe.ProbeExchange;
import dev.weft.diagnose.probe.ProbeOutput;
import dev.weft.diagnose.probe.Routes;
import dev.weft.diagnose.probe.RunProblem;
import dev.weft.diagnose.probe.RunProblem.Kind;
import dev.weft.diagnose.probe.SurveyedHosts;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.HostNames;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.stack.TransportSelection;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Examines a site's MPI. All that it learns becomes a fact first, and is judged from those alone.
 */
public final class Doctor {
  /** How far to go. */
  public enum Scope {
    INSPECT,
    PROBE,
    FIX
  }

  private final LaunchOptions options;
  private final Site site;
  private final JobLayout layout;
  private final Consumer<String> progress;

  /**
   * Finds the MPI and the hosts.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public Doctor(LaunchOptions options, Consumer<String> progress) {
    this.options = options;
    this.progress = progress;
    site = new Site(options, System.getenv());
    List<String> hosts = site.hosts().names();
    int ranks = Objects.requireNonNullElse(options.ranks(), Math.max(2, hosts.size()));
    if (ranks < 2) {
      throw new IllegalArgumentException("-n " + ranks + ": the probe needs two ranks or more");
    }
    layout = new JobLayout(ranks, hosts);
  }

  /** The command that would start the probe. */
  public Command probeCommand() {
    Depth depth = options.via() == null ? Depth.SETTINGS : Depth.THIS_HOST;
    return new Prober(Testbed.open(site, options, layout, depth)).job(layout).command();
  }

  /**
   * Inspects, probes and judges.
   *
   * @param benchmarks measures each host and link once the probe has got through; null for none
   */
  public DoctorResult examine(Scope scope, @Nullable Function<Testbed, Facts> benchmarks) {
    String hosts = layout.hosts().isEmpty() ? "this host" : HostNames.brief(layout.usedHosts(), 50);
    progress.accept("inspecting " + hosts);
    Testbed bed = Testbed.open(site, options, layout, Depth.EVERY_HOST);
    Facts facts = bed.facts().and(Facts.of(bed.obstacles()));
    if (benchmarks != null) {
      String now = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
      facts = facts.and(new SurveyedHosts(layout.usedHosts(), now, Evidence.of("hosts", hosts)));
    }
    if (site.lacksMpi()) {
      facts =
          facts.and(
              RunProblem.of(Kind.NO_MPI, "", Evidence.of("PATH", "holds no mpirun or mpiexec")));
    }
    if (!bed.obstacles().isEmpty()) {
      return judge(facts);
    }
    if (scope == Scope.INSPECT) {
      return judge(withForeseenFailure(facts));
    }
    progress.accept("running the probe");
    Prober prober = new Prober(bed);
    InterfaceComparison compared =
        InterfaceComparison.compare(bed, prober, prober.asItIs(layout), progress);
    facts = facts.and(Facts.of(compared.run().facts())).and(Facts.of(compared.alternatives()));
    if (compared.run().result().isPresent()) {
      facts = facts.and(Facts.of(prober.onGpus().stream().toList()));
      if (benchmarks != null) {
        facts = facts.and(benchmarks.apply(bed));
      }
    }
    DoctorResult result = judge(withUnreadHosts(facts, compared.run()));
    return scope == Scope.FIX && result.report().verdict() != Verdict.CLEAN
        ? new FixSearch(bed, prober, result, progress).fix()
        : result;
  }

  private static Facts withForeseenFailure(Facts facts) {
    return MpiStacks.select(facts).outcome() instanceof TransportSelection.Fails(String reason)
        ? facts.and(RunProblem.of(Kind.FAILURE_PREDICTED, "", Evidence.of("model", reason)))
        : facts;
  }

  private static Facts withUnreadHosts(Facts facts, ProbeRun run) {
    Set<String> unread = new TreeSet<>(run.output().hosts());
    facts.hosts().forEach(host -> unread.remove(host.name()));
    Evidence silence = Evidence.of("inventory", "no whole record came back");
    return unread.isEmpty()
        ? facts
        : facts.and(RunProblem.of(Kind.HOSTS_UNREAD, "", silence).on(unread));
  }

  /** The verdict on facts, whether they are fresh or come from a snapshot. */
  public static DoctorResult judge(Facts facts) {
    List<Log> output =
        facts.find(ProbeOutput.class).map(said -> Logs.of("probe output", said.text())).stream()
            .toList();
    Report report = Diagnosis.of(facts.and(RunProblem.stateOfJob(facts)), output, List.of());
    return new DoctorResult(
        report.verdict() == Verdict.CLEAN ? report.withSummary(allClear(facts)) : report,
        facts,
        null);
  }

  private static String allClear(Facts facts) {
    return ProbeChecks.weakest(facts.all(ProbeExchange.class))
        .map(
            exchange ->
                "Messages go through %s, and no check found a fault."
                    .formatted(Routes.name(exchange.route())))
        .orElse("No check of the hosts and settings found a fault; no probe was run.");
  }
}
