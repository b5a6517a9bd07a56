package dev.weft.junit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.extension.ExtensionContext;

/** The jobs that wait for their next test. They end with JUnit's run. */
@SuppressWarnings("deprecation") // before 5.13, JUnit closes only a CloseableResource
final class JobPool implements AutoCloseable, ExtensionContext.Store.CloseableResource {
  /** Each is a JVM, so a suite with many rank counts could otherwise use up the memory. */
  private static final int MOST_IDLE_RANKS = 32;

  /** The one that has waited longest comes first. */
  private final List<TestJob> idle = new ArrayList<>();

  static JobPool of(ExtensionContext context) {
    return context
        .getRoot()
        .getStore(ExtensionContext.Namespace.create(JobPool.class))
        .getOrComputeIfAbsent(JobPool.class, _ -> new JobPool(), JobPool.class);
  }

  TestJob take(JobSpec spec) throws IOException, InterruptedException {
    Optional<TestJob> waiting = removeIdle(spec);
    if (waiting.isPresent() && waiting.get().isAlive()) {
      return waiting.get();
    }
    waiting.ifPresent(TestJob::kill);
    return TestJob.start(spec);
  }

  private synchronized Optional<TestJob> removeIdle(JobSpec spec) {
    Optional<TestJob> found = idle.stream().filter(job -> job.spec().equals(spec)).findFirst();
    found.ifPresent(idle::remove);
    return found;
  }

  void giveBack(TestJob job) {
    if (job.reset()) {
      addIdle(job);
    } else {
      job.kill();
    }
  }

  private synchronized void addIdle(TestJob job) {
    idle.add(job);
    while (idle.size() > 1
        && idle.stream().mapToInt(it -> it.spec().ranks()).sum() > MOST_IDLE_RANKS) {
      idle.removeFirst().finish();
    }
  }

  @Override
  public synchronized void close() {
    idle.forEach(TestJob::finish);
    idle.clear();
  }
}
