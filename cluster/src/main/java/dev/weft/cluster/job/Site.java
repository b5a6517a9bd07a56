package dev.weft.cluster.job;

import dev.weft.cluster.site.Allocation;
import dev.weft.cluster.site.HostList;
import dev.weft.cluster.site.LinkedLibrary;
import dev.weft.cluster.site.SiteMpi;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.launch.JobRequest;
import dev.weft.diagnose.settings.LaunchLine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The MPI, the launcher and the hosts that the user's options come to. It starts no job itself. */
public final class Site {
  private final Map<String, String> environment;
  private final Optional<LaunchLine> line;
  private final SiteMpi mpi;
  private final EngineChoice engine;
  private final boolean lacksMpi;
  private final HostList hosts;
  private final @Nullable Srun srun;

  /**
   * Looks for the MPI and the allocation.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public Site(LaunchOptions options, Map<String, String> environment) {
    line = options.line();
    this.environment = new HashMap<>(environment);
    line.ifPresent(own -> this.environment.putAll(own.variables()));
    EngineChoice asked =
        options.engine() != null || line.isPresent() ? options.engine() : engineIn(environment);
    boolean needsMpi =
        options.mpi() != null || options.srun() || !options.hosts().isEmpty() || line.isPresent();
    if (asked == EngineChoice.BUILTIN && needsMpi) {
      throw new IllegalArgumentException(
          "the built-in engine serves this machine alone; it takes no hosts, --mpi, --launcher or"
              + " launch line");
    }
    mpi = asked == EngineChoice.BUILTIN ? new SiteMpi.Absent() : mpiOf(options, environment);
    engine =
        mpi instanceof SiteMpi.Absent && line.isEmpty()
            ? EngineChoice.BUILTIN
            : EngineChoice.NATIVE;
    lacksMpi = engine == EngineChoice.BUILTIN && asked != EngineChoice.BUILTIN;
    if (lacksMpi && (needsMpi || asked == EngineChoice.NATIVE)) {
      throw noMpi();
    }
    hosts =
        options.hosts().isEmpty() && engine == EngineChoice.NATIVE
            ? Allocation.in(environment).and(options.hosts())
            : options.hosts();
    if (hosts.isEmpty() && !options.hosts().excluded().isEmpty()) {
      throw new IllegalArgumentException("no host is left besides those that ^ excludes");
    }
    boolean bySrun =
        line.map(LaunchLine::isSrun)
            .orElse(
                mpi instanceof SiteMpi.Found found
                    && (options.srun()
                        || found.installation().launcher().endsWith("srun")
                        || leavesFirstComponent(hosts, environment)));
    srun = bySrun ? new Srun(mpi, line, environment) : null;
  }

  private static SiteMpi mpiOf(LaunchOptions options, Map<String, String> environment) {
    String launcher =
        options.line().filter(own -> !own.isSrun()).map(LaunchLine::launcher).orElse(null);
    if (launcher == null) {
      return SiteMpi.find(options.mpi(), environment);
    }
    SiteMpi own = SiteMpi.find(launcher, environment);
    if (options.mpi() != null
        && !(SiteMpi.find(options.mpi(), environment) instanceof SiteMpi.Found named
            && own instanceof SiteMpi.Found found
            && named.library().equals(found.library())
            && named.installation().prefix().equals(found.installation().prefix()))) {
      throw new IllegalArgumentException(
          "--mpi %s contradicts the launch line, which calls %s"
              .formatted(options.mpi(), launcher));
    }
    return own;
  }

  /** In a heterogeneous Slurm job, an MPI's own launcher reaches the first component alone. */
  private static boolean leavesFirstComponent(HostList hosts, Map<String, String> environment) {
    List<HostList> components = Allocation.components(environment);
    return !components.isEmpty()
        && !components.getFirst().slots().keySet().containsAll(hosts.names());
  }

  private static @Nullable EngineChoice engineIn(Map<String, String> environment) {
    return switch (environment.getOrDefault("WEFT_ENGINE", "")) {
      case "builtin", "^native" -> EngineChoice.BUILTIN;
      case "native", "^builtin" -> EngineChoice.NATIVE;
      default -> null;
    };
  }

  /** For what cannot be done without an MPI. */
  public static IllegalArgumentException noMpi() {
    return new IllegalArgumentException(
        "found no mpirun on the PATH; load an MPI's module, or name its launcher with --mpi");
  }

  /** {@link SiteMpi.Absent} for the built-in engine. */
  public SiteMpi mpi() {
    return mpi;
  }

  public EngineChoice engine() {
    return engine;
  }

  /** Whether the built-in engine only stands in for an MPI that was not found. */
  public boolean lacksMpi() {
    return lacksMpi;
  }

  /** Those that were named or allocated; none where ranks start on this host. */
  public HostList hosts() {
    return hosts;
  }

  /** weft's environment and the launch line's variables, with these variables on top. */
  public Map<String, String> environment(Map<String, String> variables) {
    Map<String, String> all = new HashMap<>(environment);
    all.putAll(variables);
    return all;
  }

  /** The MPI library that Java ranks load under these variables. */
  public Optional<LinkedLibrary> library(Map<String, String> variables) {
    return mpi instanceof SiteMpi.Found found
        ? LinkedLibrary.forRanks(found, environment(variables))
        : Optional.empty();
  }

  /** The words that start a rank's JVM on this site's engine, up to the JVM's options. */
  public List<String> java(Map<String, String> variables) {
    List<String> words = new ArrayList<>(List.of("/usr/bin/env"));
    // These are meant for all ranks, and Open MPI would pass them to those on this host only.
    for (String name : List.of("WEFT_SAFEGUARDS", "WEFT_GPU_AWARE")) {
      Optional.ofNullable(environment(variables).get(name))
          .ifPresent(value -> words.add(name + "=" + value));
    }
    words.add("WEFT_ENGINE=" + (engine == EngineChoice.NATIVE ? "native" : "builtin"));
    library(variables).ifPresent(library -> words.add("WEFT_MPI_LIBRARY=" + library));
    words.addAll(Jvm.start());
    return words;
  }

  public boolean usesSrun() {
    return srun != null;
  }

  /** The fields of the host file, such as {@code binding}, that the launcher cannot be told. */
  public Set<String> unreadHostFields() {
    if (srun == null && mpi instanceof SiteMpi.Found found) {
      return new HostFields(hosts, found.installation()).unread();
    }
    // srun has no use for ssh's port.
    return hosts.fields().values().stream()
        .flatMap(fields -> fields.keySet().stream())
        .filter(name -> !name.equals("port"))
        .collect(Collectors.toSet());
  }

  /** Whether the launcher may start the plan's ranks as jobs of one rank each. */
  public boolean mayScatter(JobPlan plan) {
    return srun != null && !srun.fits(job(plan));
  }

  /**
   * The command that starts the job.
   *
   * @throws IllegalArgumentException where the launcher is not one that weft knows
   */
  public Command command(JobPlan plan) {
    JobRequest job = job(plan);
    Map<String, String> variables = new LinkedHashMap<>();
    Command command;
    if (plan.byLine()) {
      command = new LineCommand(line.orElseThrow(), this::forward).of(job, plan.programs());
    } else {
      if (mpi instanceof SiteMpi.Found found) {
        variables.putAll(found.environment());
      }
      line.ifPresent(own -> variables.putAll(own.isSrun() ? own.variables() : own.assignments()));
      command = launch(line.map(own -> beside(own, job)).orElse(job));
    }
    variables.putAll(plan.exported());
    return new Command(command.words(), variables).with(command.environment());
  }

  /** Only the options and variables with which the launcher puts ranks there. */
  Command placing(JobLayout layout) {
    JobRequest job =
        new JobRequest(
            layout.ranks(), layout.hosts(), Map.of(), List.of(), Set.of(), environment, List.of());
    if (srun == null) {
      Command command = launch(job);
      return new Command(command.words().stream().skip(1).toList(), command.environment());
    }
    List<List<String>> steps = srun.placing(job);
    if (steps.size() > 1) {
      throw new IllegalArgumentException(
          "these hosts lie in several components of the allocation; name them in the launch line");
    }
    return new Command(steps.getFirst(), Map.of());
  }

  private Command launch(JobRequest job) {
    if (srun != null) {
      return srun.command(job);
    }
    return switch (mpi) {
      case SiteMpi.Found found -> new HostFields(hosts, found.installation()).launch(job);
      case SiteMpi.Absent _ -> builtin(job);
      case SiteMpi.Unrecognised(var launcher, String answer) ->
          throw new IllegalArgumentException(
              launcher + " belongs to no MPI that weft knows; its --version " + answer);
    };
  }

  /** A part of the user's line. Even an unknown launcher can run one that needs nothing added. */
  private Command forward(JobRequest job) {
    if (srun == null && (mpi instanceof SiteMpi.Found || !job.variables().isEmpty())) {
      return launch(job);
    }
    List<String> words = new ArrayList<>(List.of(line.orElseThrow().launcher()));
    words.addAll(job.flags());
    words.addAll(job.program());
    return new Command(words, job.variables());
  }

  /** A job of weft's own gets to the hosts as the user's line does. */
  private JobRequest beside(LaunchLine own, JobRequest job) {
    List<String> flags = new ArrayList<>(new LineCommand(own, this::forward).flagsFor(job));
    flags.addAll(job.flags());
    return new JobRequest(
        job.ranks(),
        job.hosts(),
        job.variables(),
        flags,
        job.allowances(),
        job.inherited(),
        job.program());
  }

  private JobRequest job(JobPlan plan) {
    Set<JobRequest.Allowance> allowances = EnumSet.noneOf(JobRequest.Allowance.class);
    allowances.addAll(plan.allowances());
    if (isRoot()) {
      allowances.add(JobRequest.Allowance.ROOT);
    }
    return new JobRequest(
        plan.layout().ranks(),
        plan.layout().hosts(),
        plan.settings().variables(),
        plan.settings().flags(),
        allowances,
        environment(plan.exported()),
        plan.program());
  }

  /** By number: in a container, user 0 may have any name or none. */
  private static boolean isRoot() {
    try {
      return Files.getAttribute(Path.of("/proc/self"), "unix:uid").equals(0);
    } catch (IOException _) {
      return "root".equals(System.getProperty("user.name"));
    }
  }

  private static Command builtin(JobRequest job) {
    List<String> words = new ArrayList<>(List.of(Jvm.java().toString()));
    words.addAll(Jvm.QUIET);
    words.addAll(List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
    words.addAll(Jvm.libraryCache());
    words.addAll(List.of("-jar", Jvm.jar("mpi").toString(), "-n"));
    words.add(job.size().orElse(Runtime.getRuntime().availableProcessors()).toString());
    words.addAll(job.flags());
    words.addAll(job.program());
    return new Command(words, job.variables());
  }
}
