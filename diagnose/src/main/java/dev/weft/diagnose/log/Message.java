package dev.weft.diagnose.log;

import dev.weft.diagnose.report.Evidence;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The whole message around a match: a line, a help block, an error stack or a banner. */
public record Message(Log log, int start, int end) {
  private static final int LONGEST_BLOCK = 45;
  private static final int LONGEST_STACK = 40;
  private static final int LONGEST_TRACEBACK = 150;
  private static final int NEAR = 12;

  /** Of a line that has lost its breaks, this much on each side of the match is the message. */
  private static final int BEFORE = 240;

  private static final int AFTER = 900;

  public static Message ofLines(Log log, int first, int last) {
    return new Message(log, log.startOf(first), log.endOf(last));
  }

  /**
   * Finds where the message begins and ends.
   *
   * @param helpBlock whether it is prose between two rulers, either of which a paste may lack
   * @param moreLines how many further lines belong to a message of no known form
   */
  public static Message around(Log log, Log.Match match, boolean helpBlock, int moreLines) {
    int line = log.lineAt(match.start());
    int first = line;
    int last = log.lineAt(match.end() - 1);
    String text = log.textOf(line);
    if (LineShapes.isStackHead(text) || LineShapes.isStackFrame(text)) {
      first = headOfStack(log, line);
      last = reach(log, last, LONGEST_STACK, at -> LineShapes.isStackFrame(log.textOf(at)));
    } else if (text.stripLeading().startsWith("Traceback (")) {
      last = endOfTraceback(log, line);
    } else if (LineShapes.isErrorHandler(text)) {
      first = reach(log, line, -NEAR, at -> continuesHandler(log, log.step(at, 1), at));
      last = reach(log, last, NEAR, at -> continuesHandler(log, at, at));
    } else if (LineShapes.isBanner(text)) {
      first = reach(log, line, -4, at -> continuesBanner(log, log.step(at, 1), at));
      last = reach(log, last, 4, at -> continuesBanner(log, at, at));
    } else if (helpBlock && !LineShapes.isFromRuntime(text)) {
      first = edgeOfBlock(log, line, -1);
      last = edgeOfBlock(log, last, 1);
    } else {
      last = reach(log, last, moreLines, at -> !LineShapes.isRuler(log.textOf(at)));
    }
    return clipped(log, match, first, last);
  }

  /** The line that holds the match. */
  public static Message ofLine(Log log, Log.Match match) {
    return clipped(log, match, log.lineAt(match.start()), log.lineAt(match.start()));
  }

  private static Message clipped(Log log, Log.Match match, int first, int last) {
    int line = log.lineAt(match.start());
    int start = log.startOf(first);
    int end = log.endOf(last);
    return new Message(
        log,
        match.start() - log.startOf(line) > 2 * BEFORE ? match.start() - BEFORE : start,
        log.endOf(line) - match.end() > AFTER ? match.end() + AFTER : end);
  }

  /** The furthest line, so many steps away at most, up to which all lines belong. */
  private static int reach(Log log, int line, int steps, IntPredicate belongs) {
    int reached = line;
    for (int i = 0; i < Math.abs(steps); i++) {
      int next = log.step(reached, Integer.signum(steps));
      if (next == reached || !belongs.test(next)) {
        break;
      }
      reached = next;
    }
    return reached;
  }

  private static int headOfStack(Log log, int line) {
    if (LineShapes.isStackHead(log.textOf(line))) {
      return line;
    }
    int top = reach(log, line, -LONGEST_STACK, at -> LineShapes.isStackFrame(log.textOf(at)));
    int above = log.step(top, -1);
    return LineShapes.isStackHead(log.textOf(above)) ? above : top;
  }

  /** Python's frames are indented, and the exception that follows them is not. */
  private static int endOfTraceback(Log log, int head) {
    int end = head;
    for (int i = 0; i < LONGEST_TRACEBACK && log.step(end, 1) != end; i++) {
      end = log.step(end, 1);
      if (LineShapes.isException(log.textOf(end))) {
        return end;
      }
    }
    return reach(log, head, LONGEST_STACK, at -> log.textOf(at).startsWith(" "));
  }

  private static boolean continuesHandler(Log log, int lower, int line) {
    return LineShapes.isErrorHandler(log.textOf(line))
        && !log.textOf(lower).contains("An error occurred")
        && !log.textOf(lower).contains(" was called ");
  }

  private static boolean continuesBanner(Log log, int lower, int line) {
    return LineShapes.isBanner(log.textOf(line)) && !log.textOf(lower).contains("BAD TERMINATION");
  }

  /** Other ranks' lines may stand within a block; without a ruler, the first of them ends it. */
  private static int edgeOfBlock(Log log, int line, int direction) {
    int steps = direction * LONGEST_BLOCK;
    int edge = reach(log, line, steps, at -> !endsBlock(log.textOf(at)));
    if (LineShapes.isRuler(log.textOf(log.step(edge, direction)))) {
      return edge;
    }
    String text = log.textOf(line);
    if (direction < 0
        && !text.isEmpty()
        && Character.isUpperCase(text.charAt(0))
        && !LineShapes.isField(text)) {
      return line;
    }
    return reach(
        log, line, direction < 0 ? -NEAR / 2 : 2 * NEAR, at -> isInBlock(log, at, direction));
  }

  private static boolean endsBlock(String line) {
    return LineShapes.isRuler(line)
        || LineShapes.isCommand(line)
        || (Trouble.isShouted(line) && LineShapes.isOutput(line) && !LineShapes.isField(line));
  }

  /** A block's {@code Key: value} lines come last, or before a paragraph of their own. */
  private static boolean isInBlock(Log log, int line, int direction) {
    String text = log.textOf(line);
    if (LineShapes.isField(text)) {
      return true;
    }
    boolean followsFields =
        direction > 0
            && LineShapes.isField(log.textOf(log.step(line, -1)))
            && !(log.textOf(line - 1).isBlank() && LineShapes.isProse(text));
    return !followsFields && LineShapes.isOutput(text) && !Trouble.isShouted(text);
  }

  public String text() {
    return log.text().substring(start, end);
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

  public boolean overlaps(Message other) {
    return log.equals(other.log) && start < other.end && other.start < end;
  }

  public @Nullable String host() {
    return Speaker.of(text().strip());
  }

  public Evidence quote() {
    String text = text().replaceAll("\n{3,}", "\n\n").strip();
    return new Evidence(log.source(), log.lines().get(firstLine()).number(), text);
  }
}
