package dev.weft.measure.run;

import dev.weft.cluster.job.LaunchOptions;
import dev.weft.cluster.job.Layout;
import dev.weft.cluster.job.Plan;
import dev.weft.cluster.job.Site;
import dev.weft.cluster.process.Child;
import dev.weft.cluster.process.Ending;
import dev.weft.cluster.process.Limits;
import dev.weft.cluster.process.SearchPath;
import dev.weft.cluster.process.SignalRelay;
import dev.weft.cluster.site.HostList;
import dev.weft.cluster.site.LinkedLibrary;
import dev.weft.cluster.site.SiteMpi;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.Logs;
import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.LogSink;
import dev.weft.diagnose.probe.Setback;
import dev.weft.diagnose.probe.Setback.Kind;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.stack.Command;
import dev.weft.diagnose.stack.Job.Allowance;
import dev.weft.measure.testbed.Testbed;
import dev.weft.measure.testbed.Testbed.Depth;
import java.io.FileDescriptor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The user's program, ready to start. */
public final class Run {
  private static final int TIMED_OUT = 124;
  private static final int NOT_STARTED = 127;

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

  /** Runs the job on weft's own streams, unless it is plain beforehand that it would go wrong. */
  public Result start() {
    Command command = command();
    Optional<Setback> refusal = refusal();
    if (refusal.isPresent()) {
      Report report = judge(List.of(refusal.get()), List.of());
      return new Result(
          1, report.withSummary("The job was not started. " + report.summary()), false);
    }
    Duration timeout = bed.options().timeout();
    Limits limits = timeout == null ? Limits.NONE : Limits.NONE.withTime(timeout);
    Child child = new Child(command, limits).inheritInput();
    SignalRelay signals = new SignalRelay(child);
    LogSink log = Logs.sink("job output");
    // What a launcher prints about an end that was asked for would read as a failure.
    BooleanSupplier undisturbed = () -> !child.isBeingStopped() && !signals.interrupted();
    Ending ending;
    try (Passage out = new Passage(FileDescriptor.out, log, undisturbed);
        Passage err = new Passage(FileDescriptor.err, log, undisturbed)) {
      ending = child.run(out, err);
    }
    Report report = judge(setback(ending, command).stream().toList(), List.of(log.finish()));
    return new Result(status(ending, report), report, signals.interrupted());
  }

  private Optional<Setback> foreignLibrary() {
    Map<String, String> variables = bed.settings().variables();
    Optional<LinkedLibrary> library =
        binary == null ? bed.site().library(variables) : LinkedLibrary.ofProgram(binary, variables);
    String who = binary == null ? "Java ranks" : binary.toString();
    if (bed.site().mpi() instanceof SiteMpi.Found mpi) {
      return library.flatMap(found -> Testbed.mismatch(found, mpi, who));
    }
    return library.map(
        found ->
            Setback.of(
                Kind.FOREIGN_LIBRARY,
                "LAUNCHER",
                Evidence.of(who, found + " would be loaded under the built-in launcher")));
  }

  private static Optional<Setback> setback(Ending ending, Command command) {
    String launcher = String.valueOf(Path.of(command.words().getFirst()).getFileName());
    Evidence how = Evidence.of(launcher, ending.describe());
    Kind kind = ending instanceof Ending.TimedOut ? Kind.TIMED_OUT : Kind.EXIT_STATUS;
    return ending.succeeded()
        ? Optional.empty()
        : Optional.of(Setback.of(kind, ending.describe(), how));
  }

  /** Hosts are the doctor's to judge. Here they were looked at only to steer. */
  private Report judge(List<? extends Fact> setbacks, List<Log> logs) {
    Facts facts = new Facts(bed.facts().facts(), List.of()).and(Facts.of(setbacks));
    return Diagnosis.of(facts, logs, List.of());
  }

  private static int status(Ending ending, Report report) {
    return switch (ending) {
      case Ending.Exited(int status) -> status == 0 && RollCall.showsScattered(report) ? 1 : status;
      case Ending.TimedOut _ -> TIMED_OUT;
      case Ending.NotStarted _ -> NOT_STARTED;
      case Ending.Flooded _, Ending.Dismissed _ -> 1;
    };
  }
}
