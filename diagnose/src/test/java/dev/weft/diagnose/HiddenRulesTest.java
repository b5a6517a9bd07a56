package dev.weft.diagnose;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.NodeCount;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.Phrase;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.rules.Catalogue;
import dev.weft.diagnose.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What weft makes of a known failure if it had no rule for it. */
class HiddenRulesTest {
  private static final Catalogue CATALOGUE = Catalogue.builtIn();

  @Test
  void aFailureIsStillQuotedFirstAndNeverPassed() {
    List<String> passed = new ArrayList<>();
    List<String> misquoted = new ArrayList<>();
    int examples = 0;
    for (Rule rule : CATALOGUE.rules()) {
      if (rule.severity() != Verdict.FAILED || rule.raisedBy() != null) {
        continue;
      }
      Catalogue without = CATALOGUE.without(rule.id());
      for (Rule.Example example : rule.examples()) {
        if (example.expect().equals("failed")) {
          examples++;
          Report report = judge(without, example);
          if (report.verdict().exitStatus() == 0) {
            passed.add(rule.id() + ": " + example.text());
          }
          if (!quotesFirst(report, rule, example)) {
            misquoted.add(rule.id() + ": " + example.text());
          }
        }
      }
    }
    System.out.printf(
        "Of %d examples, %d are quoted first and %d pass as clean or harmless%n",
        examples, examples - misquoted.size(), passed.size());

    assertThat(examples).as("examples of failures").isPositive();
    assertThat(passed).isEmpty();
    assertThat(misquoted).hasSizeLessThanOrEqualTo(examples * 15 / 100);
  }

  private static Report judge(Catalogue catalogue, Rule.Example example) {
    Facts known =
        example.nodes() == null
            ? Facts.NONE
            : Facts.NONE.and(new NodeCount(example.nodes(), Evidence.of("example", "nodes")));
    List<Log> logs = List.of(Logs.of("example", example.text()));
    return Diagnosis.of(catalogue, Facts.NONE, logs, known, List.of());
  }

  /** Whether the first quote of the first finding holds a line that the rule matches. */
  private static boolean quotesFirst(Report report, Rule rule, Rule.Example example) {
    String quote =
        report.findings().stream()
            .limit(1)
            .flatMap(finding -> finding.evidence().stream().limit(1))
            .map(Evidence::text)
            .findFirst()
            .orElse("");
    Stream<String> topics =
        rule.help().stream().map(help -> Phrase.quote(help.replaceFirst(".*/ *", "")));
    return Stream.concat(rule.match().stream(), topics)
        .flatMap(pattern -> Phrase.compile(pattern).matcher(example.text()).results())
        .map(match -> match.group().strip().lines().findFirst().orElseThrow())
        .anyMatch(quote::contains);
  }
}
