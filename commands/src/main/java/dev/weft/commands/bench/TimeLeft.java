package dev.weft.commands.bench;

import dev.weft.ranks.bench.BenchStep;
import dev.weft.ranks.bench.Benchmark;
import dev.weft.ranks.bench.PairRounds;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The time left, going by how long each job took the last time. */
final class TimeLeft {
  private static final Duration START = Duration.ofSeconds(2);

  private final int launches;
  private final Map<List<Object>, Duration> taken = new HashMap<>();
  private int done;

  TimeLeft(int launches) {
    this.launches = launches;
  }

  void learn(BenchLaunch launch) {
    taken.put(key(launch.job()), launch.output().elapsed());
    done++;
  }

  BenchProgress at(BenchJob job, int stepsDone, Collection<BenchJob> waiting) {
    List<BenchStep> steps = job.workload().steps();
    Duration rest = duration(job).multipliedBy(steps.size() - stepsDone).dividedBy(steps.size());
    return new BenchProgress(
        BenchLaunch.name(steps.get(Math.min(stepsDone, steps.size() - 1))),
        job.ranks(),
        done + 1,
        launches,
        waiting.stream().map(this::duration).reduce(rest, Duration::plus));
  }

  private Duration duration(BenchJob job) {
    Workload workload = job.workload();
    Duration known = taken.get(key(job));
    if (known != null) {
      return known;
    }
    int steps =
        workload.has(Benchmark.LINKS) ? PairRounds.of(job.ranks()).size() : workload.steps().size();
    return START.plus(workload.stepTime().multipliedBy(2L * steps));
  }

  /** Not the job itself, whose hash would go through the facts of every host. */
  private static List<Object> key(BenchJob job) {
    return List.of(job.ranks(), job.workload());
  }
}
