package dev.weft.diagnose.rules;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.weft.diagnose.event.Signal;
import dev.weft.diagnose.report.Verdict;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One file of the catalogue. docs/writing-rules.md describes the fields. */
public record Rule(
    String id,
    String component,
    @JsonProperty(required = true) String title,
    @JsonProperty(required = true) String why,
    @JsonProperty(required = true) Verdict severity,
    Role role,
    List<Advice> fixes,
    @JsonProperty("fixes-from") @Nullable String fixesFrom,
    List<String> match,
    List<String> help,
    List<Signal> signals,
    int lines,
    List<String> capture,
    @Nullable String stack,
    @Nullable String versions,
    @Nullable Condition when,
    List<Case> cases,
    List<String> explains,
    @JsonProperty("raised-by") @Nullable String raisedBy,
    List<String> sources,
    List<Example> examples) {

  public Rule {
    role = requireNonNullElse(role, Role.CAUSE);
  }

  /**
   * A fix, before its places are filled.
   *
   * @param when without which it is left out
   * @param first under which it goes before the others
   */
  public record Advice(
      @JsonProperty(required = true) String text,
      Map<String, String> env,
      @Nullable String command,
      @Nullable Condition when,
      @Nullable Condition first) {}

  /** What is different under a condition. What it leaves out stays as in the rule. */
  public record Case(
      @JsonProperty(required = true) Condition when,
      @Nullable Verdict severity,
      @Nullable String title,
      @Nullable String why,
      List<Advice> fixes) {}

  /** A text on which the rule must, or must not, fire. */
  public record Example(
      @JsonProperty(required = true) String text,
      @JsonProperty(required = true) String expect,
      @Nullable Integer nodes,
      @Nullable String fix) {}

  /** Whether the message proves that the job died, whatever else is known. */
  boolean provesDeath() {
    return severity == Verdict.FAILED
        && (role.reportsDeath()
            || cases.stream().allMatch(c -> c.severity == null || c.severity == Verdict.FAILED));
  }

  /** Every fix, under whichever case. */
  public Stream<Advice> allFixes() {
    return Stream.concat(fixes.stream(), cases.stream().flatMap(c -> c.fixes.stream()));
  }

  /** Every condition, with those nested in it. */
  Stream<Condition> conditions() {
    return Stream.of(
            Stream.ofNullable(when),
            cases.stream().map(Case::when),
            allFixes().flatMap(advice -> Stream.ofNullable(advice.when)),
            allFixes().flatMap(advice -> Stream.ofNullable(advice.first)))
        .flatMap(conditions -> conditions)
        .flatMap(Condition::withNested);
  }
}
