package dev.weft.diagnose.host;

import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.report.Evidence;
import java.util.List;

/** The transport settings that a process on this host sees, which may differ from the login's. */
public record HostSettings(List<Setting> assignments, Evidence source) implements HostFact {
  public HostSettings {
    assignments = List.copyOf(assignments);
  }
}
