package dev.weft.diagnose.log;

import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The first and last line of a message, found by its form. */
public record LineRange(int first, int last) {
  /** How many lines a message of a fixed form, such as an error handler's, may run on. */
  public static final int NEAR = 12;

  private static final int LONGEST_FRAMES = 40;
  private static final int LONGEST_TRACEBACK = 150;
  private static final int BOX = 8;

  /**
   * The message around a match.
   *
   * @param expected the shape that it has unless its lines show another
   * @param moreLines how many further lines belong to a message of no shape
   */
  static LineRange of(Log log, Log.Match match, @Nullable MessageShape expected, int moreLines) {
    LineRange matched = new LineRange(log.lineAt(match.start()), log.lineAt(match.end() - 1));
    return log.runtime()
        .messageAround(log, matched)
        .or(() -> traceback(log, matched.first))
        .or(() -> Optional.ofNullable(expected).flatMap(shape -> shape.around(log, matched)))
        .orElseGet(() -> matched.plus(log, moreLines));
  }

  private LineRange plus(Log log, int moreLines) {
    int end = reach(log, last, moreLines, at -> !LineShapes.isRuler(log.textOf(at)));
    return new LineRange(
        first, moreLines == 0 ? end : reach(log, end, NEAR, at -> hasSide(log, at, first)));
  }

  /**
   * These lines, and those on both sides that belong to the same message.
   *
   * @param opens whether a line is the first of such a message
   */
  public LineRange widened(Log log, int steps, Predicate<String> belongs, Predicate<String> opens) {
    return new LineRange(
        reach(
            log,
            first,
            -steps,
            at -> belongs.test(log.textOf(at)) && !opens.test(log.textOf(log.step(at, 1)))),
        reach(log, last, steps, at -> belongs.test(log.textOf(at)) && !opens.test(log.textOf(at))));
  }

  /**
   * For a message of no known form. Its reason stands in the same box, below a heading such as
   * "Fatal error:", or on indented lines.
   */
  static LineRange ofBlock(Log log, Log.Match match) {
    LineRange known = of(log, match, null, 0);
    int line = log.lineAt(match.start());
    String text = log.textOf(line);
    if (known.first < known.last) {
      return known;
    }
    if (log.runtime().isFromRuntime(text) || hasSide(log, line, line)) {
      int last = reach(log, line, BOX, at -> continuesSentence(log, at) || hasSide(log, at, line));
      return new LineRange(reach(log, line, -2 * BOX, at -> hasSide(log, at, line)), last);
    }
    IntPredicate inBox = at -> !LineShapes.isBorder(log.textOf(at));
    int top = reach(log, line, -BOX, inBox);
    int bottom = reach(log, line, 2 * BOX, inBox);
    String above = LineShapes.isBorder(text) ? text : log.textOf(log.step(top, -1));
    String below = log.textOf(log.step(bottom, 1));
    boolean heading = LineShapes.isHeading(text);
    if (LineShapes.isBorder(above) && LineShapes.isBorder(below) && bottom - top < 4 * BOX) {
      boolean hasReason = bottom > line || top < line || !heading;
      if (hasReason && LineShapes.signOf(above) == LineShapes.signOf(below)) {
        return new LineRange(LineShapes.isBorder(text) ? line : top, bottom);
      }
    }
    int last = line;
    if (heading) {
      last = reach(log, last, 2, at -> !inBox.test(at));
      int reason = log.step(last, 1);
      last = reach(log, last, BOX, at -> isReason(log, at) && (at == reason || follows(log, at)));
    }
    int depth = indent(text);
    IntPredicate deeper = at -> follows(log, at) && indent(log.textOf(at)) > depth;
    IntPredicate goesOn = deeper.or(at -> continuesSentence(log, at));
    return new LineRange(line, reach(log, last, BOX, goesOn.and(at -> isReason(log, at))));
  }

  /** Whether the line begins with the side of a box, and with the same as the other line. */
  private static boolean hasSide(Log log, int line, int other) {
    String text = log.textOf(line).strip() + " ";
    return text.matches("[|*!] .*") && log.textOf(other).strip().charAt(0) == text.charAt(0);
  }

  private static boolean continuesSentence(Log log, int line) {
    return log.textOf(line - 1).matches(".*[a-z,]")
        && log.textOf(line).matches("[a-z]+ .*")
        && LineShapes.isSentence(log.textOf(line));
  }

  private static boolean isReason(Log log, int line) {
    return log.runtime().isOutput(log.textOf(line));
  }

  /** Whether no blank line stands before it. */
  private static boolean follows(Log log, int line) {
    return !log.textOf(line - 1).isBlank();
  }

  private static int indent(String text) {
    return text.length() - text.stripLeading().length();
  }

  /** The furthest line, so many steps away at most, up to which all lines belong. */
  public static int reach(Log log, int line, int steps, IntPredicate belongs) {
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

  /** Python's frames are indented, and the exception that follows them is not. */
  private static Optional<LineRange> traceback(Log log, int line) {
    return log.textOf(line).stripLeading().startsWith("Traceback (")
        ? Optional.of(new LineRange(line, endOfTraceback(log, line)))
        : Optional.empty();
  }

  private static int endOfTraceback(Log log, int head) {
    int end = head;
    for (int i = 0; i < LONGEST_TRACEBACK && log.step(end, 1) != end; i++) {
      end = log.step(end, 1);
      if (LineShapes.isException(log.textOf(end))) {
        return end;
      }
    }
    return reach(log, head, LONGEST_FRAMES, at -> log.textOf(at).startsWith(" "));
  }
}
