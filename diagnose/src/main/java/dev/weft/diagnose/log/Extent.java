package dev.weft.diagnose.log;

import java.util.function.IntPredicate;

/** The first and last line of a message, found by its form. */
record Extent(int first, int last) {
  private static final int LONGEST_BLOCK = 45;
  private static final int LONGEST_STACK = 40;
  private static final int LONGEST_TRACEBACK = 150;
  private static final int NEAR = 12;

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
    }
    return new Extent(first, last);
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
}
