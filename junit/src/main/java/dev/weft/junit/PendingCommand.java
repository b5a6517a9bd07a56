package dev.weft.junit;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/** The wait for ranks to carry out one command, and its outcome. */
final class PendingCommand {
  /** How long the others may go on once a rank has thrown. They may be waiting for it. */
  static final Duration GRACE = Duration.ofSeconds(2);

  private static final Duration SAMPLING = Duration.ofMillis(250);

  /** So many samples in a row must show all ranks in the same calls of MPI. */
  private static final int STILL_SAMPLES = 12;

  private final Processes processes;
  private final int size;
  private final Set<Integer> running;
  private final Set<Integer> returned = new HashSet<>();

  /** In the order of arrival: the first is the likeliest cause of the others. */
  private final List<Throwable> exceptions = new ArrayList<>();

  private final Map<Integer, JobEvent.Position> positions = new TreeMap<>();
  private int stillSamples;
  private long deadline;
  private boolean isLost;
  private String whyUnfinished = "";

  PendingCommand(Processes processes, Set<Integer> ranks, int size) {
    this.processes = processes;
    this.size = size;
    running = new TreeSet<>(ranks);
  }

  void run(RankCommand command, Duration limit) {
    processes.send(running, command);
    deadline = System.nanoTime() + limit.toNanos();
    whyUnfinished = "deadlock, or too slow: no end after " + limit.toSeconds() + " s";
    try {
      await();
    } catch (InterruptedException _) {
      // JUnit's @Timeout interrupts, and then shows this step's failure beside its own.
      whyUnfinished = "interrupted";
    }
  }

  private void await() throws InterruptedException {
    long nextSample = System.nanoTime() + SAMPLING.toNanos();
    while (!running.isEmpty() && System.nanoTime() - deadline < 0 && !isStuckUnwinding()) {
      processes.next(Duration.ofNanos(nextSample - System.nanoTime())).ifPresent(this::accept);
      if (System.nanoTime() - nextSample >= 0) {
        stillSamples++;
        processes.send(running, new RankCommand.Locate());
        nextSample = System.nanoTime() + SAMPLING.toNanos();
      }
    }
  }

  private void accept(JobEvent event) {
    switch (event) {
      case JobEvent.Returned(int rank, ThrownException thrown) when running.contains(rank) -> {
        running.remove(rank);
        positions.remove(rank);
        returned.add(rank);
        stillSamples = 0;
        if (thrown != null) {
          exceptions.add(thrown.rebuild(name(rank) + ": "));
          deadline = Math.min(deadline, System.nanoTime() + GRACE.toNanos());
        }
      }
      case JobEvent.Position position when running.contains(position.rank()) -> {
        JobEvent.Position last = positions.put(position.rank(), position);
        if (!position.isInMpi() || !position.equals(last)) {
          stillSamples = 0;
        }
      }
      case JobEvent.Lost(String reason) -> {
        exceptions.add(new RankException(reason));
        isLost = true;
        running.clear();
        positions.clear();
        processes.awaitExit();
      }
      default -> {}
    }
  }

  /** An exception that is under way may yet be caught, so it counts only once nothing moves. */
  private boolean isStuckUnwinding() {
    return stillSamples >= STILL_SAMPLES
        && positions.values().stream().anyMatch(position -> position.unwinding() != null);
  }

  /** The ranks that can take another command. */
  Set<Integer> returned() {
    return isLost ? Set.of() : returned;
  }

  /** What a rank threw, or else the report of a deadlock. */
  Optional<Throwable> failure() {
    Optional<Throwable> failure =
        exception().or(() -> running.isEmpty() ? Optional.empty() : Optional.of(deadlock()));
    failure.ifPresent(it -> positions.values().forEach(at -> it.addSuppressed(trace(at))));
    return failure;
  }

  /** The first exception, with the others suppressed. A failure outranks a failed assumption. */
  Optional<Throwable> exception() {
    List<Throwable> all = new ArrayList<>(exceptions);
    for (JobEvent.Position position : positions.values()) {
      ThrownException unwinding = position.unwinding();
      if (unwinding != null) {
        all.add(unwinding.rebuild(name(position.rank()) + ": "));
      }
    }
    all.sort(Comparator.comparing(it -> it instanceof TestAbortedException));
    all.stream().skip(1).forEach(other -> all.getFirst().addSuppressed(other));
    return all.stream().findFirst();
  }

  private Throwable deadlock() {
    return new AssertionFailedError(
        IntStream.range(0, size)
            .mapToObj(this::whereabouts)
            .collect(Collectors.joining("\n  ", whyUnfinished + "\n  ", "")));
  }

  private String whereabouts(int rank) {
    JobEvent.Position position = positions.get(rank);
    if (position == null || position.stack().isEmpty()) {
      return name(rank) + (returned.contains(rank) ? " has returned" : " has not answered");
    }
    List<StackTraceElement> stack = position.stack();
    if (position.isInMpi() && stack.size() > 1) {
      return name(rank) + " waits in " + stack.getFirst().getMethodName() + " at " + stack.get(1);
    }
    return name(rank)
        + " is at "
        + stack.stream()
            .filter(it -> it.getModuleName() == null)
            .findFirst()
            .orElse(stack.getFirst());
  }

  private Throwable trace(JobEvent.Position position) {
    Throwable trace = new RankException(whereabouts(position.rank()));
    trace.setStackTrace(position.stack().toArray(StackTraceElement[]::new));
    return trace;
  }

  private String name(int rank) {
    return "rank " + rank + " of " + size;
  }
}
