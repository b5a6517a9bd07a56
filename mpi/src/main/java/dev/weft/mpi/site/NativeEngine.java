package dev.weft.mpi.site;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.weft.mpi.MpiException;
import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Engine;
import dev.weft.mpi.engine.Safeguards;
import dev.weft.mpi.engine.Transfer;
import dev.weft.mpi.memory.BlockPool;
import dev.weft.mpi.os.Libc;
import dev.weft.mpi.site.Abi.Constant;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The site's MPI, between {@code MPI_Init} and {@code MPI_Finalize}. */
final class NativeEngine implements Engine {
  /** The least that the standard allows. */
  private static final int LEAST_TAG_LIMIT = 32767;

  /** Hydra drops the output that it has not forwarded when an abort reaches it. */
  private static final Duration LAST_WORDS = Duration.ofMillis(100);

  final Binding mpi;
  final NativeTypes types;
  final NativeOps ops;
  final ShortAllreduce shortAllreduce;
  final BlockPool blocks = new BlockPool();

  /** Whether the library writes a message that is too long past the end of the buffer. */
  final boolean overruns;

  /** Null where the library deals with such a message rightly, or the user wants no guard. */
  final @Nullable OverrunGuard guard;

  /**
   * In shared memory, Intel MPI copies a message once more if a probe has found it, and takes no
   * longer for the guard.
   */
  final boolean guardIsFree;

  /**
   * In MPICH 5 and MVAPICH 4, a receive from any source never completes if a short message from
   * another host has come before it. One that names the source does.
   */
  final boolean losesEarlyMessages;

  private final String version;
  private final Safeguards safeguards;
  private final boolean launcherMayIgnoreExit;
  private final NativeContext world;
  private final int tagLimit;

  NativeEngine(Binding mpi, String version, Safeguards safeguards, boolean launcherMayIgnoreExit) {
    this.mpi = mpi;
    this.version = version;
    this.safeguards = safeguards;
    this.launcherMayIgnoreExit = launcherMayIgnoreExit;
    // Only one thread calls MPI, and at any higher level Open MPI takes locks in every call.
    long level = mpi.constant(Constant.THREAD_SINGLE);
    int code = Downcalls.words(mpi.function("MPI_Init_thread"), 0, 0, level, mpi.result, 0, 0);
    if (code != 0) {
      throw new MpiException("MPI_Init_thread failed with error " + code);
    }
    long comm = mpi.constant(Constant.COMM_WORLD);
    long handler = errorsReturn();
    mpi.call("MPI_Comm_set_errhandler", comm, handler);
    mpi.call("MPI_Comm_set_errhandler", mpi.constant(Constant.COMM_SELF), handler);
    types = new NativeTypes(mpi);
    ops = new NativeOps(mpi, checksCounts());
    shortAllreduce = new ShortAllreduce(mpi, types, ops);
    overruns = OverrunGuard.usesOb1(mpi.library());
    boolean guarded = safeguards != Safeguards.NONE && (overruns || version.startsWith("Intel"));
    guard = guarded ? new OverrunGuard(mpi, types) : null;
    guardIsFree = !overruns && Mpmd.isOnOneHostOfHydra(System.getenv());
    losesEarlyMessages =
        safeguards != Safeguards.NONE
            && (version.startsWith("MPICH") || version.startsWith("MVAPICH"));
    world = new NativeContext(this, comm);
    mpi.call("MPI_Comm_get_attr", comm, mpi.constant(Constant.TAG_UB), mpi.result, mpi.flag, 0);
    tagLimit =
        mpi.flagIsSet()
            ? Libc.MEMORY.get(JAVA_INT, Libc.MEMORY.get(JAVA_LONG, mpi.result))
            : LEAST_TAG_LIMIT;
  }

  /**
   * Given the standard ABI's number for {@code MPI_ERRORS_RETURN}, Intel MPI 2021.17 still aborts,
   * so it gets a handler that does nothing. MVAPICH would take that to mean success.
   */
  private long errorsReturn() {
    if (mpi.abi() != Abi.STANDARD || !version.startsWith("Intel")) {
      return mpi.constant(Constant.ERRORS_RETURN);
    }
    mpi.call("MPI_Comm_create_errhandler", mpi.function("MPI_Wtime").address(), mpi.result);
    return mpi.handleResult();
  }

  @Override
  public Context world() {
    return world;
  }

  @Override
  public String version() {
    return version;
  }

  @Override
  public int tagLimit() {
    return tagLimit;
  }

  @Override
  public boolean reachesHeap() {
    return false;
  }

  @Override
  public boolean checksCounts() {
    return safeguards == Safeguards.ALL;
  }

  @Override
  public boolean mayAbandon() {
    return checksCounts();
  }

  @Override
  public int awaitAny(List<Transfer> transfers) {
    while (true) {
      for (int i = 0; i < transfers.size(); i++) {
        if (transfers.get(i).test()) {
          return i;
        }
      }
    }
  }

  @Override
  public void finish() {
    if (guard != null) {
      guard.freeAll();
    }
    shortAllreduce.free();
    types.freeAll();
    ops.freeAll();
    int code = Downcalls.words(mpi.function("MPI_Finalize"), 0, 0, 0, 0, 0, 0);
    if (code != 0) {
      throw new MpiException("MPI_Finalize failed with error " + code);
    }
  }

  /**
   * A shutdown hook cannot see the status, so any is replaced. The C library does that last of all:
   * an abort from here would cut the program's own hooks short.
   */
  @Override
  public void exitEarly() {
    if (launcherMayIgnoreExit) {
      Libc.CXA_ATEXIT.call(Libc.EXIT_AT_ONCE.address(), 1, 0);
    }
  }

  @Override
  public void abort(int status) {
    LockSupport.parkNanos(LAST_WORDS.toNanos());
    Downcalls.words(mpi.function("MPI_Abort"), world.comm, status, 0, 0, 0, 0);
    Runtime.getRuntime().halt(status);
  }
}
