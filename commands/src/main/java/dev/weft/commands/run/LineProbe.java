package dev.weft.commands.run;

import dev.weft.cluster.job.JobLayout;
import dev.weft.cluster.job.JobPlan;
import dev.weft.cluster.job.LaunchOptions;
import dev.weft.cluster.job.LineOptions;
import dev.weft.cluster.job.Placement;
import dev.weft.cluster.job.Site;
import dev.weft.cluster.process.Child;
import dev.weft.cluster.process.ChildLimits;
import dev.weft.cluster.process.ChildOutput;
import dev.weft.cluster.site.ThisHost;
import dev.weft.diagnose.launch.LauncherOption.Meaning;
import dev.weft.diagnose.report.HostNames;
import dev.weft.diagnose.settings.LaunchLine;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Takes the user's own launch line in place of a program. */
public final class LineProbe {
  private static final String MARK = "weft-rank-on:";
  private static final Pattern ANSWER = Pattern.compile(MARK + "([\\w.-]+):");
  private static final List<String> SAY_HOST =
      List.of("/bin/sh", "-c", "echo " + MARK + "$(uname -n):");
  private static final ChildLimits LIMITS = new ChildLimits(Duration.ofSeconds(90), 256 << 20);

  private LineProbe() {}

  /**
   * The options under which these words run, be they a launch line or a program.
   *
   * @param ask whether to start the line once with a command that prints each rank's host. Only the
   *     launcher knows what its rank files, mappings and defaults come to.
   * @throws IllegalArgumentException with a message for the user
   */
  public static LaunchOptions adopt(
      LaunchOptions wefts, Placement placement, List<String> words, boolean ask) {
    LaunchOptions options = LineOptions.of(wefts, placement, words, System.getenv());
    LaunchOptions.Given given = options.given();
    // Outside an allocation, each srun waits in the queue and gets other hosts.
    if (given == null || !ask || (options.srun() && System.getenv("SLURM_JOB_ID") == null)) {
      return options;
    }
    List<String> hosts = hostOfEachRank(options, given);
    if (hosts.isEmpty()) {
      // The job itself will fail the same way, and its verdict say why.
      return options;
    }
    boolean here = options.hosts().isEmpty() && hosts.stream().allMatch(ThisHost::is);
    JobLayout seen =
        new JobLayout(hosts.size(), here ? List.of() : asNamed(hosts, options.hosts().names()));
    return options.withLine(new LaunchOptions.Given(given.line(), seen));
  }

  private static List<String> hostOfEachRank(LaunchOptions options, LaunchOptions.Given given) {
    LaunchLine quiet =
        given
            .line()
            .withoutWrappers()
            .without(Meaning.STREAMS)
            .without("multi-prog", "pty", "prolog", "epilog", "task-prolog", "task-epilog")
            .without("bcast", "preload-binary", "gtool", "gtoolfile", "aps", "trace", "check_mpi");
    Site site =
        new Site(options.withLine(new LaunchOptions.Given(quiet, given.layout())), System.getenv());
    JobPlan plan =
        new JobPlan(given.layout(), options.with(), Map.of(), Set.of(), quiet.programs(), true);
    ChildOutput output = Child.capture(site.command(plan.around(_ -> SAY_HOST)), LIMITS);
    return output.ending().succeeded()
        ? ANSWER.matcher(output.out()).results().map(found -> found.group(1)).sorted().toList()
        : List.of();
  }

  /** A host may call itself otherwise than the name by which the launcher reaches it. */
  private static List<String> asNamed(List<String> hosts, List<String> names) {
    Map<String, String> known = new HashMap<>();
    names.forEach(name -> known.putIfAbsent(HostNames.plain(name), name));
    List<String> own = hosts.stream().map(HostNames::plain).distinct().toList();
    Deque<String> unclaimed =
        new ArrayDeque<>(
            names.stream().filter(name -> !own.contains(HostNames.plain(name))).toList());
    // Launchers take hosts in the order given, and which alias is whose does not matter.
    own.forEach(host -> known.computeIfAbsent(host, _ -> unclaimed.poll()));
    return hosts.stream().map(host -> known.getOrDefault(HostNames.plain(host), host)).toList();
  }
}
