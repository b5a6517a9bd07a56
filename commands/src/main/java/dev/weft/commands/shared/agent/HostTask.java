package dev.weft.commands.shared.agent;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/**
 * What a command wants of each host. The agent makes one by its public constructor, which takes the
 * name of the job, and calls it from one thread at a time.
 *
 * @param <R> its report, which travels as JSON
 */
public interface HostTask<R extends Record> {
  /** The first look must give a report: that tells weft that the agent is up. */
  Optional<R> look() throws IOException;

  /** Between two looks. */
  Duration pause();

  /** Whether one look is all that it wants, after which the agent exits. */
  default boolean looksOnce() {
    return false;
  }

  /** What is left to report when the agent is told to end, as by a scheduler. */
  default Optional<R> last() throws IOException {
    return Optional.empty();
  }
}
