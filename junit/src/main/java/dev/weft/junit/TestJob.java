package dev.weft.junit;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.opentest4j.TestAbortedException;

/** The ranks that run one test after another, and whether they are fit for more. */
final class TestJob {
  /** No test's communicator is freed, and MPICH has about 2,000. */
  private static final int MOST_TESTS = 500;

  private static final Duration RESET_LIMIT = Duration.ofSeconds(5);

  private final JobSpec spec;
  private final Processes processes;

  /** The ranks that have returned from every command. */
  private final Set<Integer> ready = new TreeSet<>();

  private boolean hasFailed;
  private int tests;

  private TestJob(JobSpec spec, Processes processes) {
    this.spec = spec;
    this.processes = processes;
    IntStream.range(0, spec.ranks()).forEach(ready::add);
  }

  static TestJob start(JobSpec spec) throws IOException, InterruptedException {
    return new TestJob(spec, Processes.start(spec));
  }

  JobSpec spec() {
    return spec;
  }

  boolean isAlive() {
    return processes.isAlive();
  }

  /** Once a rank is stuck, the others still run their {@code @AfterEach}, but only briefly. */
  synchronized Optional<Throwable> run(RankCommand command, Duration limit) {
    boolean isWhole = ready.size() == spec.ranks();
    PendingCommand step = new PendingCommand(processes, ready, spec.ranks());
    step.run(command, isWhole ? limit : PendingCommand.GRACE);
    ready.retainAll(step.returned());
    Optional<Throwable> failure = isWhole ? step.failure() : step.exception();
    hasFailed |= failure.filter(it -> !(it instanceof TestAbortedException)).isPresent();
    return failure;
  }

  /** Whether another test can use these ranks. */
  synchronized boolean reset() {
    return !hasFailed
        && ready.size() == spec.ranks()
        && ++tests < MOST_TESTS
        && run(new RankCommand.Reset(), RESET_LIMIT).isEmpty();
  }

  void finish() {
    processes.send(ready, new RankCommand.Finish());
    processes.awaitExit();
    kill();
  }

  void kill() {
    processes.kill();
  }
}
