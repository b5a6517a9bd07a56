package dev.weft.commands.bench;

import static dev.weft.commands.shared.results.Result.rounded;
import static java.util.Comparator.comparingInt;

import dev.weft.commands.shared.results.MemoryFit;
import dev.weft.commands.shared.results.MemoryFit.Projection;
import dev.weft.commands.shared.results.Result;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.host.ByteSize;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A straight line through MPI's memory at several rank counts, for one message size. */
final class MemoryGrowth {
  /** In MiB a peer: half a GiB a rank in a job of two thousand. */
  private static final double NOTABLE_SLOPE = 0.25;

  /** In MiB: less growth over all the counts may be noise. */
  private static final double NOTABLE_GROWTH = 2;

  /** A job that was not run. */
  record Target(int ranks, int ranksPerHost, double hostMemory) {}

  private final List<Result> all;
  private final List<Result> fitted;
  private final Result largest;
  private final MemoryFit fit;

  /**
   * Small jobs are left out of the line where there are larger ones: pools fill up in steps there,
   * and each further rank still lowers the others' share of the libraries.
   *
   * @param results at two rank counts or more
   */
  MemoryGrowth(List<Result> results, @Nullable Target target) {
    all = results.stream().sorted(comparingInt(Result::ranks)).toList();
    largest = all.getLast();
    long large = all.stream().filter(result -> 4L * result.ranks() >= largest.ranks()).count();
    fitted = all.subList(all.size() - (int) Math.max(2, large), all.size());
    fit =
        new MemoryFit(
            largest.bytes(),
            rounded(slope(fitted, Result::median)),
            rounded(slope(fitted, MemoryGrowth::proportional)),
            target == null ? null : project(target));
  }

  MemoryFit fit() {
    return fit;
  }

  boolean isNotable() {
    return fit.proportionalPerPeer() >= NOTABLE_SLOPE
        && proportional(largest) - proportional(all.getFirst()) >= NOTABLE_GROWTH;
  }

  List<Detection> detections() {
    Evidence measured =
        Evidence.of(
            "alltoallv of " + ByteSize.format(largest.bytes()) + " a peer",
            "a rank's MPI held %s MiB at %d ranks and %s MiB at %d"
                .formatted(
                    FigureFormat.of(all.getFirst().median()),
                    all.getFirst().ranks(),
                    FigureFormat.of(largest.median()),
                    largest.ranks()));
    List<Detection> detections = new ArrayList<>();
    Projection job = fit.projection();
    Route route = largest.transport();
    if (job != null && !job.fits()) {
      detections.add(
          Detection.of("mpi-memory-exceeds-host", measured)
              .with("ranks", job.ranks())
              .with("local", job.ranksPerHost())
              .with("mpi", FigureFormat.ofMib(job.perHost()))
              .with("buffers", FigureFormat.ofMib(job.buffersPerHost()))
              .with("room", FigureFormat.ofMib(job.hostMemory())));
    } else if (isNotable()) {
      detections.add(
          Detection.of("mpi-memory-grows", measured)
              .with("cost", FigureFormat.ofMib(fit.proportionalPerPeer())));
    }
    boolean local = route != null && route.medium() == Medium.SHM;
    if (job != null && job.ranks() > job.ranksPerHost() && local) {
      detections.add(Detection.of("projection-without-network", measured));
    }
    return detections;
  }

  private Projection project(Target target) {
    DoubleSummaryStatistics slopes =
        IntStream.range(1, fitted.size())
            .mapToDouble(i -> slope(fitted.subList(i - 1, i + 1), MemoryGrowth::proportional))
            .summaryStatistics();
    double perHost = perHost(target, slope(fitted, MemoryGrowth::proportional));
    double buffers = 2.0 * largest.bytes() * target.ranks * target.ranksPerHost / BenchLaunch.MIB;
    return new Projection(
        target.ranks,
        target.ranksPerHost,
        largest.ranks(),
        rounded(extend(largest.median(), slope(fitted, Result::median), target)),
        perHost,
        Math.min(perHost, perHost(target, slopes.getMin())),
        Math.max(perHost, perHost(target, slopes.getMax())),
        rounded(buffers),
        target.hostMemory,
        perHost + buffers <= target.hostMemory);
  }

  private double perHost(Target target, double slope) {
    return rounded(target.ranksPerHost * extend(proportional(largest), slope, target));
  }

  /** From the largest job, which is the nearest to the target. */
  private double extend(double amount, double slope, Target target) {
    return Math.max(0, amount + slope * (target.ranks - largest.ranks()));
  }

  private static double proportional(Result result) {
    return result.extra().getOrDefault("proportional", result.median());
  }

  /** By least squares. No MPI needs less for more peers. */
  private static double slope(List<Result> results, ToDoubleFunction<Result> measure) {
    double middle = results.stream().mapToInt(Result::ranks).average().orElseThrow();
    double products = 0;
    double squares = 0;
    for (Result result : results) {
      products += (result.ranks() - middle) * measure.applyAsDouble(result);
      squares += (result.ranks() - middle) * (result.ranks() - middle);
    }
    return Math.max(0, products / squares);
  }
}
