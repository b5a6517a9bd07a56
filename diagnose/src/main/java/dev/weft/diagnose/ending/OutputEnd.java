package dev.weft.diagnose.ending;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.log.Line;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.LogMessage;
import dev.weft.diagnose.log.Phrase;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.JobEnding;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How the job's output ends, if nothing in it reports a death. A script's own "done" counts for
 * nothing, because a script goes on after its program has died.
 *
 * @param application the one whose closing line is there or missing
 */
public record OutputEnd(Kind kind, @Nullable String application, List<Evidence> evidence) {
  /** What shows the end, and the ending that it stands for. */
  public enum Kind {
    CLOSING_LINE(JobEnding.FINISHED),
    EXIT_STATUS(JobEnding.FINISHED),
    /** It knows only the status of the script's last command. */
    SCHEDULERS_WORD(JobEnding.FINISHED),
    NO_CLOSING_LINE(JobEnding.STOPPED),
    CUT_LINE(JobEnding.STOPPED),
    /** As in "step 400 of 1000", or a series of steps with nothing after it. */
    UNFINISHED_COUNT(JobEnding.STOPPED),
    STILL_RUNNING(JobEnding.UNKNOWN),
    NOTHING(JobEnding.UNKNOWN);

    private final JobEnding ending;

    Kind(JobEnding ending) {
      this.ending = ending;
    }
  }

  private static final int LINES_QUOTED = 3;

  private static final Phrase COMPLETED =
      Application.milestone(
          "Successfully completed\\. Resource usage|\\bState[\\s:=]{1,30}COMPLETED\\b|Exit_status ?= ?0\\b");

  /** All that the scanner must look for. */
  public static List<Phrase> phrases() {
    return Stream.concat(
            Stream.of(COMPLETED),
            Applications.ALL.stream().flatMap(one -> Stream.of(one.banner(), one.closing())))
        .toList();
  }

  public static OutputEnd of(List<Log> logs, Facts facts) {
    Optional<JobState> state = facts.find(JobState.class);
    List<Evidence> stated = state.stream().map(JobState::source).toList();
    JobState.Kind known = state.map(JobState::kind).orElse(null);
    if (known == JobState.Kind.RUNNING) {
      return new OutputEnd(Kind.STILL_RUNNING, null, stated);
    }
    OutputEnd exited = new OutputEnd(Kind.EXIT_STATUS, null, stated);
    if (known == JobState.Kind.SUCCEEDED) {
      return exited;
    }
    List<OutputEnd> runs =
        Applications.ALL.stream().flatMap(one -> ofRuns(one, logs).stream()).toList();
    return runs.stream()
        .filter(run -> run.kind == Kind.NO_CLOSING_LINE)
        .findFirst()
        .or(() -> Optional.of(exited).filter(_ -> known == JobState.Kind.EXITED_ZERO))
        .or(
            () ->
                logs.stream()
                    .filter(CutLine::ends)
                    .findFirst()
                    .map(log -> new OutputEnd(Kind.CUT_LINE, null, List.of(lastLines(log)))))
        .or(() -> runs.stream().findFirst())
        .or(
            () ->
                logs.stream()
                    .filter(StepCounter::isUnfinished)
                    .findFirst()
                    .map(
                        log -> new OutputEnd(Kind.UNFINISHED_COUNT, null, List.of(lastLines(log)))))
        .or(
            () ->
                logs.stream()
                    .flatMap(log -> quoteLast(log, COMPLETED).stream())
                    .findFirst()
                    .map(line -> new OutputEnd(Kind.SCHEDULERS_WORD, null, List.of(line))))
        .orElse(new OutputEnd(Kind.NOTHING, null, List.of()));
  }

  /** The banner may be in stdout and the closing line in a log file, or the other way round. */
  private static Optional<OutputEnd> ofRuns(Application application, List<Log> logs) {
    List<Log> begun =
        logs.stream().filter(log -> log.lastLineWith(application.banner()) > 0).toList();
    Optional<Log> closedElsewhere =
        logs.stream()
            .filter(log -> !begun.contains(log) && log.lastLineWith(application.closing()) > 0)
            .findFirst();
    Optional<Log> open =
        begun.stream()
            .filter(log -> closedElsewhere.isEmpty() && !isClosed(application, log))
            .findFirst();
    if (open.isPresent()) {
      Stream<Evidence> banner = quoteLast(open.get(), application.banner()).stream();
      List<Evidence> evidence = Stream.concat(Stream.of(lastLines(open.get())), banner).toList();
      return Optional.of(new OutputEnd(Kind.NO_CLOSING_LINE, application.name(), evidence));
    }
    return Stream.concat(closedElsewhere.stream(), begun.stream())
        .findFirst()
        .map(
            log ->
                new OutputEnd(
                    Kind.CLOSING_LINE,
                    begun.isEmpty() ? null : application.name(),
                    List.of(
                        quoteLast(log, application.closing()).orElseGet(() -> lastLines(log)))));
  }

  private static boolean isClosed(Application application, Log log) {
    return closings(application, log).max().orElse(0) >= log.lastLineWith(application.banner());
  }

  private static LongStream closings(Application application, Log log) {
    LongStream lastWords =
        log.lines().stream()
            .filter(line -> line.text().strip().equals(application.lastWord()))
            .mapToLong(Line::number);
    return Stream.of(
            linesWith(log, application.closing()),
            LongStream.of(log.lastLineWith(application.closing())),
            lastWords)
        .flatMapToLong(lines -> lines);
  }

  /**
   * Whether a run closes after this message, and the message is not of an earlier, unclosed one.
   */
  public static boolean closesAfter(LogMessage message) {
    Log log = message.log();
    long here = log.lines().get(message.firstLine()).number();
    for (Application application : Applications.ALL) {
      if (!log.matches().containsKey(application.banner())
          && !log.matches().containsKey(application.closing())) {
        continue;
      }
      long closing = closings(application, log).filter(at -> at >= here).min().orElse(-1);
      long[] banners = linesWith(log, application.banner()).toArray();
      boolean abandoned =
          LongStream.of(banners).anyMatch(at -> at < here)
              && LongStream.of(banners).anyMatch(at -> at > here && at < closing);
      if (closing >= 0 && !abandoned) {
        return true;
      }
    }
    return false;
  }

  private static LongStream linesWith(Log log, Phrase milestone) {
    return log.matches().getOrDefault(milestone, List.of()).stream()
        .mapToLong(match -> log.lines().get(log.lineAt(match.start())).number());
  }

  private static Optional<Evidence> quoteLast(Log log, Phrase milestone) {
    return log.matches().getOrDefault(milestone, List.of()).reversed().stream()
        .findFirst()
        .map(match -> LogMessage.ofLine(log, match).quote());
  }

  private static Evidence lastLines(Log log) {
    int last = log.lastLine();
    LogMessage lines = LogMessage.ofLines(log, log.step(last, 1 - LINES_QUOTED), last);
    return new LogMessage(log, Math.max(lines.start(), lines.end() - 600), lines.end()).quote();
  }

  public JobEnding ending() {
    return kind.ending;
  }

  public boolean isNormal() {
    return kind.ending == JobEnding.FINISHED;
  }
}
