package dev.weft.commands.shared.results;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * How the transport of the user's program is known.
 *
 * @param probe true where the program's own bytes could not be counted, so that the transport is
 *     that of weft's probe under the same settings
 * @param shares of the program's bytes on each of the transport's devices, from 0 to 1
 */
public record TransportSource(boolean probe, Map<String, Double> shares) {
  public static final TransportSource PROBE = new TransportSource(true, Map.of());

  public TransportSource {
    shares = Collections.unmodifiableMap(new TreeMap<>(shares));
  }
}
