package dev.weft.diagnose.probe;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.report.Evidence;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Another interface that the probe was steered to, for comparison.
 *
 * @param via {@code tcp:eno2}
 * @param exchange null where the probe failed there, or did not go there
 */
public record Alternative(
    String via, Map<String, String> variables, @Nullable ProbeExchange exchange, Evidence source)
    implements Fact {
  public Alternative {
    variables = Collections.unmodifiableMap(new LinkedHashMap<>(variables));
  }
}
