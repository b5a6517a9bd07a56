package dev.weft.measure.run;

import dev.weft.cluster.job.LaunchOptions;
import dev.weft.cluster.job.Layout;
import dev.weft.cluster.job.Plan;
import dev.weft.cluster.job.Site;
import dev.weft.cluster.process.SearchPath;
import dev.weft.cluster.site.HostList;
import dev.weft.cluster.site.LinkedLibrary;
import dev.weft.cluster.site.SiteMpi;
import dev.weft.diagnose.probe.Setback;
import dev.weft.diagnose.probe.Setback.Kind;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.stack.Command;
import dev.weft.diagnose.stack.Job.Allowance;
import dev.weft.measure.check.Checker;
import dev.weft.measure.testbed.Obstacles;
import dev.weft.measure.testbed.Testbed;
import dev.weft.measure.testbed.Testbed.Depth;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The user's program, ready to start. */
public final class Run {
  /**
   * How a run ended.
   *
   * @param status for weft to exit with
   * @param interrupted whether the user ended the job, who then needs no word on its death
   */
  public record Result(int status, Report report, boolean interrupted) {}

  private final Testbed bed;
  private final Plan plan;

  /** The program's file; null for a Java program. */
  private final @Nullable Path binary;

  /**
   * Finds the MPI, the hosts and the program, and compiles one that is Java source.
   *
   * @param dry whether to do without starting any job, even to look at the hosts for {@code --via}
   * @throws IllegalArgumentException with a message for the user
   */
  public Run(LaunchOptions options, List<String> words, boolean dry) {
    Site site = new Site(options, System.getenv());
    boolean java = JavaProgram.isMeantBy(words);
    if (site.lacksMpi() && !java) {
      throw Site.noMpi();
    }
    Layout layout = layout(options, site.hosts());
    Depth hosts = dry ? Depth.THIS_HOST : Depth.EVERY_HOST;
    bed = Testbed.open(site, options, layout, options.via() == null ? Depth.SETTINGS : hosts);

    Map<String, String> variables = bed.settings().variables();
    Set<Allowance> allowances = EnumSet.noneOf(Allowance.class);
    if (layout.hosts().isEmpty() && layout.ranks() != null && !options.srun()) {
      allowances.add(Allowance.OVERSUBSCRIBE);
    }
    List<String> program = new ArrayList<>(words);
    if (java) {
      // On one core, a JVM's compiler threads would take turns with its rank.
      allowances.add(Allowance.UNBOUND);
      program =
          JavaProgram.parse(words, site.environment(variables)).words(site, layout, variables);
      binary = null;
    } else {
      binary = locate(words.getFirst(), site.environment(variables), layout);
      if (!words.getFirst().contains("/")) {
        program.set(0, binary.toString());
      }
    }
    plan = new Plan(layout, bed.settings(), Map.of(), allowances, program);
  }

  /** Without {@code -n}: one rank on each named host, or as many as the scheduler allocated. */
  private static Layout layout(LaunchOptions options, HostList hosts) {
    Integer ranks = options.ranks();
    if (ranks != null) {
      return Layout.filling(hosts, ranks);
    }
    if (hosts.isEmpty()) {
      return new Layout(null, List.of());
    }
    return options.hosts().isEmpty()
        ? Layout.filling(hosts, hosts.eachSlot().size())
        : Layout.onePerHost(hosts.names());
  }

  /** By its path, so that each host runs the file that was checked. mpirun tries "." last too. */
  private static Path locate(String program, Map<String, String> environment, Layout layout) {
    SearchPath path = SearchPath.of(environment);
    String lack = Files.exists(Path.of(program)) ? ": it is not executable" : ": no such program";
    return path.find(program)
        .or(() -> path.find("./" + program))
        // It may lie on the local disks of the job's hosts, and not on this one's.
        .or(
            () ->
                Optional.of(Path.of(program))
                    .filter(file -> file.isAbsolute() && !layout.hosts().isEmpty()))
        .orElseThrow(() -> new IllegalArgumentException(program + lack));
  }

  public Plan plan() {
    return plan;
  }

  /** What makes it plain beforehand that the job would go wrong. */
  public Optional<Setback> refusal() {
    return foreignLibrary().or(() -> RollCall.scattered(bed, plan));
  }

  public Command command() {
    return bed.site().command(plan);
  }

  /**
   * Prepares a run under {@code --check}.
   *
   * @throws IllegalArgumentException with a message for the user, where that cannot be done
   */
  public Checker checker() {
    return new Checker(bed, plan, binary == null);
  }

  /** Runs the job on weft's own streams, unless it is plain beforehand that it would go wrong. */
  public Result start() {
    return refused().orElseGet(() -> new Execution(bed, command()).run());
  }

  /**
   * The same, under {@code --check}.
   *
   * @param onStall told where the ranks are, if all wait for long and no deadlock is proven
   */
  public Result start(Checker checker, Consumer<String> onStall) throws InterruptedException {
    Optional<Result> refused = refused();
    return refused.isPresent()
        ? refused.get()
        : new Execution(bed, checker.command()).run(checker, onStall);
  }

  private Optional<Result> refused() {
    return refusal()
        .map(setback -> Execution.judge(bed, List.of(setback), List.of(), List.of()))
        .map(report -> report.withSummary("The job was not started. " + report.summary()))
        .map(report -> new Result(1, report, false));
  }

  private Optional<Setback> foreignLibrary() {
    Map<String, String> variables = bed.settings().variables();
    Optional<LinkedLibrary> library =
        binary == null ? bed.site().library(variables) : LinkedLibrary.ofProgram(binary, variables);
    String who = binary == null ? "Java ranks" : binary.toString();
    if (bed.site().mpi() instanceof SiteMpi.Found mpi) {
      return library.flatMap(found -> Obstacles.mismatch(found, mpi, who));
    }
    return library.map(
        found ->
            Setback.of(
                Kind.FOREIGN_LIBRARY,
                "LAUNCHER",
                Evidence.of(who, found + " would be loaded under the built-in launcher")));
  }
}
