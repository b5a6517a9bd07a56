package dev.weft.diagnose.stack.mpich;

import dev.weft.diagnose.log.LineRange;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.MessageShape;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The error stack of MPICH and of the MPIs derived from it: a head, then a line for each function.
 */
final class ErrorStack implements MessageShape {
  private static final int LONGEST = 40;
  private static final Pattern HEAD =
      Pattern.compile(
          "Fatal error in |error stack:|application called MPI_Abort|^ *Abort\\(-?\\d+\\)");
  private static final Pattern FRAME =
      Pattern.compile("^ *(?:\\w+\\(\\d+\\)|\\(unknown\\)\\(\\))\\.* ?:");

  @Override
  public boolean holds(String line) {
    return FRAME.matcher(line).lookingAt();
  }

  @Override
  public Optional<LineRange> around(Log log, LineRange matched) {
    boolean atHead = isHead(log, matched.first());
    if (!atHead && !holds(log.textOf(matched.first()))) {
      return Optional.empty();
    }
    LineRange frames = matched.widened(log, LONGEST, this::holds, _ -> false);
    int above = log.step(frames.first(), -1);
    int first = atHead ? matched.first() : isHead(log, above) ? above : frames.first();
    return Optional.of(new LineRange(first, frames.last()));
  }

  private static boolean isHead(Log log, int line) {
    return HEAD.matcher(log.textOf(line)).find();
  }
}
