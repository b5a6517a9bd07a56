package dev.weft.mpi.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Who started this process, as its environment tells. */
public record LaunchOrigin(Map<String, String> environment) {
  /** Set by the built-in launcher: the path of the job's shared memory. */
  public static final String JOB = "WEFT_JOB";

  public static final String RANK = "WEFT_RANK";
  public static final String SIZE = "WEFT_SIZE";

  /** An mpirun inside an allocation inherits Slurm's variables, so its own come first. */
  private static final List<String> SIZES =
      List.of("OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS");

  /** Launchers that set these do not say how large the job is. */
  private static final List<String> OTHER_MARKS = List.of("PMIX_RANK", "PMI_RANK", "PMI_ID");

  private static final List<String> LOCAL_RANKS =
      List.of(
          "OMPI_COMM_WORLD_LOCAL_RANK",
          "MPI_LOCALRANKID",
          "MV2_COMM_WORLD_LOCAL_RANK",
          "PALS_LOCAL_RANKID",
          "SLURM_LOCALID");

  /** Slurm numbers its batch, extern and interactive steps from here on. */
  private static final long FIRST_SPECIAL_STEP = 0xfffffff0L;

  /** The number of ranks that a site's launcher says it started, and in which variable. */
  public record Promise(String variable, int size) {}

  public boolean isBuiltinLauncher() {
    return environment.containsKey(JOB);
  }

  /** The variable that shows that a site's mpirun or srun started this process, if one did. */
  public Optional<String> siteMark() {
    if (isBuiltinLauncher()) {
      return Optional.empty();
    }
    return promise()
        .map(Promise::variable)
        .or(() -> OTHER_MARKS.stream().filter(environment::containsKey).findFirst());
  }

  public Optional<Promise> promise() {
    for (String variable : SIZES) {
      String value = environment.getOrDefault(variable, "");
      if (value.matches("[0-9]{1,9}") && !(variable.startsWith("SLURM") && isSpecialStep())) {
        return Optional.of(new Promise(variable, Integer.parseInt(value)));
      }
    }
    return Optional.empty();
  }

  /** This rank's number among those of its host, or 0 if no launcher says. */
  public int localRank() {
    return (isBuiltinLauncher() ? List.of(RANK) : LOCAL_RANKS)
        .stream()
            .map(variable -> environment.getOrDefault(variable, ""))
            .filter(value -> value.matches("[0-9]{1,9}"))
            .mapToInt(Integer::parseInt)
            .findFirst()
            .orElse(0);
  }

  private boolean isSpecialStep() {
    String step = environment.getOrDefault("SLURM_STEP_ID", "0");
    return !step.matches("[0-9]{1,10}") || Long.parseLong(step) >= FIRST_SPECIAL_STEP;
  }

  /** Says something on stderr, if the user asked to be told. */
  public void trace(String message) {
    if (!EngineSelector.VERBOSE.text(environment).equals("0")) {
      System.err.println("weft: " + message);
    }
  }
}
