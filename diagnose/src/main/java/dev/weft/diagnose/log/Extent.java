package dev.weft.diagnose.log;

import java.util.function.IntPredicate;

/** The first and last line of a message, found by its form. */
record Extent(int first, int last) {
  private static final int LONGEST_BLOCK = 45;
  private static final int LONGEST_STACK = 40;
  private static final int LONGEST_TRACEBACK = 150;
  private static final int NEAR = 12;
  private static final int BOX = 8;

  static Extent of(Log log, Log.Match match, boolean helpBlock, int moreLines) {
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
      last = moreLines == 0 ? last : reach(log, last, NEAR, at -> hasSide(log, at, line));
    }
    return new Extent(first, last);
  }

  /**
   * For a message of no known form. Its reason stands in the same box, below a heading such as
   * "Fatal error:", or on indented lines.
   */
  static Extent ofBlock(Log log, Log.Match match) {
    Extent known = of(log, match, false, 0);
    int line = log.lineAt(match.start());
    String text = log.textOf(line);
    if (known.first < known.last) {
      return known;
    }
    if (LineShapes.isFromRuntime(text) || hasSide(log, line, line)) {
      int last = reach(log, line, BOX, at -> continuesSentence(log, at) || hasSide(log, at, line));
      return new Extent(reach(log, line, -2 * BOX, at -> hasSide(log, at, line)), last);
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
        return new Extent(LineShapes.isBorder(text) ? line : top, bottom);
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
    return new Extent(line, reach(log, last, BOX, goesOn.and(at -> isReason(log, at))));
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
    return LineShapes.isOutput(log.textOf(line));
  }

  /** Whether no blank line stands before it. */
  private static boolean follows(Log log, int line) {
    return !log.textOf(line - 1).isBlank();
  }

  private static int indent(String text) {
    return text.length() - text.stripLeading().length();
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
        || (LineShapes.isShouted(line) && LineShapes.isOutput(line) && !LineShapes.isField(line));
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
    return !followsFields && LineShapes.isOutput(text) && !LineShapes.isShouted(text);
  }
}
