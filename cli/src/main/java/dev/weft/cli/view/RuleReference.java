package dev.weft.cli.view;

import dev.weft.diagnose.rules.Rule;
import java.util.List;
import java.util.stream.Collectors;

/** The catalogue in Markdown: docs/rules.md. */
public record RuleReference(TerminalText page) {
  public void write(List<Rule> rules) {
    page.line("# Rules");
    page.blank();
    page.line(
        "`scripts/rule-reference` generates this page from the " + rules.size() + " rule files.");
    page.line(
        "`weft rules ID` shows a rule's explanation, fixes and sources. Where a rule has several");
    page.line(
        "severities, the rest of the evidence decides. See also [writing a rule](writing-rules.md).");
    RuleView.byComponent(rules)
        .forEach(
            (component, its) -> {
              page.blank();
              page.line("## " + component);
              page.blank();
              page.line("| Id | Severity | Finding |");
              page.line("|---|---|---|");
              its.stream().map(RuleEntry::of).forEach(this::row);
            });
  }

  private void row(RuleEntry rule) {
    page.line(
        "| [%s](../diagnose/src/main/resources/rules/%s/%1$s.yaml) | %s | %s |"
            .formatted(
                rule.id(),
                rule.component(),
                rule.severities().stream().map(String::valueOf).collect(Collectors.joining(", ")),
                rule.title().replaceAll("[|*<]", "\\\\$0")));
  }
}
