package dev.weft.commands.shared.testbed;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.log.Line;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.settings.JobReader;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.diagnose.stack.Stack;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The components that an MPI chose, which no counter shows: it is asked to name them. */
public final class ChosenComponents {
  /** Some MPIs print a line for each pair of ranks. */
  private static final int MOST_RANKS = 32;

  private ChosenComponents() {}

  /** The settings, with those that make the MPI name its layers unless the user has set them. */
  public static TypedSettings verboseVariables(TypedSettings settings, Facts facts, int ranks) {
    Map<String, String> asking =
        new LinkedHashMap<>(MpiStacks.of(facts).map(Stack::verboseVariables).orElse(Map.of()));
    asking.keySet().removeIf(name -> ranks > MOST_RANKS || facts.settings().get(name).isPresent());
    return new TypedSettings(asking, List.of()).and(settings);
  }

  /** The counted route, with the layers that a job's output names. */
  public static Route addedTo(Route counted, String output) {
    List<Line> lines = Line.of("output", output);
    Facts read = Facts.of(new JobReader().read(lines));
    return new Route(
        counted.medium(), counted.devices(), read.observed().map(Route::layers).orElse(List.of()));
  }
}
