package dev.weft.diagnose.report;

import java.util.List;

/**
 * One thing that is worth saying, however many ranks said it.
 *
 * @param id the rule's id
 * @param count how often it was seen
 * @param hosts where it was seen, as far as that is known
 * @param fixes the best first, three at most
 * @param consequences the findings that merely follow from this one
 */
public record Finding(
    String id,
    Verdict severity,
    String title,
    String why,
    long count,
    List<String> hosts,
    List<Evidence> evidence,
    List<Fix> fixes,
    List<Finding> consequences) {
  public static final int MOST_FIXES = 3;

  public Finding {
    hosts = List.copyOf(hosts);
    evidence = List.copyOf(evidence);
    fixes = fixes.stream().limit(MOST_FIXES).toList();
    consequences = List.copyOf(consequences);
  }

  /** For a report on several things, with a title that says which one this is about. */
  public Finding in(String place) {
    return withTitle(place + ": " + title);
  }

  public Finding withTitle(String other) {
    return new Finding(id, severity, other, why, count, hosts, evidence, fixes, consequences);
  }

  public Finding withCount(long other) {
    return new Finding(id, severity, title, why, other, hosts, evidence, fixes, consequences);
  }

  public Finding withFixes(List<Fix> others) {
    return new Finding(id, severity, title, why, count, hosts, evidence, others, consequences);
  }

  public Finding withConsequences(List<Finding> folded, List<Evidence> allEvidence) {
    return new Finding(id, severity, title, why, count, hosts, allEvidence, fixes, folded);
  }
}
