package dev.weft.diagnose.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.Logs;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.NodeCount;
import dev.weft.diagnose.facts.Version;
import dev.weft.diagnose.log.Phrase;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Every rule's examples, and the style of its words. {@code -Drules=REGEX} picks some. */
class CatalogueTest {
  private static final Catalogue CATALOGUE = Catalogue.builtIn();
  private static final Pattern PICKED = Pattern.compile(System.getProperty("rules", ""));
  private static final List<String> STACKS =
      List.of("Open MPI", "Intel MPI", "MPICH", "MVAPICH", "Cray MPICH");

  private static Stream<DynamicTest> each(Consumer<Rule> test) {
    return CATALOGUE.rules().stream()
        .filter(rule -> PICKED.matcher(rule.component() + "/" + rule.id()).find())
        .map(rule -> dynamicTest(rule.id(), () -> test.accept(rule)));
  }

  @TestFactory
  Stream<DynamicTest> examplesComeOutAsTheySay() {
    return each(rule -> rule.examples().forEach(example -> check(rule, example)));
  }

  private static void check(Rule rule, Rule.Example example) {
    Facts known =
        example.nodes() == null
            ? Facts.NONE
            : Facts.NONE.and(new NodeCount(example.nodes(), Evidence.of("example", "nodes")));
    Report report = Diagnosis.of(known, List.of(Logs.of("example", example.text())), List.of());
    List<Finding> all =
        report.findings().stream()
            .flatMap(finding -> Stream.concat(Stream.of(finding), finding.consequences().stream()))
            .toList();
    List<Finding> own = all.stream().filter(finding -> finding.id().equals(rule.id())).toList();
    String about =
        "%s on:%n%s%ngave %s%n"
            .formatted(
                rule.id(),
                example.text(),
                all.stream().map(finding -> finding.id() + " " + finding.severity()).toList());
    if (example.expect().equals("silent")) {
      assertThat(own.size()).as(about).isZero();
      return;
    }
    assertThat(own.isEmpty() ? "silent" : own.getFirst().severity().toString())
        .as(about)
        .isEqualTo(example.expect());
    if (own.getFirst().severity().isWorseThan(Verdict.UNDECIDED)) {
      assertThat(all.getFirst().id()).as(about).isEqualTo(rule.id());
    }
    if (example.fix() != null) {
      assertThat(own.getFirst().fixes().toString()).as(about).contains(example.fix());
    }
  }

  @TestFactory
  Stream<DynamicTest> wordsAreShortAndComplete() {
    return each(
        rule -> {
          assertThat(rule.id()).matches("[a-z0-9]+(-[a-z0-9]+)*");
          texts(rule.title(), rule.cases().stream().map(Rule.Case::title))
              .forEach(t -> assertThat(t).as(rule.id()).hasSizeLessThan(77).doesNotEndWith("."));
          texts(rule.why(), rule.cases().stream().map(Rule.Case::why))
              .forEach(why -> assertThat(why).as(rule.id()).hasSizeLessThan(421));
          // The views put "Or:" before a fix, and a condition may leave it the first.
          assertThat(rule.allFixes()).as(rule.id()).noneMatch(fix -> fix.text().startsWith("Or "));
          assertThat(rule.match().isEmpty() && rule.help().isEmpty())
              .as("%s has either match or raised-by", rule.id())
              .isEqualTo(rule.raisedBy() != null);
          if (rule.severity().isWorseThan(Verdict.HARMLESS) && rule.raisedBy() == null) {
            assertThat(rule.fixes()).as("fixes of %s", rule.id()).isNotEmpty();
          }
          if (rule.raisedBy() == null) {
            assertThat(rule.sources()).as("sources of %s", rule.id()).isNotEmpty();
            assertThat(rule.examples().stream().map(Rule.Example::expect))
                .as("examples of %s", rule.id())
                .contains("silent")
                .anyMatch(expect -> !expect.equals("silent"));
          }
        });
  }

  private static Stream<String> texts(String own, Stream<String> ofCases) {
    return Stream.concat(Stream.of(own), ofCases)
        .filter(Objects::nonNull)
        .map(text -> Template.fill(text, Map.of()));
  }

  @TestFactory
  Stream<DynamicTest> patternsAndReferencesAreSound() {
    return each(
        rule -> {
          Stream.concat(rule.match().stream(), rule.capture().stream())
              .forEach(pattern -> checkPattern(rule, pattern));
          assertThat(rule.explains()).as("explained by %s", rule.id()).doesNotContain(rule.id());
          checkIds(rule, rule.explains());
          checkIds(rule, Stream.ofNullable(rule.fixesFrom()).toList());
          assertThat(STACKS).as(rule.id()).containsAll(Stream.ofNullable(rule.stack()).toList());
          checkRange(rule, rule.versions());
          rule.conditions().forEach(condition -> checkCondition(rule, condition));
        });
  }

  private static void checkCondition(Rule rule, Condition condition) {
    Stream.of(condition.message(), condition.near(), condition.log(), condition.frames())
        .flatMap(List::stream)
        .forEach(pattern -> checkPattern(rule, pattern));
    condition.setting().values().forEach(Phrase::compile);
    checkIds(rule, condition.fired());
    assertThat(STACKS).as(rule.id()).containsAll(condition.stack());
    checkRange(rule, condition.version());
  }

  private static void checkIds(Rule rule, List<String> ids) {
    assertThat(ids.stream().filter(id -> !CATALOGUE.ids().contains(id)))
        .as("ids in %s that no rule has", rule.id())
        .isEmpty();
  }

  /**
   * A range must let some releases in and keep others out. One of each lies at or beside a bound.
   */
  private static void checkRange(Rule rule, String range) {
    if (range != null) {
      Stream<String> besideBounds =
          Stream.of(range.split(" +", -1))
              .map(bound -> Version.parse(bound).toString())
              .flatMap(CatalogueTest::withNeighbours);
      assertThat(besideBounds.map(version -> Version.parse(version).isIn(range)))
          .as("whether the releases around the bounds lie in %s of %s", range, rule.id())
          .contains(true, false);
    }
  }

  /** For 4.1, also 4.2 and the first release of all. */
  private static Stream<String> withNeighbours(String version) {
    int last = version.lastIndexOf('.') + 1;
    return Stream.of(
        "0", version, version.substring(0, last) + (Integer.parseInt(version.substring(last)) + 1));
  }

  private static void checkPattern(Rule rule, String pattern) {
    Phrase.compile(pattern);
    String bare = pattern.replaceAll("\\\\.", "x").replaceAll("\\[[^]]*]", "x");
    assertThat(bare).as("%s: %s", rule.id(), pattern).doesNotContain(".*", ".+", "^", "$");
  }
}
