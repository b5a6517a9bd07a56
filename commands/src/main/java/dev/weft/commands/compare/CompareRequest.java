package dev.weft.commands.compare;

import dev.weft.cluster.job.LaunchOptions;
import dev.weft.cluster.job.Placement;
import dev.weft.commands.shared.work.WorkRequest;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the user asks of {@code weft compare}. Null leaves a choice to weft.
 *
 * @param options those that all arms share, for the ranks and hosts of one
 * @param arms the text of each {@code --try}; a single one is compared with the defaults
 * @param launches of each arm, at most
 */
public record CompareRequest(
    Function<Placement, LaunchOptions> options,
    WorkRequest work,
    List<String> arms,
    Margin margin,
    @Nullable Integer launches,
    @Nullable Integer seed) {

  /**
   * Checks the request.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public CompareRequest {
    if (arms.isEmpty()) {
      throw new IllegalArgumentException(
          "name what to compare, as in --try '' --try '--via tcp'; --resume needs them again too");
    }
    if (launches != null && (launches < 1 || launches > InterimAnalyses.MOST_ROUNDS)) {
      throw new IllegalArgumentException(
          "--launches must lie between 1 and " + InterimAnalyses.MOST_ROUNDS);
    }
    arms = arms.size() == 1 ? List.of("", arms.getFirst()) : List.copyOf(arms);
  }
}
