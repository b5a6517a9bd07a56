package dev.weft.commands.attach.find;

import dev.weft.commands.shared.usage.OwnProcess;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** What the processes of one run of a launcher have in common on every host. */
public final class LaunchName {
  /** In the command line of a daemon, and of the ssh or srun that starts it. */
  private static final Pattern OPEN_MPI =
      Pattern.compile("ess_base_(?:jobid|nspace) \"?([^\\s\"]+)");

  private static final Pattern HYDRA = Pattern.compile("pmi_proxy\"? --control-port (\\S+)");

  private LaunchName() {}

  /** Of a step, as {@code 4242.0}. */
  public static String ofSlurm(String step) {
    return "Slurm step " + step;
  }

  /** Takes a process and its ancestors. */
  static Optional<String> of(List<OwnProcess> lineage) {
    Map<String, String> own = lineage.getFirst().environment();
    Optional<String> namespace =
        value(own, "PMIX_NAMESPACE").or(() -> value(own, "OMPI_MCA_ess_base_jobid"));
    return value(own, "WEFT_JOB")
        .map(job -> "weft " + job)
        .or(
            () ->
                namespace
                    .filter(_ -> own.containsKey("OMPI_COMM_WORLD_RANK"))
                    .map(LaunchName::ofOpenMpi))
        .or(() -> value(own, "I_MPI_HYDRA_UUID").map(id -> "Intel MPI " + id))
        .or(() -> argument(lineage, HYDRA).map(port -> "Hydra " + port))
        .or(() -> argument(lineage, OPEN_MPI).map(LaunchName::ofOpenMpi))
        .or(() -> value(own, "PALS_APID").map(id -> "PALS " + id))
        .or(() -> step(own))
        .or(() -> namespace.map(name -> "PMIx " + name));
  }

  /** Daemons, ranks and spawned ranks differ in the low bits of a number, or behind an at sign. */
  private static String ofOpenMpi(String job) {
    return "Open MPI "
        + (job.matches("\\d{1,18}") ? Long.parseLong(job) >> 16 : job.replaceFirst("@\\d+$", ""));
  }

  /** The batch script and salloc's shell have no step, or one with a number of ten digits. */
  private static Optional<String> step(Map<String, String> environment) {
    return value(environment, "SLURM_STEP_ID")
        .filter(step -> step.matches("\\d{1,9}"))
        .map(step -> ofSlurm(environment.get("SLURM_JOB_ID") + "." + step));
  }

  private static Optional<String> argument(List<OwnProcess> lineage, Pattern pattern) {
    return lineage.stream()
        .flatMap(one -> pattern.matcher(String.join(" ", one.commandLine())).results())
        .map(found -> found.group(1))
        .findFirst();
  }

  private static Optional<String> value(Map<String, String> environment, String name) {
    return Optional.ofNullable(environment.get(name));
  }
}
