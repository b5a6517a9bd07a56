package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.report.Evidence;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What ompi_info says about parameters and folders.
 *
 * @param values {@code pml_ucx_priority} to {@code 51}. From a live host, only those that bear on
 *     the choice of a transport
 * @param paths {@code prefix} and {@code sysconfdir}
 */
public record OmpiParameters(Map<String, String> values, Map<String, String> paths, Evidence source)
    implements HostFact {
  public OmpiParameters {
    values = Collections.unmodifiableMap(new TreeMap<>(values));
    paths = Collections.unmodifiableMap(new TreeMap<>(paths));
  }

  public Optional<String> value(String name) {
    return Optional.ofNullable(values.get(name));
  }

  public Optional<Integer> priority(String framework, String component) {
    return value(framework + "_" + component + "_priority")
        .filter(text -> text.matches("-?\\d{1,9}"))
        .map(Integer::valueOf);
  }
}
