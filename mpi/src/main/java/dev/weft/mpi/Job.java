package dev.weft.mpi;

import static dev.weft.mpi.Arguments.refuse;

import dev.weft.mpi.builtin.BuiltinComponent;
import dev.weft.mpi.engine.Engine;
import dev.weft.mpi.engine.EngineComponent;
import dev.weft.mpi.engine.EngineSelector;
import dev.weft.mpi.engine.GpuAwareness;
import dev.weft.mpi.engine.GpuSupport;
import dev.weft.mpi.engine.LaunchOrigin;
import dev.weft.mpi.engine.StartFailure;
import dev.weft.mpi.engine.ThreadLock;
import dev.weft.mpi.libmpi.NativeComponent;
import dev.weft.mpi.memory.BlockPool;
import dev.weft.mpi.record.Recording;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** This process's part in the job, from its start to its end. Every call passes {@link #enter}. */
final class Job {
  private static final AtomicBoolean STARTED = new AtomicBoolean();
  private static volatile @Nullable Job current;

  private static final ThreadLocal<Boolean> IN_REDUCTION = ThreadLocal.withInitial(() -> false);

  final BlockPool blocks = new BlockPool();
  final Operation.Pool operations = new Operation.Pool();

  /** Whether other threads than the first may call. */
  final boolean isThreaded = ThreadLock.level() != ThreadLevel.FUNNELED;

  final boolean checksCounts;
  final boolean mayAbandon;

  /** For the calls that belong to no communicator. */
  final Handle local = new Handle(this, "job", () -> {});

  /** Held so that the collector leaves their memory alone. */
  final Set<Window> openWindows = new HashSet<>();

  final Communicator world;

  private final Engine engine;
  private final String engineName;
  private final boolean reachesHeap;
  private final Thread thread = Thread.currentThread();

  /** The requests that the program has left to complete by themselves. */
  private final ArrayDeque<Request> detached = new ArrayDeque<>();

  /** Whether {@link Mpi#run} started it, and so ends it. */
  private final boolean isScoped;

  /** The thread that may call with no lock: none inside a user's reduction, or after the end. */
  private @Nullable Thread admitted = isThreaded ? null : thread;

  /** How many calls hold the lock, or have given it up to wait. */
  private int lockedCalls;

  private @Nullable Communicator self;
  private @Nullable GpuSupport gpuSupport;
  private @Nullable GpuAwareness gpuAssumption;
  private volatile boolean ended;

  private Job(Engine engine, String engineName, boolean isScoped) {
    this.engine = engine;
    this.engineName = engineName;
    this.isScoped = isScoped;
    reachesHeap = engine.reachesHeap();
    checksCounts = engine.checksCounts();
    mayAbandon = engine.mayAbandon();
    world = new Communicator(new Member(this, engine.world()));
    world.setName("MPI_COMM_WORLD");
  }

  static void run(ThreadLevel level, Mpi.Body body) {
    Job job = start("Mpi.run", level, true);
    try {
      body.run(job.world);
      job.finalizeMpi("Mpi.run");
    } catch (Throwable failure) {
      job.fail(failure);
    }
  }

  static Job start(String call, ThreadLevel level, boolean isScoped) {
    if (Thread.currentThread().isVirtual()) {
      throw refuse(call, "needs a platform thread, but this thread is virtual");
    }
    if (STARTED.getAndSet(true)) {
      throw refuse(call, "may be called only once in a process");
    }
    ThreadLock.configure(level);
    Job job = startEngine(isScoped);
    current = job;
    Runtime.getRuntime().addShutdownHook(new Thread(job::reportEarlyExit, "weft-exit"));
    return job;
  }

  /** Ends a job that {@link Mpi#init} has started. */
  void finish() {
    String call = "Mpi.finish";
    enterAndLeave(call);
    if (isScoped || !thread.equals(Thread.currentThread())) {
      throw refuse(call, "may be called only by the thread that called Mpi.init");
    }
    try {
      finalizeMpi(call);
    } catch (RuntimeException failure) {
      fail(failure);
    }
  }

  private void finalizeMpi(String call) {
    // As in C, the attributes of self go first, so that libraries can clean up there.
    if (self != null) {
      self.deleteAttributes();
    }
    enter(call);
    try {
      if (lockedCalls > 1) {
        throw refuse(call, "the job ends while another thread is in a call of MPI");
      }
      while (!detached.isEmpty()) {
        detached.removeFirst().await();
      }
      openWindows.forEach(Window::endWithJob);
      end();
      engine.finish();
    } finally {
      leave();
    }
  }

  private static Job startEngine(boolean isScoped) {
    try {
      LaunchOrigin origin = new LaunchOrigin(System.getenv());
      List<EngineComponent> components =
          List.of(new BuiltinComponent(failure -> running().fail(failure)), new NativeComponent());
      EngineComponent chosen = EngineSelector.choose(components, origin);
      return new Job(Recording.start(chosen, origin), chosen.name(), isScoped);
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
      throw new MpiException(call + ": may be called only inside Mpi.run, or after Mpi.init");
    }
    return job;
  }

  static boolean hasStarted() {
    return current != null;
  }

  static boolean hasEnded() {
    Job job = current;
    return job != null && job.ended;
  }

  /** Whether an engine may be at work right now, on another thread or further up this stack. */
  static boolean mayBeInCall() {
    Job job = current;
    return job != null && !job.ended && !job.admitsWithoutLock();
  }

  /** Admits a call, which must {@link #leave}, or says why not. */
  void enter(String call) {
    if (!admitsWithoutLock()) {
      enterLocked(call);
    }
  }

  void leave() {
    if (isThreaded) {
      lockedCalls--;
      ThreadLock.unlock();
    }
  }

  void enterAndLeave(String call) {
    enter(call);
    leave();
  }

  @SuppressWarnings("ReferenceEquality")
  boolean admitsWithoutLock() {
    return Thread.currentThread() == admitted;
  }

  private void enterLocked(String call) {
    if (IN_REDUCTION.get()) {
      throw refuse(call, "called inside a reduction, which must not call MPI");
    }
    if (isThreaded) {
      ThreadLock.lock();
      lockedCalls++;
    }
    if (ended) {
      leave();
      throw refuse(call, "called after %s", isScoped ? "Mpi.run has ended" : "Mpi.finish");
    }
    if (!isThreaded) {
      throw refuse(
          call,
          "called on thread \"%s\", but only the thread %s (\"%s\") may call MPI, unless that asks for a higher ThreadLevel",
          Thread.currentThread().getName(),
          isScoped ? "inside Mpi.run" : "that called Mpi.init",
          thread.getName());
    }
  }

  /** The job whose engine is about to call a user's reduction; it admits no call until resumed. */
  static Job suspend() {
    Job job = running();
    IN_REDUCTION.set(true);
    job.admitted = null;
    return job;
  }

  private static Job running() {
    return Objects.requireNonNull(current, "an engine is at work outside a job");
  }

  void resume() {
    IN_REDUCTION.set(false);
    admitted = ended || isThreaded ? null : thread;
  }

  Engine engine() {
    return engine;
  }

  String engineName() {
    return engineName;
  }

  /** Whether the engine can take the buffer's memory as it is. */
  boolean canUse(MpiBuffer buffer) {
    return reachesHeap ? buffer.viewable : buffer.addressable;
  }

  GpuSupport gpuSupport() {
    if (gpuSupport == null || gpuAssumption != GpuAwareness.assumed()) {
      gpuAssumption = GpuAwareness.assumed();
      gpuSupport =
          engine.gpuSupport(
              gpuAssumption != null
                  ? gpuAssumption
                  : GpuAwareness.SETTING.constant(System.getenv(), GpuAwareness.class));
    }
    return gpuSupport;
  }

  Communicator self() {
    try (Operation _ = local.begin("Mpi.self", true)) {
      if (self == null) {
        self = new Communicator(new Member(this, engine.self()));
        self.setName("MPI_COMM_SELF");
      }
      return self;
    }
  }

  /** Takes over a request. Looking at two older ones for each keeps the list in bounds. */
  void detach(Request request) {
    try (Operation _ = local.begin("free", true)) {
      detached.addFirst(request);
      for (int i = 0; i < 3 && !detached.isEmpty(); i++) {
        Request next = detached.removeFirst();
        if (next.poll()) {
          awaitDetached(next);
        } else {
          detached.addLast(next);
        }
      }
    }
  }

  /** Nobody could catch its failure. */
  private void awaitDetached(Request request) {
    try {
      request.await();
    } catch (MpiException failure) {
      fail(failure);
    }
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
      report(isScoped ? "exited inside Mpi.run" : "exited without calling Mpi.finish");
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
    System.err.println("weft: rank " + world.rank() + " of " + world.size() + " " + event);
    System.err.flush();
  }
}
