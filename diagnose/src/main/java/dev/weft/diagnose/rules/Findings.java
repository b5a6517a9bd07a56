package dev.weft.diagnose.rules;

import static java.util.Objects.requireNonNullElse;

import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Folds the occurrences that say the same into one finding, worded for this job. */
final class Findings {
  private static final int MOST_EVIDENCE = 5;

  /**
   * A finding, with what decides its place among the others.
   *
   * @param pointed how many of its first fixes answer something that its message names
   */
  record Entry(Finding finding, Occurrence first, int position, int pointed) {
    Rule rule() {
      return first.rule();
    }
  }

  /** The rule as it reads under the case that holds. */
  private record Reading(Verdict severity, String title, String why, List<Rule.Advice> fixes) {}

  private final Catalogue catalogue;
  private final RuleContext context;

  Findings(Catalogue catalogue, RuleContext context) {
    this.catalogue = catalogue;
    this.context = context;
  }

  List<Entry> of(List<Occurrence> occurrences) {
    Map<List<Object>, List<Occurrence>> groups = new LinkedHashMap<>();
    for (Occurrence occurrence : occurrences) {
      Reading reading = read(occurrence);
      // A check's values tell its findings apart; a message's, such as a pid, do not.
      String title =
          occurrence.message() == null
              ? Template.fill(reading.title, occurrence.detection().values())
              : "";
      List<Object> key =
          List.of(occurrence.rule().id(), reading.severity, reading.why, reading.title, title);
      groups.computeIfAbsent(key, _ -> new ArrayList<>()).add(occurrence);
    }
    List<Entry> entries = new ArrayList<>();
    for (List<Occurrence> group : groups.values()) {
      Occurrence first = group.getFirst();
      Reading reading = read(first);
      List<Rule.Advice> pointed = pointed(reading, group);
      entries.add(
          new Entry(finding(reading, pointed, group), first, entries.size(), pointed.size()));
    }
    return entries;
  }

  /** The rule's severity, or that of the case which holds for this job. */
  Verdict severityOf(Occurrence occurrence) {
    return read(occurrence).severity;
  }

  private Reading read(Occurrence occurrence) {
    Rule rule = occurrence.rule();
    for (Rule.Case special : rule.cases()) {
      if (special.when().holds(occurrence, context)) {
        return new Reading(
            requireNonNullElse(special.severity(), rule.severity()),
            requireNonNullElse(special.title(), rule.title()),
            requireNonNullElse(special.why(), rule.why()),
            special.fixes().isEmpty() ? rule.fixes() : special.fixes());
      }
    }
    Verdict worst = occurrence.detection().worst();
    Verdict severity = rule.severity().isWorseThan(worst) ? worst : rule.severity();
    return new Reading(severity, rule.title(), rule.why(), rule.fixes());
  }

  /** The rule's fixes that the facts put first, then the fitting ones of {@code fixes-from}. */
  private List<Rule.Advice> pointed(Reading reading, List<Occurrence> group) {
    Rule rule = group.getFirst().rule();
    String lender = rule.fixesFrom();
    Stream<Rule.Advice> borrowed =
        lender == null || (reading.severity == Verdict.HARMLESS && rule.role() != Role.CAUSE)
            ? Stream.of()
            : catalogue.rule(lender).fixes().stream().filter(fix -> fix.when() != null);
    List<Rule.Advice> candidates =
        Stream.concat(reading.fixes.stream().filter(fix -> fix.first() != null), borrowed).toList();
    // A later message of the same kind often has the errno that the first one lacks.
    return group.stream()
        .limit(MOST_EVIDENCE)
        .flatMap(
            here ->
                candidates.stream()
                    .filter(fix -> holds(fix.when(), here) && holds(fix.first(), here)))
        .distinct()
        .toList();
  }

  private Finding finding(Reading reading, List<Rule.Advice> pointed, List<Occurrence> group) {
    Occurrence first = group.getFirst();
    long count = Math.max(1, group.stream().mapToLong(Occurrence::count).sum());
    TreeSet<String> hosts = new TreeSet<>();
    Map<String, String> values = new HashMap<>();
    for (Occurrence occurrence : group) {
      hosts.addAll(occurrence.detection().hosts());
      occurrence.detection().values().forEach(values::putIfAbsent);
    }
    context.settings().inForce().forEach(set -> values.putIfAbsent(set.name(), set.value()));
    values.putIfAbsent("count", Long.toString(count));
    if (!hosts.isEmpty()) {
      values.putIfAbsent("host", hosts.first());
    }
    Stream<Rule.Advice> others = reading.fixes.stream().filter(fix -> holds(fix.when(), first));
    List<Rule.Advice> advice = Stream.concat(pointed.stream(), others).distinct().toList();
    return new Finding(
        first.rule().id(),
        reading.severity,
        Template.fill(reading.title, values),
        Template.fill(reading.why, values),
        count,
        List.copyOf(hosts),
        evidence(group),
        Fixes.about(first, context).of(first.detection().fixes(), advice, values),
        List.of());
  }

  private boolean holds(@Nullable Condition condition, Occurrence here) {
    return condition == null || condition.holds(here, context);
  }

  /** Each different text once. Texts that differ only in numbers are the same. */
  private static List<Evidence> evidence(List<Occurrence> group) {
    Map<String, Evidence> different = new LinkedHashMap<>();
    for (Occurrence occurrence : group) {
      for (Evidence evidence : occurrence.detection().evidence()) {
        if (different.size() == MOST_EVIDENCE) {
          return List.copyOf(different.values());
        }
        boolean fromLog = occurrence.message() != null;
        different.putIfAbsent(
            fromLog ? withoutNumbers(evidence.text()) : evidence.text(), evidence);
      }
    }
    return List.copyOf(different.values());
  }

  private static String withoutNumbers(String text) {
    StringBuilder rest = new StringBuilder();
    text.chars().filter(c -> c > ' ' && Character.digit(c, 16) < 0).forEach(rest::appendCodePoint);
    return rest.toString();
  }
}
