package dev.weft.diagnose.stack.showhelp;

import dev.weft.diagnose.log.LineRange;
import dev.weft.diagnose.log.LineShapes;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.MessageShape;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The lines of a help message that a rule knows: prose between two rulers, either of which a paste
 * may lack.
 */
public final class HelpBlock implements MessageShape {
  private static final int LONGEST = 45;
  private static final Pattern FIELD =
      Pattern.compile(
          " +[A-Z][\\w ()/]{1,32}: +\\S|(?:Host|Framework|Component|Local \\w+): |[A-Z][\\w ]{1,32}:  +\\S");

  /** How a message begins: with a capital, or with the name of a host or a program. */
  private static final Pattern OPENING = Pattern.compile("\\p{Lu}|\\S+: ");

  @Override
  public boolean holds(String line) {
    return isField(line);
  }

  @Override
  public Optional<LineRange> around(Log log, LineRange matched) {
    return log.runtime().isFromRuntime(log.textOf(matched.first()))
        ? Optional.empty()
        : Optional.of(
            new LineRange(
                edgeOfBlock(log, matched.first(), -1), edgeOfBlock(log, matched.last(), 1)));
  }

  /** A block's {@code Key: value}. */
  static boolean isField(String line) {
    return FIELD.matcher(line).lookingAt();
  }

  /** Other ranks' lines may stand within a block; without a ruler, the first of them ends it. */
  private static int edgeOfBlock(Log log, int line, int direction) {
    int steps = direction * LONGEST;
    int edge = LineRange.reach(log, line, steps, at -> !endsBlock(log, log.textOf(at)));
    if (LineShapes.isRuler(log.textOf(log.step(edge, direction)))) {
      return edge;
    }
    String text = log.textOf(line);
    if (direction < 0 && OPENING.matcher(text).lookingAt() && !isField(text)) {
      return line;
    }
    return LineRange.reach(
        log,
        line,
        direction < 0 ? -LineRange.NEAR / 2 : 2 * LineRange.NEAR,
        at -> isInBlock(log, at, direction));
  }

  private static boolean endsBlock(Log log, String line) {
    return LineShapes.isRuler(line)
        || LineShapes.isCommand(line)
        || (LineShapes.isShouted(line) && log.runtime().isOutput(line) && !isField(line));
  }

  /** A block's {@code Key: value} lines come last, or before a paragraph of their own. */
  private static boolean isInBlock(Log log, int line, int direction) {
    String text = log.textOf(line);
    if (isField(text)) {
      return true;
    }
    boolean followsFields =
        direction > 0
            && isField(log.textOf(log.step(line, -1)))
            && !(log.textOf(line - 1).isBlank() && LineShapes.isProse(text));
    return !followsFields && log.runtime().isOutput(text) && !LineShapes.isShouted(text);
  }
}
