package dev.weft.commands.bench;

import static java.util.Comparator.comparingInt;

import dev.weft.cluster.job.JobLayout;
import dev.weft.cluster.job.Site;
import dev.weft.commands.bench.BenchRequest.Series;
import dev.weft.commands.shared.results.BenchRun;
import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.commands.shared.testbed.Testbed.Depth;
import dev.weft.diagnose.launch.Command;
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
      Consumer<BenchProgress> progress,
      Consumer<String> comparing,
      Consumer<Supplier<BenchRun>> saving) {
    Testbed bed = open(Depth.EVERY_HOST);
    LaunchResults launchResults = new LaunchResults(request, bed);
    Deque<BenchJob> queue = bed.obstacles().isEmpty() ? interleaved(bed) : new ArrayDeque<>();
    TimeLeft forecast = new TimeLeft(queue.size());
    while (!queue.isEmpty()) {
      BenchJob job = queue.remove();
      // Now, since judging takes a core that the ranks will need.
      saving.accept(launchResults::interim);
      progress.accept(forecast.at(job, 0, queue));
      BenchLaunch launch =
          job.run(
              soFar -> {
                saving.accept(() -> launchResults.interimWith(soFar));
                progress.accept(forecast.at(job, soFar.stepsDone(), queue));
              });
      forecast.learn(launch);
      launchResults.add(launch);
      if (!launch.succeeded()) {
        queue.removeIf(later -> later.ranks() >= job.ranks());
      }
    }
    launchResults.compareInterfaces(comparing);
    return launchResults.conclusion();
  }

  private Testbed open(Depth depth) {
    JobLayout largest =
        series.stream()
            .map(Series::layout)
            .max(comparingInt(JobLayout::nodes).thenComparingInt(JobLayout::ranksPerHost))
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
