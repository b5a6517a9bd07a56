package dev.weft.measure.bench;

import static java.util.Comparator.comparingInt;

import dev.weft.cluster.job.Layout;
import dev.weft.cluster.job.Site;
import dev.weft.diagnose.launch.Command;
import dev.weft.measure.bench.BenchRequest.Series;
import dev.weft.measure.results.BenchRun;
import dev.weft.measure.testbed.Testbed;
import dev.weft.measure.testbed.Testbed.Depth;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs the launches that a request comes to. */
public final class Bench {
  private final BenchRequest request;
  private final Site site;
  private final List<Series> series;

  /**
   * Finds the MPI and the hosts.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public Bench(BenchRequest request) {
    this.request = request;
    site = new Site(request.options(), System.getenv());
    series = request.series(site.hosts());
  }

  /** Each different command that a run would start. */
  public List<Command> commands() {
    Testbed bed = open(request.options().via() == null ? Depth.SETTINGS : Depth.THIS_HOST);
    return series.stream().map(each -> job(bed, each).command()).toList();
  }

  /**
   * Measures. A launch that fails ends its series and those of more ranks.
   *
   * @param comparing is told of each probe that follows the launches
   * @param saving is offered the run so far after every step, and need not take it
   */
  public BenchRun run(
      Consumer<Progress> progress,
      Consumer<String> comparing,
      Consumer<Supplier<BenchRun>> saving) {
    Testbed bed = open(Depth.EVERY_HOST);
    Ledger ledger = new Ledger(request, bed);
    Deque<BenchJob> queue = bed.obstacles().isEmpty() ? interleaved(bed) : new ArrayDeque<>();
    Forecast forecast = new Forecast(queue.size());
    while (!queue.isEmpty()) {
      BenchJob job = queue.remove();
      // Now, since judging takes a core that the ranks will need.
      saving.accept(ledger::interim);
      progress.accept(forecast.at(job, 0, queue));
      Launch launch =
          job.run(
              soFar -> {
                saving.accept(() -> ledger.interimWith(soFar));
                progress.accept(forecast.at(job, soFar.stepsDone(), queue));
              });
      forecast.learn(launch);
      ledger.add(launch);
      if (!launch.succeeded()) {
        queue.removeIf(later -> later.ranks() >= job.ranks());
      }
    }
    ledger.compareInterfaces(comparing);
    return ledger.conclusion();
  }

  private Testbed open(Depth depth) {
    Layout largest =
        series.stream()
            .map(Series::layout)
            .max(comparingInt(Layout::nodes).thenComparingInt(Layout::ranksPerHost))
            .orElseThrow();
    return Testbed.open(site, request.options(), largest, depth);
  }

  /** One launch of each series in turn, so that a drift of the machine falls on all alike. */
  private Deque<BenchJob> interleaved(Testbed bed) {
    Deque<BenchJob> queue = new ArrayDeque<>();
    int rounds = series.stream().mapToInt(Series::launches).max().orElseThrow();
    for (int round = 0; round < rounds; round++) {
      for (Series each : series) {
        if (round < each.launches()) {
          queue.add(job(bed, each));
        }
      }
    }
    return queue;
  }

  private static BenchJob job(Testbed bed, Series series) {
    return new BenchJob(bed, series.layout(), bed.settings(), series.workload());
  }
}
