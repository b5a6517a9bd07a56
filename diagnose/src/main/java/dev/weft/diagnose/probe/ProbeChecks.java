package dev.weft.diagnose.probe;

import dev.weft.diagnose.detect.Check;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Every check of what a probe found. They are silent on facts that no probe was part of. */
public final class ProbeChecks {
  private ProbeChecks() {}

  public static List<Check> all() {
    return List.of(
        new RunProblemCheck(),
        new RouteCheck(),
        new FabricCheck(),
        new SpeedCheck(),
        new GpuCheck(),
        new SlowLinks(),
        new SlowMemory(),
        new UnmeasuredHosts());
  }

  /** The exchange that sets a job's pace: the slowest on the worst medium. */
  public static Optional<ProbeExchange> weakest(List<ProbeExchange> exchanges) {
    return exchanges.stream()
        .min(
            Comparator.comparingInt(
                    (ProbeExchange exchange) ->
                        Routes.WORST_FIRST.indexOf(exchange.route().medium()))
                .thenComparingDouble(ProbeExchange::bandwidth));
  }

  /** Raises the rule of an exchange of GPU memory that went wrong. */
  private static final class GpuCheck implements Check {
    @Override
    public List<Detection> inspect(Facts facts) {
      return facts.find(GpuExchange.class).map(gpu -> gpu.detections(facts)).orElse(List.of());
    }
  }

  /** Raises the rule of each problem. */
  private static final class RunProblemCheck implements Check {
    @Override
    public List<Detection> inspect(Facts facts) {
      return facts.all(RunProblem.class).stream().map(RunProblem::detection).toList();
    }
  }
}
