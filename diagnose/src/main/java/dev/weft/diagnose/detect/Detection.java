package dev.weft.diagnose.detect;

import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Verdict;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A reason to raise a rule. Detections of one rule that come to the same title are one finding.
 *
 * @param rule the rule's id
 * @param values what fills the {@code {name}} places in the rule's texts
 * @param fixes computed ones, which come before the rule's own
 * @param worst a limit to the rule's severity, where a check knows that this instance is slight
 */
public record Detection(
    String rule,
    List<Evidence> evidence,
    Map<String, String> values,
    List<String> hosts,
    List<Fix> fixes,
    Verdict worst) {
  public Detection(
      String rule,
      List<Evidence> evidence,
      Map<String, String> values,
      List<String> hosts,
      List<Fix> fixes) {
    this(rule, evidence, values, hosts, fixes, Verdict.FAILED);
  }

  public Detection {
    evidence = List.copyOf(evidence);
    values = Map.copyOf(values);
    hosts = hosts.stream().filter(host -> !host.isEmpty()).toList();
    fixes = List.copyOf(fixes);
  }

  public static Detection of(String rule, Evidence... evidence) {
    return new Detection(rule, List.of(evidence), Map.of(), List.of(), List.of());
  }

  public Detection with(String name, Object value) {
    Map<String, String> more = new HashMap<>(values);
    more.put(name, value.toString());
    return new Detection(rule, evidence, more, hosts, fixes, worst);
  }

  public Detection on(Collection<String> where) {
    return new Detection(rule, evidence, values, List.copyOf(where), fixes, worst);
  }

  public Detection fixedBy(Fix... computed) {
    return new Detection(rule, evidence, values, hosts, List.of(computed), worst);
  }

  public Detection atMost(Verdict severity) {
    return new Detection(rule, evidence, values, hosts, fixes, severity);
  }
}
