package dev.weft.measure.results;

import java.util.List;

/**
 * What is fixed before the first launch of a comparison, and must stay so if it is resumed.
 *
 * @param work the benchmarks with their sizes, or the program with its metric
 * @param arms the settings of each, as they were typed
 * @param shared the options that all arms have
 * @param margin as a fraction
 * @param planned the launches of each arm from which the looks follow
 */
public record Design(
    String work,
    List<String> arms,
    String shared,
    int ranks,
    int nodes,
    double margin,
    int planned,
    long seed) {
  public Design {
    arms = List.copyOf(arms);
  }
}
