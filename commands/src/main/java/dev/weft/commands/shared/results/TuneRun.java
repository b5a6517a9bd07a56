package dev.weft.commands.shared.results;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.stack.Tuning.ParameterFile;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Everything that {@code weft tune} has to say.
 *
 * @param anyFigure whether any launch succeeded
 */
public record TuneRun(Report report, Body body, boolean anyFigure) implements SavedOutcome {
  /**
   * The fields beside the report's.
   *
   * @param arms the defaults and the leader in the fresh launches; none where nothing led
   * @param tried in the order of the search
   * @param skipped the collectives that take too little of a program's time to try their
   *     algorithms; null in a file that does not say
   * @param seconds how much of the budget was used
   * @param complete false where the search was still going on; null in a file that does not say
   */
  public record Body(
      Best best,
      List<Arm> arms,
      List<Comparison> comparisons,
      List<Candidate> tried,
      @Nullable List<String> skipped,
      String work,
      double margin,
      double seconds,
      @Nullable Boolean complete) {}

  /**
   * What to run with.
   *
   * @param env exported, these suffice for a plain launcher; the user's own are among them
   * @param changed false where the defaults stand
   * @param memory in MiB for a rank, where a limit was given
   */
  public record Best(
      Map<String, String> env,
      boolean changed,
      @Nullable ParameterFile parameterFile,
      @Nullable Double memory) {}

  /**
   * One choice of one knob, on top of the settings that led at the time.
   *
   * @param gain how many times as good as those it looked, from too few launches to rely on
   * @param note why it failed, or how much memory it took
   */
  public record Candidate(
      String knob,
      Map<String, String> env,
      Fate fate,
      int launches,
      @Nullable Double gain,
      @Nullable String note) {}

  /** What became of a candidate. */
  public enum Fate {
    /** It took the lead, though a later one may have taken that over. */
    LED,
    /** It did not look better. */
    DROPPED,
    FAILED,
    OVER_MEMORY,
    /** The budget ended before it was decided. */
    UNFINISHED,
    /** It was among the leader's settings, and did not contribute. */
    REMOVED;

    @JsonValue
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  public static TuneRun in(ResultFile file) throws IOException {
    return new TuneRun(file.as(Report.class), file.as(Body.class), true);
  }

  @Override
  public OutputFile.Extent extent() {
    return OutputFile.Extent.of(anyFigure, !Boolean.FALSE.equals(body.complete));
  }

  @Override
  public String json() {
    return ResultFile.json(report, body);
  }
}
