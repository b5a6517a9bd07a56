package dev.weft.cluster.job;

import dev.weft.cluster.site.Allocation;
import dev.weft.cluster.site.HostList;
import dev.weft.cluster.site.LinkedLibrary;
import dev.weft.cluster.site.SiteMpi;
import dev.weft.diagnose.stack.Command;
import dev.weft.diagnose.stack.Job;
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
import org.jspecify.annotations.Nullable;

/** The MPI, the launcher and the hosts that the user's options come to. It starts no job itself. */
public final class Site {
  private final Map<String, String> environment;
  private final SiteMpi mpi;
  private final Engine engine;
  private final boolean lacksMpi;
  private final HostList hosts;
  private final @Nullable Srun srun;

  /**
   * Looks for the MPI and the allocation.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public Site(LaunchOptions options, Map<String, String> environment) {
    this.environment = environment;
    Engine asked = options.engine() != null ? options.engine() : engineIn(environment);
    boolean needsMpi = options.mpi() != null || options.srun() || !options.hosts().isEmpty();
    if (asked == Engine.BUILTIN && needsMpi) {
      throw new IllegalArgumentException(
          "the built-in engine serves this machine alone; it takes no hosts, --mpi or --launcher");
    }
    mpi = asked == Engine.BUILTIN ? new SiteMpi.Absent() : SiteMpi.find(options.mpi(), environment);
    engine = mpi instanceof SiteMpi.Absent ? Engine.BUILTIN : Engine.NATIVE;
    lacksMpi = engine == Engine.BUILTIN && asked != Engine.BUILTIN;
    if (lacksMpi && (needsMpi || asked == Engine.NATIVE)) {
      throw noMpi();
    }
    hosts =
        options.hosts().isEmpty() && engine == Engine.NATIVE
            ? Allocation.in(environment)
            : options.hosts();
    srun =
        mpi instanceof SiteMpi.Found found
                && (options.srun() || found.installation().launcher().endsWith("srun"))
            ? new Srun(found.installation(), environment)
            : null;
  }

  private static @Nullable Engine engineIn(Map<String, String> environment) {
    return switch (environment.getOrDefault("WEFT_ENGINE", "")) {
      case "builtin", "^native" -> Engine.BUILTIN;
      case "native", "^builtin" -> Engine.NATIVE;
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

  public Engine engine() {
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

  /** weft's environment, with these variables on top. */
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
    words.add("WEFT_ENGINE=" + (engine == Engine.NATIVE ? "native" : "builtin"));
    library(variables).ifPresent(library -> words.add("WEFT_MPI_LIBRARY=" + library));
    words.add(Jvm.java().toString());
    words.addAll(Jvm.QUIET);
    return words;
  }

  /** Whether the launcher may start the plan's ranks as jobs of one rank each. */
  public boolean mayScatter(Plan plan) {
    return srun != null && !srun.fits(job(plan));
  }

  /**
   * The command that starts the job.
   *
   * @throws IllegalArgumentException where the launcher is not one that weft knows
   */
  public Command command(Plan plan) {
    Job job = job(plan);
    Map<String, String> variables = new LinkedHashMap<>();
    Command command =
        switch (mpi) {
          case SiteMpi.Found found -> {
            variables.putAll(found.environment());
            yield srun != null ? srun.command(job) : found.installation().launch(job);
          }
          case SiteMpi.Absent _ -> builtin(job);
          case SiteMpi.Unrecognised(var launcher, String answer) ->
              throw new IllegalArgumentException(
                  launcher + " belongs to no MPI that weft knows; its --version " + answer);
        };
    variables.putAll(plan.exported());
    return new Command(command.words(), variables).with(command.environment());
  }

  private Job job(Plan plan) {
    Set<Job.Allowance> allowances = EnumSet.noneOf(Job.Allowance.class);
    allowances.addAll(plan.allowances());
    if (isRoot()) {
      allowances.add(Job.Allowance.ROOT);
    }
    return new Job(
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

  private static Command builtin(Job job) {
    List<String> words = new ArrayList<>(List.of(Jvm.java().toString()));
    words.addAll(Jvm.QUIET);
    words.addAll(List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
    words.addAll(List.of("-jar", Jvm.jar("mpi").toString(), "-n"));
    words.add(job.size().orElse(Runtime.getRuntime().availableProcessors()).toString());
    words.addAll(job.flags());
    words.addAll(job.program());
    return new Command(words, job.variables());
  }
}
