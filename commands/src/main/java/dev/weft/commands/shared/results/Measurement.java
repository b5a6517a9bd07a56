package dev.weft.commands.shared.results;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.weft.diagnose.report.Route;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What came of one launch in a comparison.
 *
 * @param seconds how long it took
 * @param figures none if it failed
 * @param transportSource null for a benchmark
 * @param peakMemory in MiB: the most that any rank's process held
 * @param crowded whether the ranks had to share their cores
 */
public record Measurement(
    double seconds,
    @Nullable Failure failure,
    List<Figure> figures,
    @Nullable Route transport,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable TransportSource transportSource,
    @Nullable Double peakMemory,
    boolean crowded) {

  /** How a launch went wrong. */
  public enum Failure {
    /** It ended by itself, with an error or without its figures. */
    FAILED,
    /** It had to be stopped. */
    HUNG;

    @JsonValue
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public Measurement {
    figures = List.copyOf(figures);
  }

  public static Measurement ofFailure(Failure failure, double seconds) {
    return new Measurement(seconds, failure, List.of(), null, null, null, false);
  }

  public Measurement withFigures(List<Figure> others) {
    return new Measurement(
        seconds, failure, others, transport, transportSource, peakMemory, crowded);
  }

  public boolean succeeded() {
    return failure == null;
  }
}
