package dev.weft.commands.shared.results;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Route;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One side of a comparison, over all its launches.
 *
 * @param settings as they were typed; empty for the defaults
 * @param stack null for the built-in engine
 * @param ranks null in a file that does not say, like the nodes
 * @param transport as observed; null where nothing was
 * @param transportSource null for a benchmark
 * @param inert whether all that sets it apart from the first arm is known to be ignored
 * @param launches with those that failed or hung
 * @param peakMemory in MiB: the most that any rank's process held in any launch
 */
public record Arm(
    String settings,
    Report.@Nullable Stack stack,
    @Nullable Integer ranks,
    @Nullable Integer nodes,
    @Nullable Route transport,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable TransportSource transportSource,
    boolean inert,
    int launches,
    int failed,
    int hung,
    @Nullable Double peakMemory,
    List<Figure> medians) {

  public Arm {
    medians = List.copyOf(medians);
  }

  public static String label(String settings) {
    return settings.isBlank() ? "the defaults" : settings.strip();
  }

  /** {@code failed in 2 and hung in 1 of 7 launches}, unless all went well. */
  public Optional<String> mishaps() {
    String some =
        (failed > 0 ? "failed in " + failed : "")
            + (failed > 0 && hung > 0 ? " and " : "")
            + (hung > 0 ? "hung in " + hung : "");
    return Optional.of(some + " of " + launches + (launches == 1 ? " launch" : " launches"))
        .filter(_ -> !some.isEmpty());
  }
}
