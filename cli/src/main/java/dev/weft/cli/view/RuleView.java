package dev.weft.cli.view;

import static dev.weft.cli.view.RuleEntry.plain;

import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.rules.Rule;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The catalogue as text: a list, or one rule. */
public final class RuleView {
  private final TerminalText page;

  public RuleView(TerminalText page) {
    this.page = page;
  }

  public void list(List<Rule> rules) {
    byComponent(rules)
        .forEach(
            (component, its) -> {
              page.heading(component);
              page.table("  ", its.stream().map(r -> List.of(r.id(), plain(r.title()))).toList());
              page.blank();
            });
    page.line(rules.size() + " rules. 'weft rules ID' shows one.");
  }

  public void one(Rule rule) {
    page.heading(rule.id() + " (" + rule.component() + ")");
    if (rule.stack() != null) {
      page.line(
          "Printed by " + rule.stack() + " " + Objects.requireNonNullElse(rule.versions(), ""));
    }
    if (rule.when() != null) {
      page.paragraph("Only where ", rule.when().describe());
    }
    page.blank();
    reading(rule.severity(), rule.title(), rule.why(), rule.fixes());
    for (Rule.Case special : rule.cases()) {
      page.blank();
      page.paragraph("Where ", special.when().describe() + ":");
      reading(
          Objects.requireNonNullElse(special.severity(), rule.severity()),
          Objects.requireNonNullElse(special.title(), rule.title()),
          special.why(),
          special.fixes());
    }
    section("Matches", Stream.concat(rule.match().stream(), rule.help().stream()).toList());
    section("Explains", rule.explains());
    section("Sources", rule.sources());
  }

  private void reading(
      Verdict severity, String title, @Nullable String why, List<Rule.Advice> fixes) {
    page.verdict(severity, plain(title) + ".");
    if (why != null) {
      page.paragraph("  ", plain(why));
    }
    for (Rule.Advice advice : fixes) {
      new ReportView(page).fix("Fix: ", RuleEntry.fix(advice));
      if (advice.when() != null) {
        page.paragraph("     ", "(where " + advice.when().describe() + ")");
      }
    }
  }

  private void section(String heading, List<String> lines) {
    if (!lines.isEmpty()) {
      page.blank();
      page.heading(heading);
      lines.forEach(line -> page.paragraph("  ", line));
    }
  }

  static Map<String, List<Rule>> byComponent(List<Rule> rules) {
    return rules.stream()
        .collect(Collectors.groupingBy(Rule::component, LinkedHashMap::new, Collectors.toList()));
  }
}
