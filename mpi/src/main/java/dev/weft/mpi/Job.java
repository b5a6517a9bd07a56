package dev.weft.mpi;

import dev.weft.mpi.builtin.BuiltinComponent;
import dev.weft.mpi.engine.Engine;
import dev.weft.mpi.engine.EngineComponent;
import dev.weft.mpi.engine.Origin;
import dev.weft.mpi.engine.Selection;
import dev.weft.mpi.engine.StartFailure;
import dev.weft.mpi.memory.BlockPool;
import dev.weft.mpi.record.Recording;
import dev.weft.mpi.site.NativeComponent;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** This process's part in the job, from its start to its end. Every call passes {@link #enter}. */
final class Job {
  private static final AtomicBoolean STARTED = new AtomicBoolean();
  private static volatile @Nullable Job current;

  private final Engine engine;
  private final String engineName;
  private final Thread thread = Thread.currentThread();
  private final BlockPool blocks = new BlockPool();

  final Errand.Pool errands = new Errand.Pool();

  /** The thread that may call MPI now: none inside a user's reduction, and none after the end. */
  private @Nullable Thread admitted = thread;

  private volatile boolean ended;

  private Job(Engine engine, String engineName) {
    this.engine = engine;
    this.engineName = engineName;
  }

  static void run(Mpi.Body body) {
    if (Thread.currentThread().isVirtual()) {
      throw new MpiException("Mpi.run: needs a platform thread, but this thread is virtual");
    }
    if (STARTED.getAndSet(true)) {
      throw new MpiException("Mpi.run: may be called only once in a process");
    }
    Job job = start();
    current = job;
    Runtime.getRuntime().addShutdownHook(new Thread(job::reportEarlyExit, "weft-exit"));
    try {
      body.run(new Communicator(job, job.engine.world()));
      job.end();
      job.engine.finish();
    } catch (Throwable failure) {
      job.fail(failure);
    }
  }

  private static Job start() {
    try {
      Origin origin = new Origin(System.getenv());
      List<EngineComponent> components =
          List.of(new BuiltinComponent(failure -> running().fail(failure)), new NativeComponent());
      EngineComponent chosen = Selection.choose(components, origin);
      return new Job(Recording.start(chosen, origin), chosen.name());
    } catch (StartFailure failure) {
      System.err.println("weft: " + failure.getMessage());
    } catch (MpiException failure) {
      System.err.println("weft: cannot start MPI: " + failure.getMessage());
    }
    System.out.flush();
    // Not exit: a library that is half started can hang in its exit handlers.
    Runtime.getRuntime().halt(1);
    throw new AssertionError();
  }

  static Job current(String call) {
    Job job = current;
    if (job == null) {
      throw new MpiException(call + ": may be called only inside Mpi.run");
    }
    job.enter(call);
    return job;
  }

  /** Whether an engine may be at work right now, on another thread or further up this stack. */
  static boolean mayBeInCall() {
    Job job = current;
    return job != null && !job.ended && !job.admitsThisThread();
  }

  /** Admits a call, or says why not. */
  void enter(String call) {
    if (!admitsThisThread()) {
      throw refusal(call);
    }
  }

  @SuppressWarnings("ReferenceEquality")
  private boolean admitsThisThread() {
    return Thread.currentThread() == admitted;
  }

  private MpiException refusal(String call) {
    if (ended) {
      return new MpiException(call + ": called after Mpi.run has ended");
    }
    if (thread.equals(Thread.currentThread())) {
      return new MpiException(call + ": called inside a reduction, which must not call MPI");
    }
    return new MpiException(
        "%s: called on thread \"%s\", but only the thread inside Mpi.run (\"%s\") may call MPI"
            .formatted(call, Thread.currentThread().getName(), thread.getName()));
  }

  /** The job whose engine is about to call a user's reduction; it admits no call until resumed. */
  static Job suspend() {
    Job job = running();
    job.admitted = null;
    return job;
  }

  private static Job running() {
    return Objects.requireNonNull(current, "an engine is at work outside a job");
  }

  void resume() {
    admitted = ended ? null : thread;
  }

  Engine engine() {
    return engine;
  }

  String engineName() {
    return engineName;
  }

  BlockPool blocks() {
    return blocks;
  }

  /** For a non-blocking operation that is about to start. */
  Errand errand() {
    return errands.take(this);
  }

  /** Ends the job because of an exception. Does not return. */
  void fail(Throwable failure) {
    try {
      StringWriter trace = new StringWriter();
      failure.printStackTrace(new PrintWriter(trace));
      report("failed: " + trace.toString().stripTrailing());
    } finally {
      end();
      engine.abort(1);
    }
  }

  /** Ends the job because the program asks. Does not return. */
  void abort(int status) {
    report("aborted the job with status " + status);
    end();
    engine.abort(status);
  }

  private void end() {
    admitted = null;
    ended = true;
  }

  /** Some launchers end the job in silence, and with status 0, when a rank just exits. */
  private void reportEarlyExit() {
    if (!ended && !isEndedBySignal()) {
      engine.exitEarly();
      report("exited inside Mpi.run");
    }
  }

  /** A signal runs shutdown hooks too, but then this rank is a victim and not the cause. */
  private static boolean isEndedBySignal() {
    return Thread.getAllStackTraces().values().stream()
        .flatMap(Arrays::stream)
        .anyMatch(frame -> frame.getClassName().startsWith("java.lang.Terminator"));
  }

  private void report(String event) {
    System.out.flush();
    System.err.println(
        "weft: rank " + engine.world().rank() + " of " + engine.world().size() + " " + event);
    System.err.flush();
  }
}
