package dev.weft.commands.report;

import dev.weft.commands.profile.Profile;
import dev.weft.commands.profile.ProfileRun;
import dev.weft.commands.profile.Scaling;
import dev.weft.diagnose.report.Report;
import java.util.stream.IntStream;

/**
 * A file of {@code weft profile}.
 *
 * @param source the file's name
 */
public record SavedProfile(String source, Report report, ProfileRun run) {
  /** Beyond any job, and low enough that sums of such times stay finite. */
  private static final double MOST_SECONDS = 1e15;

  public Profile profile() {
    return run.profile();
  }

  /** Whether its ranks lie in its world, and its times and lists can be drawn. */
  boolean isSound() {
    Profile profile = profile();
    Scaling scaling = run.scaling();
    IntStream ranks =
        IntStream.concat(
            profile.ranks().stream().mapToInt(Profile.Rank::rank),
            profile.pairs().stream().flatMapToInt(pair -> IntStream.of(pair.from(), pair.to())));
    return profile.size() >= 0
        && ranks.allMatch(rank -> rank >= 0 && rank < profile.size())
        && profile.ranks().stream()
            .allMatch(rank -> isTime(rank.computeSeconds()) && isTime(rank.mpiSeconds()))
        && (scaling == null || isSound(scaling));
  }

  private static boolean isSound(Scaling scaling) {
    return scaling.points().stream().allMatch(point -> point.ranks() > 0 && isTime(point.seconds()))
        && scaling.calls().stream()
            .allMatch(call -> call.seconds().size() == scaling.points().size());
  }

  private static boolean isTime(double seconds) {
    return Math.abs(seconds) < MOST_SECONDS;
  }
}
