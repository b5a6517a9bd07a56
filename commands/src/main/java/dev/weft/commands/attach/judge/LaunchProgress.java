package dev.weft.commands.attach.judge;

import dev.weft.commands.attach.result.Activity;
import dev.weft.commands.attach.sample.RankSample;
import dev.weft.commands.attach.sample.RankSample.Sign;
import dev.weft.diagnose.detect.Detection;
import java.util.List;
import java.util.Optional;

/**
 * Whether a launch gets on, given a stack of every rank. Both "stuck" and "clean" need evidence
 * from each rank, and all between is undecided. CPU time is no evidence, since waiting ranks poll.
 *
 * @param late the traffic in the later half of the time
 */
record LaunchProgress(List<RankSample> ranks, LaunchTraffic whole, LaunchTraffic late) {
  /** Empty if every rank gets on. */
  Optional<Detection> trouble() {
    List<RankSample> resting = ranks.stream().filter(rank -> !getsOn(rank)).toList();
    boolean goesOn = !late.isStill() || ranks.stream().anyMatch(it -> it.has(Sign.COMPUTES_LATELY));
    if (resting.isEmpty() && goesOn) {
      return Optional.empty();
    }
    if (resting.size() < ranks.size() && goesOn) {
      List<RankSample> working = ranks.stream().filter(this::getsOn).toList();
      return Optional.of(
          detection("attach-ranks-wait")
              .with("working", ActivityGroups.summary(working))
              .with("resting", ActivityGroups.summary(resting)));
    }
    if (!late.isStill()) {
      return Optional.of(detection("attach-hang-or-loop").with("doubt", late.doubt()));
    }
    // A lone rank's calls need no other rank, and move nothing that shows.
    boolean stuck =
        whole.isStill()
            && ranks.size() > 1
            && ranks.stream().allMatch(rank -> rank.has(Sign.DEPENDS_ON_OTHERS));
    return Optional.of(
        stuck ? detection("attach-stuck") : detection("attach-no-progress").with("doubt", doubt()));
  }

  private boolean getsOn(RankSample rank) {
    boolean talks =
        whole.isMoreThanKeepAlive(rank.figures().usage().socketBytes())
            && !rank.has(Sign.OTHER_THREADS);
    return switch (rank.figures().activity()) {
      case COMPUTING -> true;
      // In one place, only its variables have changed, which MPI or a thread may have done.
      case COMMUNICATING ->
          rank.has(Sign.ONE_PLACE)
              ? whole.moves() && !rank.has(Sign.OTHER_THREADS)
              : !whole.isStill();
      case POLLING -> talks || (rank.has(Sign.MOSTLY_WORKS) && whole.moves());
      case WAITING -> talks;
      case IDLE -> rank.has(Sign.WOKE) && whole.moves();
      case STOPPED, BLOCKED, UNKNOWN -> false;
    };
  }

  /** What keeps a job at rest from being stuck for certain. */
  private String doubt() {
    if (some(Activity.POLLING)) {
      return "a rank that polls may work between its polls, or stop by itself";
    }
    if (some(Activity.IDLE)) {
      return "a rank outside MPI may just be waiting for a timer, for input or for a lock";
    }
    if (ranks.stream().anyMatch(rank -> rank.has(Sign.OTHER_THREADS))) {
      return "a rank has other threads, which are working or may wake up";
    }
    return !whole.isStill() || some(Activity.COMPUTING) || some(Activity.COMMUNICATING)
        ? "the job still made progress in the first samples"
        : "such a call can take long by itself";
  }

  private boolean some(Activity activity) {
    return ranks.stream().anyMatch(rank -> rank.figures().activity() == activity);
  }

  private Detection detection(String rule) {
    return Detection.of(rule, ActivityGroups.evidence(ranks))
        .with("where", ActivityGroups.summary(ranks));
  }
}
