package dev.weft.diagnose.rules;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.event.AdviceInMessage;
import dev.weft.diagnose.event.Backtrace;
import dev.weft.diagnose.log.LogMessage;
import dev.weft.diagnose.report.Evidence;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A detection, joined with its rule.
 *
 * @param message null where a check raised the rule from facts
 * @param count how many it stands for, where the log or the MPI folded them
 */
record Occurrence(
    Rule rule, Detection detection, @Nullable LogMessage message, long count, Effect effect) {
  /** What became of the job, for a message whose rule cannot know. */
  enum Effect {
    FATAL,
    /** MPI gave up a layer over it, and went on with another. */
    SLOWED,
    SURVIVED,
    UNKNOWN
  }

  Occurrence(Rule rule, Detection detection, @Nullable LogMessage message, long count) {
    this(rule, detection, message, count, Effect.UNKNOWN);
  }

  /** With the message's host, and what the rule's {@code capture} takes from it. */
  static Occurrence of(Rule rule, LogMessage message) {
    return of(rule, message, List.of());
  }

  static Occurrence of(Rule rule, LogMessage message, List<String> patterns) {
    Map<String, String> values = new HashMap<>();
    String text = message.text();
    Stream.concat(patterns.stream(), rule.capture().stream())
        .forEach(pattern -> Patterns.capture(pattern, text, values));
    if (rule.role().isFallback()) {
      AdviceInMessage.in(text).ifPresent(advice -> values.put("advice", advice));
    }
    String host = message.host();
    List<String> hosts = host == null ? List.of() : List.of(host);
    Detection detection =
        new Detection(rule.id(), List.of(message.quote()), values, hosts, List.of());
    return new Occurrence(rule, detection, message, 1);
  }

  /** What conditions look at. The output before an error of the application is no part of it. */
  String text() {
    return detection.evidence().stream()
        .limit(rule.role() == Role.APPLICATION ? 1 : Long.MAX_VALUE)
        .map(Evidence::text)
        .collect(Collectors.joining("\n"));
  }

  String surroundings() {
    return message == null ? text() : message.surroundings();
  }

  String topFrames() {
    return message == null ? "" : Backtrace.near(message).map(LogMessage::text).orElse("");
  }

  boolean provesDeath() {
    return effect == Effect.FATAL || rule.provesDeath();
  }

  Occurrence plus(long more) {
    return new Occurrence(rule, detection, message, count + more, effect);
  }

  Occurrence with(Effect other) {
    return new Occurrence(rule, detection, message, count, other);
  }

  Occurrence with(Detection fuller) {
    return new Occurrence(rule, fuller, message, count, effect);
  }

  Occurrence quoting(List<Evidence> more) {
    List<Evidence> all = Stream.concat(detection.evidence().stream(), more.stream()).toList();
    return with(
        new Detection(rule.id(), all, detection.values(), detection.hosts(), detection.fixes()));
  }
}
