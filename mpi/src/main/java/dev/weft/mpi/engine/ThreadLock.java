package dev.weft.mpi.engine;

import dev.weft.mpi.ThreadLevel;
import java.util.ArrayDeque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The lock under which a process with several communicating threads runs the library. At {@link
 * ThreadLevel#MULTIPLE} a thread gives it up while it waits for other ranks, so engines see one
 * thread at a time, but may see several calls under way.
 */
public final class ThreadLock {
  private static final long SPIN_NANOS = 1_000_000;
  private static final long NAP_NANOS = 50_000;

  /** Fair, or the thread that polls would take it back before any other had woken. */
  private static final ReentrantLock LOCK = new ReentrantLock(true);

  /** The first polls for all, so that a thousand waiting threads cost no more CPU than one. */
  private static final ArrayDeque<Waiter> WAITERS = new ArrayDeque<>();

  private static ThreadLevel level = ThreadLevel.FUNNELED;
  private static boolean concurrent;
  private static @Nullable Thread onlyCaller;
  private static Runnable onSecondCaller = () -> {};

  private static final class Waiter {
    final BooleanSupplier test;
    final Condition woken = LOCK.newCondition();
    boolean done;
    @Nullable RuntimeException failure;

    Waiter(BooleanSupplier test) {
      this.test = test;
    }

    boolean poll() {
      try {
        done = test.getAsBoolean();
      } catch (RuntimeException e) {
        failure = e;
        done = true;
      }
      if (done) {
        woken.signal();
      }
      return done;
    }
  }

  private ThreadLock() {}

  /** Before the engine starts. */
  public static void configure(ThreadLevel wanted) {
    level = wanted;
    concurrent = wanted == ThreadLevel.MULTIPLE;
  }

  public static ThreadLevel level() {
    return level;
  }

  /** Whether a call that waits must do so by {@link #await} or {@link #outside}. */
  public static boolean isConcurrent() {
    return concurrent;
  }

  /** Runs the action once, before the first call of a thread other than the current one. */
  public static void onSecondCaller(Runnable action) {
    onlyCaller = Thread.currentThread();
    onSecondCaller = action;
  }

  public static void lock() {
    LOCK.lock();
    if (onlyCaller != null && !onlyCaller.equals(Thread.currentThread())) {
      onlyCaller = null;
      onSecondCaller.run();
    }
  }

  public static void unlock() {
    LOCK.unlock();
  }

  /** Returns once {@code test}, which makes progress and may run on any thread, has said yes. */
  public static void await(BooleanSupplier test) {
    if (test.getAsBoolean()) {
      return;
    }
    Waiter waiter = new Waiter(test);
    WAITERS.add(waiter);
    while (!waiter.done) {
      if (waiter.equals(WAITERS.peek())) {
        pollForAll(waiter);
      } else {
        waiter.woken.awaitUninterruptibly();
      }
    }
    if (waiter.failure != null) {
      throw waiter.failure;
    }
  }

  @SuppressWarnings("ThreadPriorityCheck") // the thread that has work may need this core
  private static void pollForAll(Waiter own) {
    long idleSince = System.nanoTime();
    while (!own.done) {
      int holds = release();
      if (System.nanoTime() - idleSince < SPIN_NANOS) {
        Thread.yield();
      } else {
        LockSupport.parkNanos(NAP_NANOS);
      }
      acquire(holds);
      if (WAITERS.removeIf(Waiter::poll)) {
        idleSince = System.nanoTime();
      }
    }
    if (!WAITERS.isEmpty()) {
      WAITERS.getFirst().woken.signal();
    }
  }

  /** Makes a call into C that may wait for other ranks, and cannot be polled. */
  public static int outside(IntSupplier call) {
    int holds = release();
    try {
      // C would keep a virtual thread on its carrier, and there are only a few of those.
      return Thread.currentThread().isVirtual()
          ? CompletableFuture.supplyAsync(call::getAsInt, Callers.POOL).join()
          : call.getAsInt();
    } finally {
      acquire(holds);
    }
  }

  private static final class Callers {
    static final Executor POOL =
        Executors.newCachedThreadPool(Thread.ofPlatform().name("weft-mpi-call").daemon().factory());
  }

  private static int release() {
    int holds = LOCK.getHoldCount();
    for (int i = 0; i < holds; i++) {
      LOCK.unlock();
    }
    return holds;
  }

  private static void acquire(int holds) {
    for (int i = 0; i < holds; i++) {
      LOCK.lock();
    }
  }
}
