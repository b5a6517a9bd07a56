package dev.weft.diagnose.stack.hydra;

import dev.weft.diagnose.log.LineRange;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.MessageShape;
import java.util.Optional;

/** The box in which Hydra reports a rank's bad termination. */
public final class HydraBanner implements MessageShape {
  private static final int LONGEST = 4;

  @Override
  public boolean holds(String line) {
    return line.stripLeading().startsWith("= ");
  }

  @Override
  public Optional<LineRange> around(Log log, LineRange matched) {
    return holds(log.textOf(matched.first()))
        ? Optional.of(
            matched.widened(log, LONGEST, this::holds, line -> line.contains("BAD TERMINATION")))
        : Optional.empty();
  }
}
