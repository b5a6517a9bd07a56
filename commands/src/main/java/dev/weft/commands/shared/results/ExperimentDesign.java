package dev.weft.commands.shared.results;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is fixed before the first launch of a comparison, and must stay so if it is resumed.
 *
 * @param work the benchmarks with their sizes, or the program with its metric
 * @param arms the settings of each, as they were typed
 * @param shared the options that all arms have
 * @param margin as a fraction
 * @param planned the launches of each arm from which the looks follow
 * @param fingerprint stands for the values that are hidden in the file; null where it needs none
 */
public record ExperimentDesign(
    String work,
    List<String> arms,
    String shared,
    int ranks,
    int nodes,
    double margin,
    int planned,
    long seed,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String fingerprint) {
  public ExperimentDesign {
    arms = List.copyOf(arms);
  }

  public ExperimentDesign(
      String work,
      List<String> arms,
      String shared,
      int ranks,
      int nodes,
      double margin,
      int planned,
      long seed) {
    this(work, arms, shared, ranks, nodes, margin, planned, seed, null);
  }
}
