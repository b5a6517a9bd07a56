package dev.weft.diagnose.rules;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.event.Errno;
import dev.weft.diagnose.event.Event;
import dev.weft.diagnose.event.Level;
import dev.weft.diagnose.event.Signal;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.LogMessage;
import dev.weft.diagnose.rules.Occurrence.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Gives each event that no rule knows to the general rule for its emitter and its effect. */
final class UnknownMessages {
  /** The program's last errors are quoted as one message of at most so many lines. */
  private static final int LONGEST = 16;

  /** The lines after an error that may give its reason, or those before a bare "STOP 1". */
  private static final int REASON = 4;

  /** A program's last line, after its reason. */
  private static final Pattern FAREWELL =
      Pattern.compile(
          "(?i)(?:ERROR )?STOP\\W*\\d*|.{0,30}\\b(?:termination|abort|exiting|stopping|dying|halted|see the).{0,120}");

  private final Catalogue catalogue;
  private final EventEffects effects;
  private final ApplicationOutput output;

  UnknownMessages(Catalogue catalogue, EventEffects effects, ApplicationOutput output) {
    this.catalogue = catalogue;
    this.effects = effects;
    this.output = output;
  }

  List<Occurrence> of(List<Event> all) {
    List<Event> events = all.stream().filter(this::isWorthTelling).toList();
    List<Occurrence> found = new ArrayList<>();
    boolean first = true;
    for (int i = 0; i < events.size(); i++) {
      Event event = events.get(i);
      if (isProgramsError(event) && first) {
        int last = i;
        while (last + 1 < events.size() && continues(event, events.get(last + 1))) {
          last++;
        }
        found.add(programsError(event, events.get(last)));
        first = false;
        i = last;
      } else {
        found.add(occurrence(event, event.message()));
      }
    }
    return found;
  }

  /** A death outweighs the program's warnings, and a known error its farewell. */
  private boolean isWorthTelling(Event event) {
    if (!event.emitter().isUsers() || event.level() == Level.DEATH) {
      return true;
    }
    boolean minor = event.level() == Level.WARNING || effects.of(event) == Effect.SURVIVED;
    return !(minor && effects.showDeath()) && !effects.followsKnownError(event);
  }

  private boolean isProgramsError(Event event) {
    return event.emitter().isUsers()
        && event.level() != Level.DEATH
        && effects.of(event) == Effect.FATAL;
  }

  private boolean continues(Event first, Event next) {
    Log log = first.message().log();
    return isProgramsError(next)
        && next.message().log() == log
        && output.between(first.message(), next.message()) <= 2 * REASON
        && next.message().firstLine() <= log.step(first.message().firstLine(), LONGEST)
        && !next.message().text().equals(first.message().text());
  }

  private Occurrence programsError(Event first, Event last) {
    Log log = first.message().log();
    int from = first.message().firstLine();
    boolean givesNoReason = FAREWELL.matcher(first.message().text().strip()).matches();
    for (int i = 0; givesNoReason && i < REASON && isOwn(log, from, -1); i++) {
      from = log.step(from, -1);
    }
    int to = last.message().lastLine();
    for (int i = 0; i < REASON && isOwn(log, to, 1); i++) {
      to = log.step(to, 1);
    }
    LogMessage whole =
        new LogMessage(
            log,
            from < first.message().firstLine() ? log.startOf(from) : first.message().start(),
            to > last.message().lastLine() ? log.endOf(to) : last.message().end());
    return occurrence(first, whole).quoting(output.lastBefore(whole));
  }

  private boolean isOwn(Log log, int line, int direction) {
    int next = log.step(line, direction);
    return next != line && output.holds(log, next);
  }

  private Occurrence occurrence(Event event, LogMessage message) {
    Effect effect = effects.of(event);
    Occurrence plain = Occurrence.of(ruleFor(event, effect), message);
    Detection detection = plain.detection().with("layer", event.emitter().title());
    Optional<Errno> errno = Errno.in(message.text());
    if (errno.isPresent()) {
      detection = detection.with("errno", errno.get().words());
    }
    return plain.with(detection).with(effect).plus(event.count() - 1);
  }

  private Rule ruleFor(Event event, Effect effect) {
    if (event.helpText()) {
      return catalogue.rule("unknown-help-message");
    }
    if (event.level() == Level.DEATH && effect == Effect.FATAL) {
      return Signal.in(event.message().text())
          .flatMap(catalogue::ruleFor)
          .orElseGet(() -> catalogue.rule("job-died"));
    }
    return catalogue.rule(
        switch (event.emitter()) {
          case APPLICATION, SHELL, UTILITY ->
              effect == Effect.FATAL ? "application-failed" : "unknown-trouble";
          case UCX -> "unknown-ucx-message";
          case LIBFABRIC -> "unknown-libfabric-message";
          case LAUNCHER, SCHEDULER, PMIX -> "unknown-launcher-message";
          case MPI ->
              event.level() == Level.FATAL && effect == Effect.FATAL
                  ? "unknown-mpi-error"
                  : "unknown-runtime-message";
          case NCCL, UCC, PSM, VERBS, LOADER -> "unknown-runtime-message";
        });
  }
}
