package dev.weft.diagnose.rules;

import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Verdict;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A reason to raise a rule. Sightings of one rule that come to the same title are one finding.
 *
 * @param rule the rule's id
 * @param values what fills the {@code {name}} places in the rule's texts
 * @param fixes computed ones, which come before the rule's own
 * @param worst a limit to the rule's severity, where a check knows that this instance is slight
 */
public record Sighting(
    String rule,
    List<Evidence> evidence,
    Map<String, String> values,
    List<String> hosts,
    List<Fix> fixes,
    Verdict worst) {
  public Sighting(
      String rule,
      List<Evidence> evidence,
      Map<String, String> values,
      List<String> hosts,
      List<Fix> fixes) {
    this(rule, evidence, values, hosts, fixes, Verdict.FAILED);
  }

  public Sighting {
    evidence = List.copyOf(evidence);
    values = Map.copyOf(values);
    hosts = hosts.stream().filter(host -> !host.isEmpty()).toList();
    fixes = List.copyOf(fixes);
  }

  public static Sighting of(String rule, Evidence... evidence) {
    return new Sighting(rule, List.of(evidence), Map.of(), List.of(), List.of());
  }

  public Sighting with(String name, Object value) {
    Map<String, String> more = new HashMap<>(values);
    more.put(name, value.toString());
    return new Sighting(rule, evidence, more, hosts, fixes, worst);
  }

  public Sighting on(Collection<String> where) {
    return new Sighting(rule, evidence, values, List.copyOf(where), fixes, worst);
  }

  public Sighting fixedBy(Fix... computed) {
    return new Sighting(rule, evidence, values, hosts, List.of(computed), worst);
  }

  public Sighting atMost(Verdict severity) {
    return new Sighting(rule, evidence, values, hosts, fixes, severity);
  }
}
