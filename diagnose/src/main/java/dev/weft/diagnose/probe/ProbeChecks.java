package dev.weft.diagnose.probe;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.rules.Check;
import dev.weft.diagnose.rules.Sighting;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Every check of what a probe found. They are silent on facts that no probe was part of. */
public final class ProbeChecks {
  private ProbeChecks() {}

  public static List<Check> all() {
    return List.of(
        new SetbackCheck(), new RouteCheck(), new FabricCheck(), new SpeedCheck(), new GpuCheck());
  }

  /** The exchange that sets a job's pace: the slowest on the worst medium. */
  public static Optional<Exchange> weakest(List<Exchange> exchanges) {
    return exchanges.stream()
        .min(
            Comparator.comparingInt(
                    (Exchange exchange) -> Routes.WORST_FIRST.indexOf(exchange.route().medium()))
                .thenComparingDouble(Exchange::bandwidth));
  }

  /** Raises the rule of an exchange of GPU memory that went wrong. */
  private static final class GpuCheck implements Check {
    @Override
    public List<Sighting> inspect(Facts facts) {
      return facts.find(GpuExchange.class).map(gpu -> gpu.sightings(facts)).orElse(List.of());
    }
  }

  /** Raises the rule of each setback. */
  private static final class SetbackCheck implements Check {
    @Override
    public List<Sighting> inspect(Facts facts) {
      return facts.all(Setback.class).stream().map(Setback::sighting).toList();
    }
  }
}
