package dev.weft.diagnose.probe;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.report.Evidence;
import java.util.List;

/**
 * Says that the memory and the links of these hosts were to be measured, whatever came of it.
 *
 * @param hosts as the user named them; empty for the host on which weft ran
 * @param started in ISO 8601, UTC
 */
public record SurveyedHosts(List<String> hosts, String started, Evidence source) implements Fact {
  public SurveyedHosts {
    hosts = List.copyOf(hosts);
  }
}
