package dev.weft.commands.run;

import dev.weft.cluster.job.JobLayout;
import dev.weft.cluster.job.JobPlan;
import dev.weft.cluster.job.LaunchOptions;
import dev.weft.cluster.job.Site;
import dev.weft.cluster.process.SearchPath;
import dev.weft.cluster.site.HostList;
import dev.weft.cluster.site.LinkedLibrary;
import dev.weft.cluster.site.SiteMpi;
import dev.weft.commands.check.Suppressions;
import dev.weft.commands.profile.ProfileRun;
import dev.weft.commands.shared.record.RecordedJob;
import dev.weft.commands.shared.testbed.LaunchObstacles;
import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.commands.shared.testbed.Testbed.Depth;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.launch.JobRequest.Allowance;
import dev.weft.diagnose.launch.LauncherOption.Meaning;
import dev.weft.diagnose.probe.RunProblem;
import dev.weft.diagnose.probe.RunProblem.Kind;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Quote;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.settings.LaunchLine;
import dev.weft.diagnose.settings.NestedLaunch;
import dev.weft.mpi.record.RecordLayout.Purpose;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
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

  /** The same of a profiled job, with what was collected; null if it was not started. */
  public record Profiled(Result result, @Nullable ProfileRun run) {}

  private final Testbed bed;
  private final JobPlan plan;

  /** The files of the programs that are not Java, as far as this host has them. */
  private final List<Path> binaries = new ArrayList<>();

  private boolean java = true;

  /**
   * Finds the MPI, the hosts and the program, and compiles one that is Java source.
   *
   * @param options from {@link LineProbe#adopt}, where the words may be a launch line
   * @param dry whether to do without starting any job, even to look at the hosts for {@code --via}
   * @throws IllegalArgumentException with a message for the user
   */
  public Run(LaunchOptions options, List<String> words, boolean dry) {
    Site site = new Site(options, System.getenv());
    if (site.lacksMpi() && !JavaProgram.isMeantBy(words)) {
      throw Site.noMpi();
    }
    LaunchOptions.Given given = options.given();
    JobLayout layout = given == null ? layout(options, site.hosts()) : given.layout();
    Depth hosts = dry ? Depth.THIS_HOST : Depth.EVERY_HOST;
    bed = Testbed.open(site, options, layout, options.via() == null ? Depth.SETTINGS : hosts);
    plan = given == null ? planFor(words) : planFor(given.line());
  }

  private JobPlan planFor(List<String> words) {
    JobLayout layout = bed.layout();
    Set<Allowance> allowances = EnumSet.noneOf(Allowance.class);
    if (layout.hosts().isEmpty() && layout.ranks() != null && !bed.site().usesSrun()) {
      allowances.add(Allowance.OVERSUBSCRIBE);
    }
    List<String> program = new ArrayList<>(words);
    if (JavaProgram.isMeantBy(words)) {
      // On one core, a JVM's compiler threads would take turns with its rank.
      allowances.add(Allowance.UNBOUND);
      program = inJvm(words);
    } else {
      java = false;
      binaries.add(locate(words.getFirst(), environment(), layout));
      if (!Objects.equals(layout.ranks(), 1)) {
        NestedLaunch.in(words, binaries.getFirst()).ifPresent(Run::refuseNested);
      }
      if (!words.getFirst().contains("/")) {
        program.set(0, binaries.getFirst().toString());
      }
    }
    return new JobPlan(layout, bed.settings(), Map.of(), allowances, program);
  }

  private static void refuseNested(String call) {
    throw new IllegalArgumentException(
        "each rank would start a job of its own, by %s; give weft that launch line itself"
            .formatted(Quote.of(call)));
  }

  /** A launcher cannot start a source file or a jar. All else is the user's word, even java. */
  private JobPlan planFor(LaunchLine line) {
    List<List<String>> programs = new ArrayList<>();
    for (List<String> words : line.programs()) {
      String name = words.isEmpty() ? "java" : words.getFirst();
      programs.add(name.matches(".*\\.(java|jar)") ? inJvm(words) : words);
      if (!name.matches("(.*[./])?java|.*\\.jar")) {
        java = false;
        SearchPath.of(environment())
            .find(name)
            .or(() -> inFolderOf(line, name))
            .ifPresent(binaries::add);
      }
    }
    return new JobPlan(bed.layout(), bed.settings(), Map.of(), Set.of(), programs, true);
  }

  private static Optional<Path> inFolderOf(LaunchLine line, String name) {
    Stream<String> folders = Stream.concat(line.values(Meaning.FOLDER).stream(), Stream.of(""));
    return new SearchPath(folders.map(Path::of).toList()).find(name);
  }

  private List<String> inJvm(List<String> words) {
    return JavaProgram.parse(words, environment())
        .words(bed.site(), bed.layout(), bed.settings().variables());
  }

  private Map<String, String> environment() {
    return bed.site().environment(bed.settings().variables());
  }

  /** Without {@code -n}, a rank for each slot. A host that states none has one. */
  private static JobLayout layout(LaunchOptions options, HostList hosts) {
    Integer ranks = options.ranks();
    return ranks == null && hosts.isEmpty()
        ? new JobLayout(null, List.of())
        : JobLayout.filling(hosts, ranks == null ? hosts.eachSlot().size() : ranks);
  }

  /** By its path, so that each host runs the file that was checked. mpirun tries "." last too. */
  private static Path locate(String program, Map<String, String> environment, JobLayout layout) {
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

  public JobPlan plan() {
    return plan;
  }

  /** What makes it plain beforehand that the job would go wrong. */
  public Optional<RunProblem> refusal() {
    Optional<RunProblem> foreign = foreignLibrary();
    if (!plan.byLine() || !bed.site().usesSrun()) {
      return foreign.or(() -> WorldSizeCheck.scattered(bed, plan));
    }
    // srun starts any MPI's program, and any other. But weft can speak only for the MPI it found.
    if (foreign.isPresent()) {
      return foreign.filter(_ -> bed.options().via() != null);
    }
    boolean usesMpi =
        java
            || binaries.stream()
                .anyMatch(one -> LinkedLibrary.ofProgram(one, variables()).isPresent());
    return usesMpi && bed.site().mpi() instanceof SiteMpi.Found
        ? WorldSizeCheck.scattered(bed, plan)
        : Optional.empty();
  }

  /**
   * The plan, fit for {@link JobPlan#around}; empty where the launch line does not name its
   * programs. A wrapper looks for its program on the PATH alone, and a launcher in its working
   * folder too.
   */
  public Optional<JobPlan> wrappable() {
    LaunchLine line = bed.options().line().orElse(null);
    if (line == null || line.hidesPrograms()) {
      return line == null ? Optional.of(plan) : Optional.empty();
    }
    return Optional.of(
        plan.around(
            words -> {
              List<String> program = new ArrayList<>(words);
              String name = words.getFirst();
              if (!name.contains("/") && SearchPath.of(environment()).find(name).isEmpty()) {
                inFolderOf(line, name).ifPresent(file -> program.set(0, file.toString()));
              }
              return program;
            }));
  }

  public Command command() {
    return bed.site().command(plan);
  }

  /**
   * Prepares a run under {@code --check}.
   *
   * @throws IllegalArgumentException with a message for the user, where that cannot be done
   */
  public RecordedJob checked() {
    return RecordedJob.of(bed, wrappable(), Purpose.CHECK, java);
  }

  /** The same for {@code profile}. */
  public RecordedJob profiled() {
    return RecordedJob.of(bed, wrappable(), Purpose.PROFILE, java);
  }

  /** Runs the job on weft's own streams, unless it is plain beforehand that it would go wrong. */
  public Result start() {
    return refused().orElseGet(() -> new JobExecution(bed, command()).run());
  }

  /**
   * The same, under {@code --check}.
   *
   * @param onStall told where the ranks are, if all wait for long and no deadlock is proven
   */
  public Result check(RecordedJob job, Suppressions known, Consumer<String> onStall)
      throws InterruptedException {
    Optional<Result> refused = refused();
    return refused.isPresent()
        ? refused.get()
        : new JobExecution(bed, job.command()).check(job, known, onStall);
  }

  /** The same, for a profile of the command that the user gave. */
  public Profiled profile(RecordedJob job, List<String> command, Consumer<String> progress)
      throws InterruptedException {
    return profile(new JobExecution(bed, job.command()), job, command, progress);
  }

  /** The same for one of several jobs, each of which reads weft's input from its start. */
  public Profiled profileInSeries(RecordedJob job, List<String> command, Consumer<String> progress)
      throws InterruptedException {
    return profile(new JobExecution(bed, job.command()).repeatingInput(), job, command, progress);
  }

  private Profiled profile(
      JobExecution execution, RecordedJob job, List<String> command, Consumer<String> progress)
      throws InterruptedException {
    Optional<Result> refused = refused();
    return refused.isPresent()
        ? new Profiled(refused.get(), null)
        : execution.profile(job, command, progress);
  }

  private Optional<Result> refused() {
    return refusal()
        .map(problem -> JobExecution.judge(bed, List.of(problem), List.of(), List.of()))
        .map(report -> report.withSummary("The job was not started. " + report.summary()))
        .map(report -> new Result(1, report, false));
  }

  private Optional<RunProblem> foreignLibrary() {
    Map<String, String> variables = variables();
    if (!java) {
      return binaries.stream()
          .flatMap(
              binary ->
                  LinkedLibrary.ofProgram(binary, variables)
                      .flatMap(library -> mismatch(library, binary.toString()))
                      .stream())
          .findFirst();
    }
    return bed.site().library(variables).flatMap(library -> mismatch(library, "Java ranks"));
  }

  private Map<String, String> variables() {
    return bed.settings().over(bed.options().line().map(LaunchLine::variables).orElse(Map.of()));
  }

  private Optional<RunProblem> mismatch(LinkedLibrary library, String who) {
    if (bed.site().mpi() instanceof SiteMpi.Found mpi) {
      return LaunchObstacles.mismatch(library, mpi, who);
    }
    Evidence builtin = Evidence.of(who, library + " would be loaded under the built-in launcher");
    return plan.byLine()
        ? Optional.empty()
        : Optional.of(RunProblem.of(Kind.FOREIGN_LIBRARY, "LAUNCHER", builtin));
  }
}
