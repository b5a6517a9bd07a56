package dev.weft.diagnose.log;

import dev.weft.diagnose.report.Evidence;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The whole message around a match: a line, a help block, an error stack or a banner. */
public record LogMessage(Log log, int start, int end) {
  private static final int NEAR = 12;

  /** Of a line that has lost its breaks, this much on each side of the match is the message. */
  private static final int BEFORE = 240;

  private static final int AFTER = 900;

  public static LogMessage ofLines(Log log, int first, int last) {
    return new LogMessage(log, log.startOf(first), log.endOf(last));
  }

  /**
   * Finds where the message begins and ends.
   *
   * @param expected the shape that its rule gives it, unless its lines show another
   * @param moreLines how many further lines belong to a message of no known form
   */
  public static LogMessage around(
      Log log, Log.Match match, @Nullable MessageShape expected, int moreLines) {
    LineRange range = LineRange.of(log, match, expected, moreLines);
    return clipped(log, match, range.first(), range.last());
  }

  /** The line that holds the match. */
  public static LogMessage ofLine(Log log, Log.Match match) {
    return clipped(log, match, log.lineAt(match.start()), log.lineAt(match.start()));
  }

  /** The line that holds the match, with the lines around it that give the reason. */
  public static LogMessage ofBlock(Log log, Log.Match match) {
    LineRange range = LineRange.ofBlock(log, match);
    return clipped(log, match, range.first(), range.last());
  }

  private static LogMessage clipped(Log log, Log.Match match, int first, int last) {
    int line = log.lineAt(match.start());
    int start = log.startOf(first);
    int end = log.endOf(last);
    return new LogMessage(
        log,
        match.start() - log.startOf(line) > 2 * BEFORE ? match.start() - BEFORE : start,
        log.endOf(line) - match.end() > AFTER ? match.end() + AFTER : end);
  }

  /** Without the lines that other ranks wrote in between. */
  public String text() {
    int first = firstLine();
    Line own = log.lines().get(first);
    if (own.rank() == null) {
      return log.text().substring(start, end);
    }
    return IntStream.rangeClosed(first, lastLine())
        .filter(line -> !log.lines().get(line).isOfAnotherRankThan(own))
        .mapToObj(
            line ->
                log.text()
                    .substring(Math.max(start, log.startOf(line)), Math.min(end, log.endOf(line))))
        .collect(Collectors.joining("\n"));
  }

  /** The message with a dozen lines on each side. */
  public String surroundings() {
    return ofLines(log, log.step(firstLine(), -NEAR), log.step(lastLine(), NEAR)).text();
  }

  public int firstLine() {
    return log.lineAt(start);
  }

  public int lastLine() {
    return log.lineAt(end);
  }

  public @Nullable String host() {
    return SourceHost.of(text().strip());
  }

  public Evidence quote() {
    String text = text().replaceAll("\n{3,}", "\n\n").strip();
    return new Evidence(log.source(), log.lines().get(firstLine()).number(), text);
  }
}
