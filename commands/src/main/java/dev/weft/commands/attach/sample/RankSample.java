package dev.weft.commands.attach.sample;

import dev.weft.commands.attach.result.AttachResult.Rank;
import dev.weft.commands.attach.result.AttachResult.Source;
import java.util.List;
import java.util.Set;

/**
 * One rank, as its host's agent saw it.
 *
 * @param call the MPI call, or else the function that it waits in; may be empty
 * @param obstacle why there is no stack; else empty
 */
public record RankSample(
    Rank figures, String call, List<Source> stack, Set<Sign> signs, String obstacle) {
  /** What else bears on the verdict. */
  public enum Sign {
    /** It waits for other ranks, and has no thread that could act meanwhile. */
    DEPENDS_ON_OTHERS,
    /** It has threads of the program that work or may wake, besides the one that is shown. */
    OTHER_THREADS,
    /** It computed in the later half of the samples. */
    COMPUTES_LATELY,
    /** Between its polls, it worked for half of the samples or more. */
    MOSTLY_WORKS,
    /** Every sample found it at the same place in the program. */
    ONE_PLACE,
    /** It has slept and woken. */
    WOKE,
    /** It ended while it was sampled. */
    ENDED
  }

  public boolean has(Sign sign) {
    return signs.contains(sign);
  }
}
