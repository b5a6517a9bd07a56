package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.report.Evidence;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The components that ompi_info lists.
 *
 * @param byFramework {@code pml} to {@code [cm, ob1, ucx]}
 * @param complete false for output that went through grep, where a missing name proves nothing
 */
public record OmpiComponents(
    Map<String, List<String>> byFramework, boolean complete, Evidence source) implements HostFact {
  public OmpiComponents {
    byFramework = Collections.unmodifiableMap(new TreeMap<>(byFramework));
  }

  public List<String> of(String framework) {
    return byFramework.getOrDefault(framework, List.of());
  }

  public boolean has(String framework, String component) {
    return of(framework).contains(component);
  }
}
