package dev.weft.commands.profile;

import dev.weft.commands.shared.record.CallLocation;
import dev.weft.diagnose.report.Route;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * One job at several numbers of ranks, each against the fewest with which it finished.
 *
 * @param planned the counts that were asked for
 * @param points of the jobs that finished with a whole profile, the fewest ranks first
 * @param failures of the others that were tried
 * @param calls those that lose most against perfect scaling, the worst first
 */
public record Scaling(
    List<Integer> planned, List<Point> points, List<Failure> failures, List<Call> calls) {
  public Scaling {
    planned = List.copyOf(planned);
    points = List.copyOf(points);
    failures = List.copyOf(failures);
    calls = List.copyOf(calls);
  }

  /**
   * The job at one count.
   *
   * @param efficiency the speed-up over the factor by which the ranks grew
   * @param computeSeconds outside MPI, as a mean over the ranks
   * @param peakMiB the highest of a rank
   * @param mpiMiB the most that MPI added to a rank
   */
  public record Point(
      int ranks,
      int nodes,
      double seconds,
      double speedUp,
      double efficiency,
      double computeSeconds,
      double loadBalance,
      double communication,
      double peakMiB,
      double mpiMiB,
      @Nullable Route transport) {}

  /** A count that gives no point. */
  public record Failure(int ranks, int status, String reason) {}

  /**
   * One function at one place.
   *
   * @param seconds at each point, as a mean over all ranks
   * @param lostSeconds at the last point, beyond what perfect scaling would leave of the first
   */
  public record Call(
      String name,
      String source,
      @Nullable Long line,
      String function,
      List<Double> seconds,
      double lostSeconds) {
    public Call {
      seconds = List.copyOf(seconds);
    }

    public CallLocation location() {
      return new CallLocation(name, source, line, function);
    }
  }

  /** What one of the points' times loses against perfect scaling. */
  public double lost(ToDoubleFunction<Point> time) {
    return lost(
        points, time.applyAsDouble(points.getFirst()), time.applyAsDouble(points.getLast()));
  }

  /** Of a time at the last point, what exceeds perfect scaling of that at the first. */
  public static double lost(List<Point> points, double first, double last) {
    return last - first * points.getFirst().ranks() / points.getLast().ranks();
  }
}
