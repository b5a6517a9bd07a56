package dev.weft.cli.view;

import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.rules.Fixes;
import dev.weft.diagnose.rules.Rule;
import dev.weft.diagnose.rules.Template;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A rule with no job to word it for, as JSON gives it. The files' own format is free to change. */
public record RuleEntry(
    String id,
    String component,
    List<Verdict> severities,
    String title,
    String why,
    List<Fix> fixes,
    List<String> sources) {
  public static RuleEntry of(Rule rule) {
    return new RuleEntry(
        rule.id(),
        rule.component(),
        severitiesOf(rule),
        plain(rule.title()),
        plain(rule.why()),
        rule.allFixes().map(RuleEntry::fix).distinct().toList(),
        rule.sources());
  }

  private static List<Verdict> severitiesOf(Rule rule) {
    return Stream.concat(
            Stream.of(rule.severity()),
            rule.cases().stream().flatMap(special -> Stream.ofNullable(special.severity())))
        .distinct()
        .sorted()
        .toList();
  }

  static Fix fix(Rule.Advice advice) {
    return Fixes.withoutJob(advice);
  }

  static String plain(String text) {
    return Template.fill(text, Map.of());
  }
}
