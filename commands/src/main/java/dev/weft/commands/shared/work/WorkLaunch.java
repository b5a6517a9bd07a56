package dev.weft.commands.shared.work;

import dev.weft.commands.shared.results.Measurement;
import dev.weft.commands.shared.results.Measurement.Failure;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.probe.RunProblem;
import dev.weft.diagnose.report.Report;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/**
 * One launch of a {@link Work}.
 *
 * @param diagnosis from the facts of the site and the settings, the verdict on what it printed
 */
public record WorkLaunch(Measurement result, Function<Facts, Report> diagnosis) {
  /** For a job that it is plain beforehand would go wrong, such as by a {@link RunProblem}. */
  static WorkLaunch refused(Facts reasons) {
    return new WorkLaunch(
        Measurement.ofFailure(Failure.FAILED, 0),
        known -> Diagnosis.of(known.and(reasons), List.of(), List.of()));
  }

  static double seconds(Duration time) {
    return time.toMillis() / 1e3;
  }
}
