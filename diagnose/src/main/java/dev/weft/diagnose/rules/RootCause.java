package dev.weft.diagnose.rules;

import dev.weft.diagnose.event.Emitter;
import dev.weft.diagnose.event.Errno;
import dev.weft.diagnose.event.Signal;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.rules.Findings.Entry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts the root cause first, and folds each consequence under its cause. */
final class RootCause {
  /** A cause quotes this many of its consequences: they show what became of the job. */
  private static final int CONSEQUENCES_QUOTED = 3;

  private RootCause() {}

  /** How much an entry tells about why this job failed, from the most to the least. */
  private enum Standing {
    CAUSE,
    /** An error that no rule knows, from the layer where things went wrong. */
    SPECIFIC,
    SYMPTOM,
    GENERIC,
    ENDING,
    AFTERMATH
  }

  static List<Finding> order(List<Entry> entries) {
    List<Entry> failures = entries.stream().filter(RootCause::failed).toList();
    IdentityHashMap<Entry, Standing> standings = new IdentityHashMap<>();
    entries.forEach(entry -> standings.put(entry, standing(entry, failures)));
    List<Entry> sorted = new ArrayList<>(entries);
    sorted.sort(
        Comparator.comparing((Entry entry) -> entry.finding().severity())
            .reversed()
            .thenComparing(standings::get)
            .thenComparingInt(Entry::position));
    List<Family> families = new ArrayList<>();
    while (!sorted.isEmpty()) {
      Entry next = sorted.remove(nextOf(sorted));
      families.stream()
          .filter(family -> family.takes(next))
          .findFirst()
          .ifPresentOrElse(
              family -> family.members.add(next),
              () -> families.add(new Family(new ArrayList<>(List.of(next)))));
    }
    return families.stream().map(Family::fold).toList();
  }

  /** A cause, then its consequences. */
  private record Family(List<Entry> members) {
    boolean takes(Entry other) {
      return members.stream().anyMatch(member -> explains(member, other) || absorbs(member, other));
    }

    Finding fold() {
      Finding cause = members.getFirst().finding().withFixes(fixes());
      List<Finding> consequences = members.stream().skip(1).map(Entry::finding).toList();
      Stream<Evidence> theirs =
          consequences.stream()
              .limit(CONSEQUENCES_QUOTED)
              .flatMap(consequence -> consequence.evidence().stream().limit(1));
      return cause.withConsequences(
          consequences, Stream.concat(cause.evidence().stream(), theirs).distinct().toList());
    }

    /** The general advice of a cause that no rule knows is worth less than that of its symptom. */
    private List<Fix> fixes() {
      Entry cause = members.getFirst();
      List<Fix> own = cause.finding().fixes();
      if (cause.rule().role() != Role.FORM) {
        return own;
      }
      Stream<Fix> ofSymptom =
          members.stream()
              .filter(one -> one.rule().role() == Role.SYMPTOM || one.rule().role() == Role.ECHO)
              .filter(one -> one.finding().severity() == cause.finding().severity())
              .limit(1)
              .flatMap(symptom -> symptom.finding().fixes().stream());
      return Stream.of(own.stream().limit(cause.pointed()), ofSymptom, own.stream())
          .flatMap(fixes -> fixes)
          .distinct()
          .toList();
    }
  }

  /**
   * The index of the best placed finding, or of the one that explains it. Rules may form a circle.
   */
  private static int nextOf(List<Entry> sorted) {
    int next = 0;
    for (int steps = 0; steps < sorted.size(); steps++) {
      Entry explained = sorted.get(next);
      OptionalInt cause =
          IntStream.range(0, sorted.size())
              .filter(i -> explains(sorted.get(i), explained))
              .findFirst();
      if (cause.isEmpty()) {
        break;
      }
      next = cause.getAsInt();
    }
    return next;
  }

  private static Standing standing(Entry entry, List<Entry> failures) {
    List<Entry> earlier =
        failures.stream().filter(one -> one.position() < entry.position()).toList();
    if (followsACrash(entry, earlier)) {
      return Standing.AFTERMATH;
    }
    boolean first = earlier.stream().allMatch(one -> one.rule().role().reportsDeath());
    return switch (entry.rule().role()) {
      case CAUSE -> Standing.CAUSE;
      case APPLICATION ->
          saysNothing(entry) ? Standing.ENDING : first ? Standing.CAUSE : Standing.GENERIC;
      case SYMPTOM, LIMIT -> Standing.SYMPTOM;
      case FORM -> ofUnknown(entry, failures);
      case ENDING -> Standing.ENDING;
      case AFTERMATH -> Standing.AFTERMATH;
      case ECHO -> earlier.isEmpty() ? Standing.SYMPTOM : Standing.AFTERMATH;
    };
  }

  /** Such as a bare "fatal error", which may be no more than the heading of a layer's message. */
  private static boolean saysNothing(Entry entry) {
    return entry.rule().raisedBy() != null
        && entry.first().text().split("\\P{Alpha}+", -1).length <= 3;
  }

  /** The scheduler and the kernel report late what they did first. */
  private static boolean followsACrash(Entry entry, List<Entry> earlier) {
    return entry.first().message() != null
        && !isPartOfACrash(entry.first().text())
        && entry.rule().role() != Role.LIMIT
        && !entry.rule().explains().contains("killed-by-sigkill")
        && earlier.stream().anyMatch(one -> one.rule().signals().stream().anyMatch(Signal::isCrash))
        && earlier.stream().allMatch(one -> one.rule().role().reportsDeath());
  }

  private static boolean isPartOfACrash(String message) {
    return Patterns.isIn("\\+0x\\w+\\)|0x\\w{6,} (?:in )?\\w+|backtrace", message)
        || Signal.in(message).filter(Signal::isCrash).isPresent();
  }

  /** A rule knows more than a form does, unless the form alone names what is lacking. */
  private static Standing ofUnknown(Entry entry, List<Entry> failures) {
    Optional<Errno> errno = errnoOf(entry);
    if (errno.filter(Errno::followsADeath).isPresent()) {
      return Standing.GENERIC;
    }
    Emitter emitter = Emitter.of(entry.first().text());
    boolean known =
        failures.stream()
            .anyMatch(
                one ->
                    one.rule().role() == Role.CAUSE
                        && (errnoOf(one).isPresent()
                            || Emitter.of(one.first().text()) == Emitter.SCHEDULER));
    if (!known && errno.filter(Errno::namesTheCause).isPresent()) {
      return Standing.CAUSE;
    }
    boolean specific =
        errno.isPresent()
            || emitter.isTransport()
            || emitter == Emitter.LOADER
            || entry.rule().id().equals("unknown-help-message");
    return specific ? Standing.SPECIFIC : Standing.GENERIC;
  }

  private static Optional<Errno> errnoOf(Entry entry) {
    return Errno.in(entry.first().text());
  }

  private static boolean failed(Entry entry) {
    return entry.finding().severity() == Verdict.FAILED;
  }

  private static boolean explains(Entry cause, Entry other) {
    return cause.rule().explains().contains(other.rule().id())
        && !other.finding().severity().isWorseThan(cause.finding().severity());
  }

  private static boolean absorbs(Entry cause, Entry other) {
    boolean unrelated =
        other.rule().role() == Role.FORM && !failed(other) && other.position() < cause.position();
    return failed(cause)
        ? other.rule().role() != Role.CAUSE && !unrelated
        : cause.first().effect() == Occurrence.Effect.SLOWED && other.rule().role() == Role.SYMPTOM;
  }
}
