package dev.weft.diagnose.launch;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How srun starts one MPI's ranks.
 *
 * @param name the value of {@code --mpi}
 * @param variables what the ranks need besides
 */
public record SlurmPlugin(String name, Map<String, String> variables) {
  public SlurmPlugin {
    variables = Map.copyOf(variables);
  }

  /** The first of the wanted plugins that Slurm offers. */
  public static Optional<SlurmPlugin> firstOf(List<String> offered, String... wanted) {
    return Stream.of(wanted)
        .filter(offered::contains)
        .findFirst()
        .map(name -> new SlurmPlugin(name, Map.of()));
  }
}
