package dev.weft.diagnose.rules;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.weft.diagnose.event.Emitter;
import dev.weft.diagnose.event.Errno;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.report.Medium;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A rule's {@code when}. Every part that is given must hold. */
public record Condition(
    List<String> stack,
    @Nullable String version,
    List<Nodes> nodes,
    List<String> layer,
    List<Medium> medium,
    Map<String, String> setting,
    List<String> message,
    List<Emitter> emitter,
    List<Errno> errno,
    List<String> frames,
    List<String> near,
    List<String> log,
    List<String> fired,
    List<JobProperty> sign,
    @Nullable Condition not,
    List<Condition> any,
    List<Condition> all) {

  /** How many nodes the job spans. */
  public enum Nodes {
    ONE,
    MANY,
    UNKNOWN;

    static Nodes of(Facts facts) {
      return facts.nodes().map(count -> count == 1 ? ONE : MANY).orElse(UNKNOWN);
    }

    @JsonValue
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  boolean holds(Occurrence here, RuleContext context) {
    Optional<MpiIdentity> mpi = context.mpi();
    return one(stack, name -> mpi.filter(m -> m.name().equals(name)).isPresent())
        && (version == null
            || mpi.map(MpiIdentity::version).filter(v -> v.isIn(version)).isPresent())
        && one(nodes, count -> count == context.nodes())
        && one(layer, context::hasLayer)
        && one(medium, context::hasMedium)
        && setting.entrySet().stream().allMatch(e -> context.isSet(e.getKey(), e.getValue()))
        && one(message, pattern -> Patterns.isIn(pattern, here.text()))
        && one(emitter, one -> one == Emitter.of(here.text()))
        && one(errno, one -> Errno.in(here.text()).equals(Optional.of(one)))
        && one(frames, pattern -> Patterns.isIn(pattern, here.topFrames()))
        && one(near, pattern -> Patterns.isIn(pattern, here.surroundings()))
        && one(log, context::logsHold)
        && one(fired, context::hasFired)
        && one(sign, shown -> context.shows(shown, here))
        && (not == null || !not.holds(here, context))
        && one(any, other -> other.holds(here, context))
        && all.stream().allMatch(other -> other.holds(here, context));
  }

  private static <T> boolean one(List<T> choices, Predicate<T> holds) {
    return choices.isEmpty() || choices.stream().anyMatch(holds);
  }

  /** In words, for people who read the catalogue. */
  public String describe() {
    List<String> parts = new ArrayList<>();
    describe(parts, "the MPI is %s", stack);
    describe(parts, "its version is %s", Stream.ofNullable(version).toList());
    describe(parts, "the node count is %s", nodes);
    describe(parts, "%s is selected", layer);
    describe(parts, "the medium is %s", medium);
    setting.forEach(
        (name, value) -> parts.add(name + (value.isEmpty() ? " is set" : " matches " + value)));
    describe(parts, "the message matches %s", message);
    describe(parts, "it comes from %s", emitter);
    describe(parts, "it names %s", errno);
    describe(parts, "the top of the backtrace matches %s", frames);
    describe(parts, "a line nearby matches %s", near);
    describe(parts, "the input matches %s", log);
    describe(parts, "%s fired", fired);
    describe(parts, "the input shows %s", sign);
    describe(parts, "not (%s)", not == null ? List.of() : List.of(not.describe()));
    describe(parts, "(%s)", any.stream().map(Condition::describe).toList());
    all.forEach(other -> parts.add(other.describe()));
    return String.join(" and ", parts);
  }

  private static void describe(List<String> parts, String sentence, List<?> choices) {
    if (!choices.isEmpty()) {
      List<String> words = choices.stream().map(String::valueOf).toList();
      parts.add(sentence.replace("%s", String.join(" or ", words)));
    }
  }

  Stream<Condition> withNested() {
    return Stream.concat(
        Stream.of(this),
        Stream.of(Stream.ofNullable(not), any.stream(), all.stream())
            .flatMap(nested -> nested)
            .flatMap(Condition::withNested));
  }
}
