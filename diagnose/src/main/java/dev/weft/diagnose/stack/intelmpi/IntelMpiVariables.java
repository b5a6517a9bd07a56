package dev.weft.diagnose.stack.intelmpi;

import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.report.Evidence;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** The variables that impi_info lists, each with its default, which is empty where it has none. */
public record IntelMpiVariables(Map<String, String> defaults, Evidence source) implements HostFact {
  public IntelMpiVariables {
    defaults = Collections.unmodifiableMap(new TreeMap<>(defaults));
  }
}
