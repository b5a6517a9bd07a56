package dev.weft.mpi.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weft.mpi.builtin.shm.JobMemory;
import dev.weft.mpi.builtin.shm.JobMemory.State;
import dev.weft.mpi.engine.LaunchOrigin;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The processes of one job, from their start until the last has ended. */
final class Ranks {
  private static final int NOT_FOUND = 127;
  private static final Duration TICK = Duration.ofMillis(100);

  /** Between SIGTERM and SIGKILL; and how long a stray child may hold a silent pipe open. */
  private static final Duration GRACE = Duration.ofSeconds(1);

  private final Options options;
  private final JobMemory job;
  private final List<Process> processes = new CopyOnWriteArrayList<>();
  private final List<Thread> forwarders = new CopyOnWriteArrayList<>();
  private final BlockingQueue<Integer> exits = new LinkedBlockingQueue<>();
  private final SharedOutput out = new SharedOutput(new FileOutputStream(FileDescriptor.out), this);
  private final SharedOutput err = new SharedOutput(new FileOutputStream(FileDescriptor.err), this);
  private volatile boolean interrupted;

  Ranks(Options options, JobMemory job) {
    this.options = options;
    this.job = job;
  }

  /** Gives the job's exit status. */
  int run() throws InterruptedException {
    Thread hook = new Thread(this::endOnSignal, "weft-signal");
    Runtime.getRuntime().addShutdownHook(hook);
    Optional<JobFailure> verdict = startAll();
    if (verdict.isEmpty()) {
      verdict = supervise();
    }
    endAll();
    drainOutput();
    verdict = verdict.or(this::lostOutput);
    if (verdict.isPresent() && !verdict.get().reason().isEmpty() && !interrupted) {
      err.write(this, ("weft: " + verdict.get().reason() + "\n").getBytes(UTF_8));
    }
    return verdict.map(JobFailure::status).orElse(0);
  }

  private Optional<JobFailure> startAll() {
    Cpus cpus = Cpus.allowed();
    for (int rank = 0; rank < options.ranks() && !interrupted; rank++) {
      Process process;
      try {
        (options.bind() ? cpus.share(rank, options.ranks()) : cpus).bindThisThread();
        process = builder(rank).start();
      } catch (IOException e) {
        return Optional.of(
            new JobFailure(NOT_FOUND, "cannot start rank " + rank + ": " + e.getMessage()));
      } finally {
        cpus.bindThisThread();
      }
      watch(rank, process);
    }
    return Optional.empty();
  }

  private ProcessBuilder builder(int rank) {
    ProcessBuilder builder = new ProcessBuilder(options.command());
    builder.environment().putAll(options.variables());
    builder.environment().put(LaunchOrigin.JOB, job.path());
    builder.environment().put(LaunchOrigin.RANK, Integer.toString(rank));
    builder.environment().put(LaunchOrigin.SIZE, Integer.toString(options.ranks()));
    return builder.redirectInput(
        rank == 0 ? Redirect.INHERIT : Redirect.from(new File("/dev/null")));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // adding to the queue cannot fail
  private void watch(int rank, Process process) {
    processes.add(process);
    forward(process.getInputStream(), out);
    forward(process.getErrorStream(), err);
    process.onExit().thenRun(() -> exits.add(rank));
  }

  private void forward(InputStream stream, SharedOutput output) {
    forwarders.add(Thread.ofPlatform().daemon().start(() -> output.forward(stream)));
  }

  private Optional<JobFailure> supervise() throws InterruptedException {
    List<Integer> ended = new ArrayList<>();
    Optional<JobFailure> verdict = Optional.empty();
    while (ended.size() < processes.size() && (verdict.isEmpty() || isOver())) {
      Integer rank = exits.poll(TICK.toMillis(), TimeUnit.MILLISECONDS);
      if (rank != null) {
        ended.add(rank);
      }
      // All are judged again: one that left early is at fault only once another has joined.
      boolean isMpiJob = states().anyMatch(state -> state != State.ABSENT);
      verdict =
          ended.stream().flatMap(r -> judge(r, isMpiJob).stream()).findFirst().or(this::lostOutput);
    }
    return verdict;
  }

  /** Once all ranks have finished, none waits for another, and each may end in its own time. */
  private boolean isOver() {
    return states().allMatch(state -> state == State.FINISHED) && lostOutput().isEmpty();
  }

  private Stream<State> states() {
    return IntStream.range(0, options.ranks()).mapToObj(job::state);
  }

  private Optional<JobFailure> judge(int rank, boolean isMpiJob) {
    Process process = processes.get(rank);
    String name = "rank " + rank + " of " + options.ranks() + " (pid " + process.pid() + ")";
    return JobFailure.onExit(name, process.exitValue(), job.state(rank), isMpiJob);
  }

  private Optional<JobFailure> lostOutput() {
    return out.failure().map(e -> new JobFailure(1, "cannot write the output: " + e.getMessage()));
  }

  private void endOnSignal() {
    interrupted = true;
    endAll();
    try {
      awaitForwarders(System.nanoTime() + GRACE.toNanos());
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  /** Through handles, since {@link Process#destroy} would drop the output that is still unread. */
  private void endAll() {
    List<ProcessHandle> living =
        processes.stream()
            .filter(Process::isAlive)
            .flatMap(rank -> Stream.concat(Stream.of(rank.toHandle()), rank.descendants()))
            .toList();
    living.forEach(ProcessHandle::destroy);
    awaitEnd(living);
    living.forEach(ProcessHandle::destroyForcibly);
    awaitEnd(living);
  }

  private static void awaitEnd(List<ProcessHandle> handles) {
    long deadline = System.nanoTime() + GRACE.toNanos();
    while (handles.stream().anyMatch(ProcessHandle::isAlive) && System.nanoTime() - deadline < 0) {
      LockSupport.parkNanos(TICK.toNanos() / 10);
    }
  }

  /** A slow reader may take as long as it likes. */
  private void drainOutput() throws InterruptedException {
    long since;
    do {
      since = System.nanoTime();
    } while (!awaitForwarders(since + GRACE.toNanos())
        && (out.isActiveSince(since) || err.isActiveSince(since)));
  }

  private boolean awaitForwarders(long deadline) throws InterruptedException {
    for (Thread forwarder : forwarders) {
      if (!forwarder.join(Duration.ofNanos(deadline - System.nanoTime()))) {
        return false;
      }
    }
    return true;
  }
}
