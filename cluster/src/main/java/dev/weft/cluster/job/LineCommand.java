package dev.weft.cluster.job;

import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.launch.JobRequest;
import dev.weft.diagnose.launch.LauncherOption.Meaning;
import dev.weft.diagnose.settings.LaunchLine;
import dev.weft.diagnose.settings.TypedSettings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The user's launch line as a command. It gains what takes weft's settings to the ranks, and loses
 * only what those replace.
 *
 * @param launch how the MPI's own launcher is told of variables
 */
record LineCommand(LaunchLine line, Function<JobRequest, Command> launch) {
  private static final String SLURM_EXPORTS = "SLURM_EXPORT_ENV";

  /** With these, Hydra no longer hands its whole environment to the ranks. */
  private static final String[] HYDRA_FILTERS = {
    "genvnone", "envnone", "genvlist", "envlist", "genvexcl", "envexcl"
  };

  /** The job carries the settings; the programs take the place of the line's own. */
  Command of(JobRequest job, List<List<String>> programs) {
    if (line.clearsEnvironment() && !job.variables().isEmpty()) {
      throw new IllegalArgumentException(
          "env -i in the launch line would drop weft's settings; put it before weft instead");
    }
    List<String> words = new ArrayList<>();
    Map<String, String> environment = new LinkedHashMap<>();
    boolean untouched =
        job.variables().isEmpty() && job.flags().isEmpty() && programs.equals(line.programs());
    LaunchLine rest = untouched ? line : yielding(job);
    words.addAll(rest.head());
    for (int part = 0; part < (untouched ? 1 : programs.size()); part++) {
      List<String> flags = new ArrayList<>(part == 0 || line.isSrun() ? job.flags() : List.of());
      flags.addAll(untouched ? line.typed() : flags(rest, part, job));
      List<String> program = untouched ? List.of() : programs.get(part);
      if (part > 0) {
        words.add(":");
      }
      boolean needsLeave = part == 0 && !line.has("allow-run-as-root");
      Command command = part(job, needsLeave ? job.allowances() : Set.of(), flags, program);
      command.words().stream().skip(1).forEach(words::add);
      environment.putAll(command.environment());
    }
    return new Command(words, environment);
  }

  /**
   * What a job of weft's own needs of the line, to reach the same hosts under the same settings.
   */
  List<String> flagsFor(JobRequest job) {
    return yielding(job).forOtherJobs().flags(0);
  }

  /**
   * A launcher may add a variable of its own to those of the job, such as a list of their names.
   */
  private LaunchLine yielding(JobRequest job) {
    Map<String, String> set = part(job, Set.of(), List.of(), List.of()).environment();
    return line.yieldingTo(new TypedSettings(set, job.flags()));
  }

  private Command part(
      JobRequest job,
      Set<JobRequest.Allowance> allowances,
      List<String> flags,
      List<String> program) {
    return launch.apply(
        new JobRequest(
            null, List.of(), job.variables(), flags, allowances, job.inherited(), program));
  }

  private static List<String> flags(LaunchLine line, int part, JobRequest job) {
    List<String> flags = new ArrayList<>(line.flags(part));
    if (line.has(HYDRA_FILTERS)) {
      job.variables().forEach((name, value) -> flags.addAll(List.of("-env", name, value)));
    }
    if (!line.isSrun() || job.variables().isEmpty() || job.hasFlag("export")) {
      return flags;
    }
    // The last --export counts, and a component without one takes that of the one before it.
    List<String> lists = line.upTo(part).values(Meaning.EXPORT);
    String list = lists.isEmpty() ? job.variable(SLURM_EXPORTS).orElse("ALL") : lists.getLast();
    if (list.equalsIgnoreCase("ALL")) {
      return flags;
    }
    List<String> others = new ArrayList<>(line.without(Meaning.EXPORT).flags(part));
    others.add("--export=" + exporting(list, job.variables().keySet()));
    return others;
  }

  /** A bare name takes its value from srun's environment, where it may hold commas. */
  private static String exporting(String list, Set<String> names) {
    Stream<String> kept =
        Stream.of(list.split(",(?=(?:[^\"']*[\"'][^\"']*[\"'])*[^\"']*$)", -1))
            .filter(entry -> !entry.matches("(?i)NONE|NIL"))
            .filter(entry -> !names.contains(entry.split("=", 2)[0]));
    return Stream.concat(kept, names.stream()).collect(Collectors.joining(","));
  }
}
