package dev.weft.diagnose.probe;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.stack.registry.GpuPrediction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of handing the MPI buffers on a GPU.
 *
 * @param aware whether the running MPI said on every rank that it takes them; null if not asked
 * @param hosts where data was wrong or a GPU was missing; else all that took part
 */
public record GpuExchange(
    Outcome outcome, @Nullable Boolean aware, List<String> hosts, Evidence source) implements Fact {
  /** The rule for an MPI that crashed or hung. */
  public static final String FAILED = "gpu-probe-failed";

  public GpuExchange {
    hosts = List.copyOf(hosts);
  }

  /** The names are stored in snapshots. */
  public enum Outcome {
    INTACT,
    CORRUPT,
    CRASHED,
    HUNG,
    /** The job did not get as far as to send any. */
    UNTESTED
  }

  List<Detection> detections(Facts facts) {
    return switch (outcome) {
      case INTACT, UNTESTED -> List.of();
      case CORRUPT -> List.of(Detection.of("gpu-probe-corrupt", source).on(hosts));
      case CRASHED, HUNG ->
          List.of(
              Detection.of(FAILED, source)
                  .with("fails", outcome == Outcome.HUNG ? "hangs" : "crashes")
                  .fixedBy(GpuPrediction.fixes(facts).toArray(Fix[]::new)));
    };
  }
}
