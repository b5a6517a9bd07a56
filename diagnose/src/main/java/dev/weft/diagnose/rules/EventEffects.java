package dev.weft.diagnose.rules;

import dev.weft.diagnose.ending.OutputEnd;
import dev.weft.diagnose.event.Emitter;
import dev.weft.diagnose.event.Errno;
import dev.weft.diagnose.event.Event;
import dev.weft.diagnose.event.Level;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.LogMessage;
import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.rules.Occurrence.Effect;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Decides, for each event that no rule knows, whether it ended the job or the job survived it. That
 * follows from its level, and from how much the program still printed before the job ended.
 */
final class EventEffects {
  /** An error with more lines of output between it and the death is taken to be unrelated. */
  private static final int FAR = 60;

  /** Errors with no more lines between them belong together. */
  private static final int CLOSE = 5;

  /** A script may print so many lines after its program's last words. */
  private static final int EPILOGUE = 2;

  /** What scripts do just in case, and which fails when there was no need. */
  private static final Pattern PRECAUTION =
      Pattern.compile(
          "^\\s*(?:\\S*/)?(?:rm|rmdir|tput|stty|kill|which|manpath): |File exists|not a git|: kill: ");

  private static final Pattern STARTS_RANKS = Pattern.compile("mpirun|mpiexec|srun|aprun|\\$");

  private final List<Log> logs;
  private final OutputEnd end;
  private final List<Event> events;
  private final List<Occurrence> failures;
  private final List<Occurrence> survivable;
  private final ApplicationOutput output;
  private final Comparator<LogMessage> order;
  private final Set<Event> fatal = new HashSet<>();

  /**
   * Weighs the events.
   *
   * @param failures the messages of rules that say that the job failed, in order
   * @param survivable the messages of the other rules
   * @param cutOff whether weft saw something end the job that its output cannot have caused
   */
  EventEffects(
      List<Log> logs,
      OutputEnd end,
      List<Event> events,
      List<Occurrence> failures,
      List<Occurrence> survivable,
      ApplicationOutput output,
      boolean cutOff) {
    this.logs = logs;
    this.end = end;
    this.events = events;
    this.failures = failures;
    this.survivable = survivable;
    this.output = output;
    order =
        Comparator.comparingInt((LogMessage m) -> logs.indexOf(m.log()))
            .thenComparingInt(LogMessage::start);
    events.stream().filter(this::endsTheJob).forEach(fatal::add);
    if (cutOff) {
      return;
    }
    Stream.concat(
            failures.stream().flatMap(failure -> Stream.ofNullable(failure.message())),
            fatal.stream().map(Event::message))
        .min(order)
        .or(this::lastWords)
        .ifPresent(this::addCausesOf);
  }

  Effect of(Event event) {
    if (fatal.contains(event)) {
      return Effect.FATAL;
    }
    if (causesAFallBack(event)) {
      return Effect.SLOWED;
    }
    return isSurvived(event) ? Effect.SURVIVED : Effect.UNKNOWN;
  }

  /** Whether anything shows that the job died. */
  boolean showDeath() {
    return !fatal.isEmpty() || !failures.isEmpty();
  }

  /** Whether a rule knows the error of the application that stands just before this event. */
  boolean followsKnownError(Event event) {
    return failures.stream()
        .filter(failure -> failure.rule().role() == Role.APPLICATION)
        .flatMap(failure -> Stream.ofNullable(failure.message()))
        .anyMatch(known -> !precedes(event, known) && isWithin(FAR, event, known));
  }

  private boolean endsTheJob(Event event) {
    if (end.kind() == OutputEnd.Kind.EXIT_STATUS) {
      return false;
    }
    return switch (event.level()) {
      case WARNING, ERROR -> false;
      case FATAL -> !(event.emitter().isUsers() && OutputEnd.closesAfter(event.message()));
      case DEATH -> !isStoppedMonitor(event);
    };
  }

  /** Scripts end their background commands, and the shell reports that. */
  private boolean isStoppedMonitor(Event event) {
    String text = event.message().text();
    return end.kind() == OutputEnd.Kind.CLOSING_LINE
        && text.matches(".*\\d+ Terminated  +\\S.*")
        && !STARTS_RANKS.matcher(text).find();
  }

  /** With no report of a death, an error after which the program printed nothing is its end. */
  private Optional<LogMessage> lastWords() {
    if (end.kind() != OutputEnd.Kind.NOTHING
        && end.kind() != OutputEnd.Kind.NO_CLOSING_LINE
        && end.kind() != OutputEnd.Kind.SCHEDULERS_WORD) {
      return Optional.empty();
    }
    boolean unfinished = end.kind() == OutputEnd.Kind.NO_CLOSING_LINE;
    return errors()
        .filter(error -> output.after(error.message()) <= linesAfter(error, unfinished))
        .filter(error -> error.emitter().isUsers() || !isShruggedOff(error))
        // In a file of errors alone, the last one says nothing of when the program ended.
        .filter(error -> unfinished || othersAreSilent(error.message().log()))
        .reduce((_, later) -> later)
        .map(
            last -> {
              fatal.add(last);
              return last.message();
            });
  }

  /** How much a dying program may still print, such as its timers or a stack. */
  private static int linesAfter(Event error, boolean unfinished) {
    if (Patterns.isIn("out of memory|alloc\\w* .{0,30}fail", error.message().text())) {
      return 4 * CLOSE;
    }
    return unfinished ? 2 * CLOSE : EPILOGUE;
  }

  /** MPI falls back to its own collectives, and a rule may know what it made of other errors. */
  private boolean isShruggedOff(Event error) {
    return (error.emitter() == Emitter.UCC && !error.message().text().contains("ERROR"))
        || output.after(error.message()) > 1
        || survivable.stream().anyMatch(known -> accountsFor(known, error));
  }

  /** A transport's error, just before MPI says that it does without that transport. */
  private boolean causesAFallBack(Event event) {
    return event.level() == Level.ERROR
        && (event.emitter() == Emitter.UCX || event.emitter() == Emitter.LIBFABRIC)
        && survivable.stream()
            .filter(known -> known.rule().role() == Role.SYMPTOM)
            .filter(known -> known.rule().severity() == Verdict.DEGRADED)
            .flatMap(known -> Stream.ofNullable(known.message()))
            .anyMatch(symptom -> precedes(event, symptom) && isWithin(0, event, symptom));
  }

  private boolean accountsFor(Occurrence known, Event error) {
    LogMessage message = known.message();
    return message != null
        && isWithin(0, error, message)
        && (precedes(error, message)
            || (known.rule().severity() == Verdict.DEGRADED && known.rule().role() == Role.CAUSE));
  }

  private boolean othersAreSilent(Log log) {
    return logs.stream().allMatch(other -> other == log || output.in(other) == 0);
  }

  private void addCausesOf(LogMessage death) {
    Optional<Occurrence> first =
        failures.stream().filter(f -> death.equals(f.message())).findFirst();
    if (first.isPresent() && isImposed()) {
      return;
    }
    errors()
        .filter(error -> !error.emitter().isUsers() && isWithin(FAR, error, death))
        .filter(error -> precedes(error, death) || !followsADeath(error))
        .forEach(fatal::add);
    boolean bare =
        first
            .map(failure -> failure.rule().role().reportsDeath())
            .orElse(Emitter.of(death.text()).isUsers());
    if (bare || isWrongCall(death.text()) || isNotice(death)) {
      addProgramsError(death);
    }
  }

  /** A limit or a cancellation, which would have come whatever the job printed. */
  private boolean isImposed() {
    return failures.stream()
        .map(failure -> failure.rule().role())
        .filter(role -> !role.reportsDeath())
        .findFirst()
        .equals(Optional.of(Role.LIMIT));
  }

  private boolean isNotice(LogMessage death) {
    return fatal.stream()
        .anyMatch(event -> event.message().equals(death) && event.level() == Level.DEATH);
  }

  /** A program that has met an error may well make one on its way out. */
  private static boolean isWrongCall(String failure) {
    return Emitter.of(failure) == Emitter.MPI
        && Patterns.isIn("\\bP?MPI_(?!Init)[A-Z]|internal_(?!Init)", failure)
        && !Patterns.isIn("MPI\\w*_Init\\w*[(:]|in MPI_Init", failure);
  }

  private void addProgramsError(LogMessage death) {
    boolean explained = failures.stream().anyMatch(f -> f.rule().role().compareTo(Role.FORM) < 0);
    boolean stated = fatal.stream().anyMatch(event -> event.level() == Level.FATAL);
    List<Event> own =
        errors()
            .filter(error -> error.emitter().isUsers())
            // Such an error may well be the program's word for the cause that MPI names.
            .filter(
                error ->
                    !explained
                        || !error
                            .message()
                            .text()
                            .matches("(?s).*MPI_?[A-Z_ ]*(?:[Ee]rr|ERR|fail|_).*"))
            .toList();
    List<Event> before =
        own.stream()
            .filter(error -> error.message().log() == death.log() && precedes(error, death))
            .filter(error -> isWithin(explained || stated ? CLOSE : FAR, error, death))
            .toList();
    if (before.isEmpty() && !explained && !stated) {
      // The notice may overtake the program's output, or stand in another file.
      before =
          own.stream()
              .filter(error -> error.emitter() == Emitter.APPLICATION && !followsADeath(error))
              .filter(error -> isWithin(FAR, error, death))
              .toList();
    }
    Event later = null;
    for (Event error : before.reversed()) {
      if (later != null
          && !(error.message().log() == later.message().log()
              && isWithin(CLOSE, error, later.message()))) {
        break;
      }
      fatal.add(error);
      later = error;
    }
  }

  private boolean isSurvived(Event event) {
    if (event.emitter().isUsers() && PRECAUTION.matcher(event.message().text()).find()) {
      return true;
    }
    if (!end.isNormal()) {
      return false;
    }
    return switch (event.level()) {
      case WARNING -> true;
      case ERROR ->
          event.emitter() == Emitter.UTILITY
              ? end.kind() != OutputEnd.Kind.SCHEDULERS_WORD && !namesTheCause(event)
              : !event.emitter().isTransport()
                  && !event.helpText()
                  && OutputEnd.closesAfter(event.message());
      case FATAL -> false;
      case DEATH -> isStoppedMonitor(event);
    };
  }

  /** Those that may have ended the job. The commands around the program seldom do. */
  private Stream<Event> errors() {
    return events.stream()
        .filter(event -> event.level() == Level.ERROR)
        .filter(event -> event.emitter() != Emitter.UTILITY && !isSurvived(event));
  }

  /** In another file, the distance is that to its end. */
  private boolean isWithin(int lines, Event event, LogMessage other) {
    LogMessage message = event.message();
    return (message.log() == other.log() ? output.between(message, other) : output.after(message))
        <= lines;
  }

  private boolean precedes(Event event, LogMessage other) {
    return order.compare(event.message(), other) < 0;
  }

  private static boolean followsADeath(Event event) {
    return Errno.in(event.message().text()).filter(Errno::followsADeath).isPresent();
  }

  private static boolean namesTheCause(Event event) {
    return Errno.in(event.message().text()).filter(Errno::namesTheCause).isPresent();
  }
}
