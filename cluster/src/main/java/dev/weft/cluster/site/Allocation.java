package dev.weft.cluster.site;

import dev.weft.diagnose.report.HostNames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The hosts that a scheduler has given to the job that weft runs in. */
public final class Allocation {
  private static final Pattern REPEATED_COUNT = Pattern.compile("(\\d{1,6})(?:\\(x(\\d{1,6})\\))?");

  private final Map<String, String> environment;

  private Allocation(Map<String, String> environment) {
    this.environment = environment;
  }

  /**
   * The hosts of a job of Slurm, PBS, LSF or Grid Engine; none outside one.
   *
   * @throws IllegalArgumentException with a message for the user, where they cannot be read
   */
  public static HostList in(Map<String, String> environment) {
    Allocation job = new Allocation(environment);
    return components(environment).stream()
        .reduce(HostList::and)
        .or(() -> job.slurm(""))
        .or(() -> job.from("PBS_NODEFILE", HostList::allocated))
        .or(() -> job.from("LSB_MCPU_HOSTS", HostList::parse))
        .or(() -> job.from("LSB_DJOB_HOSTFILE", HostList::allocated))
        .or(() -> job.from("LSB_HOSTS", HostList::parse))
        .or(() -> job.from("PE_HOSTFILE", HostList::allocated))
        .orElse(HostList.NONE);
  }

  /** The scheduler's name for the job; empty outside one. */
  public static Optional<String> jobId(Map<String, String> environment) {
    return Stream.of("SLURM_JOB_ID", "PBS_JOBID", "LSB_JOBID", "JOB_ID")
        .filter(name -> !name.equals("JOB_ID") || environment.containsKey("PE_HOSTFILE"))
        .flatMap(name -> Stream.ofNullable(environment.get(name)))
        .findFirst();
  }

  /**
   * The hosts of each component of a heterogeneous Slurm job; none for any other job. The usual
   * variables there are missing, or describe the first component alone.
   */
  public static List<HostList> components(Map<String, String> environment) {
    Allocation job = new Allocation(environment);
    return IntStream.iterate(0, group -> group + 1)
        .mapToObj(
            group -> job.slurm("_HET_GROUP_" + group).or(() -> job.slurm("_PACK_GROUP_" + group)))
        .takeWhile(Optional::isPresent)
        .map(Optional::orElseThrow)
        .toList();
  }

  private Optional<HostList> slurm(String suffix) {
    String tasks = environment.getOrDefault("SLURM_TASKS_PER_NODE" + suffix, "");
    return from("SLURM_JOB_NODELIST" + suffix, nodes -> withTasks(nodes, tasks))
        .or(() -> from("SLURM_NODELIST" + suffix, nodes -> withTasks(nodes, tasks)));
  }

  private Optional<HostList> from(String variable, Function<String, HostList> reader) {
    try {
      return Optional.ofNullable(environment.get(variable))
          .filter(value -> !value.isBlank())
          .map(reader);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "the allocation in " + variable + " is unreadable: " + e.getMessage(), e);
    }
  }

  /** The tasks of each node stand apart from the names, as {@code 2(x3),1}. */
  private static HostList withTasks(String nodes, String counts) {
    List<Integer> tasks = new ArrayList<>();
    Matcher count = REPEATED_COUNT.matcher(counts);
    while (count.find() && tasks.size() < HostNames.MOST) {
      int times = count.group(2) == null ? 1 : Integer.parseInt(count.group(2));
      tasks.addAll(Collections.nCopies(times, Integer.valueOf(count.group(1))));
    }
    Map<String, Integer> slots = new LinkedHashMap<>();
    for (String name : HostList.parse(nodes).names()) {
      slots.put(name, slots.size() < tasks.size() ? tasks.get(slots.size()) : 1);
    }
    return new HostList(slots);
  }
}
