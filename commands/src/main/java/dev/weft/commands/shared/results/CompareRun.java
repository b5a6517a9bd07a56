package dev.weft.commands.shared.results;

import dev.weft.diagnose.report.Report;
import java.io.IOException;
import java.util.List;

/** Everything that {@code weft compare} has to say, and all that it needs to resume. */
public record CompareRun(Report report, Body body) implements SavedOutcome {
  /**
   * The fields beside the report's.
   *
   * @param complete false where launches were still to come
   * @param launches in the order in which they ran
   */
  public record Body(
      List<Arm> arms,
      List<Comparison> comparisons,
      ExperimentDesign design,
      boolean complete,
      List<Trial> launches) {}

  public static CompareRun in(ResultFile file) throws IOException {
    return new CompareRun(file.as(Report.class), file.as(Body.class));
  }

  @Override
  public OutputFile.Extent extent() {
    return OutputFile.Extent.of(
        body.launches.stream().anyMatch(trial -> trial.result().succeeded()),
        body.complete && !body.comparisons.isEmpty());
  }

  @Override
  public String json() {
    return ResultFile.json(report, body);
  }
}
