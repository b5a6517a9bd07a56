package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.log.LineRange;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.MessageShape;
import java.util.Optional;
import java.util.regex.Pattern;

/** What Open MPI's fatal error handler prints. */
final class ErrorHandlerMessage implements MessageShape {
  private static final Pattern LINE =
      Pattern.compile(
          "(?:\\[\\S+\\] ?)? *\\*\\*\\* +(?:An error occurred|reported by|on (?:a NULL )?communicator"
              + "|on (?:win|file)|MPI_ERR|and (?:potentially|MPI will)|The MPI_|This is disallowed"
              + "|Your MPI job|Unknown error)");

  @Override
  public boolean holds(String line) {
    return LINE.matcher(line).lookingAt();
  }

  @Override
  public Optional<LineRange> around(Log log, LineRange matched) {
    return holds(log.textOf(matched.first()))
        ? Optional.of(matched.widened(log, LineRange.NEAR, this::holds, ErrorHandlerMessage::opens))
        : Optional.empty();
  }

  private static boolean opens(String line) {
    return line.contains("An error occurred") || line.contains(" was called ");
  }
}
