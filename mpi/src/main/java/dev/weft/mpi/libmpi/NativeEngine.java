package dev.weft.mpi.libmpi;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.weft.mpi.MpiException;
import dev.weft.mpi.ThreadLevel;
import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Engine;
import dev.weft.mpi.engine.GpuAwareness;
import dev.weft.mpi.engine.GpuSupport;
import dev.weft.mpi.engine.Safeguards;
import dev.weft.mpi.engine.ThreadLock;
import dev.weft.mpi.engine.Transfer;
import dev.weft.mpi.libmpi.Abi.Constant;
import dev.weft.mpi.memory.BlockPool;
import dev.weft.mpi.os.Libc;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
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

  /** Null where a receive from any source loses no message, or the user wants no safeguard. */
  final @Nullable WildcardProbe wildcardProbe;

  final boolean isOpenMpi;

  /** Closes each window and file that is still open, in the order in which they were made. */
  final List<Runnable> leftOpen = new ArrayList<>();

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
    init(mpi, version);
    long comm = mpi.constant(Constant.COMM_WORLD);
    long handler = errorsReturn();
    mpi.call(Function.COMM_SET_ERRHANDLER).with(comm, handler).run();
    mpi.call(Function.COMM_SET_ERRHANDLER).with(mpi.constant(Constant.COMM_SELF), handler).run();
    types = new NativeTypes(mpi);
    ops = new NativeOps(mpi, checksCounts());
    shortAllreduce = new ShortAllreduce(mpi, types, ops);
    overruns = OverrunGuard.usesOb1(mpi.library());
    boolean guarded = safeguards != Safeguards.NONE && (overruns || version.startsWith("Intel"));
    guard = guarded ? new OverrunGuard(mpi, types) : null;
    guardIsFree = !overruns && Mpmd.isOnOneHostOfHydra(System.getenv());
    wildcardProbe =
        safeguards != Safeguards.NONE && WildcardProbe.isNeededBy(mpi.library(), version)
            ? new WildcardProbe(mpi)
            : null;
    isOpenMpi = Family.ofLibrary(version) == Family.OPEN_MPI;
    world = new NativeContext(this, comm);
    Downcall limit =
        mpi.call(Function.COMM_GET_ATTR)
            .with(comm, mpi.constant(Constant.TAG_UB))
            .result()
            .result()
            .run();
    tagLimit = limit.intAt(1) != 0 ? Libc.MEMORY.get(JAVA_INT, limit.longAt(0)) : LEAST_TAG_LIMIT;
  }

  private static void init(Binding mpi, String version) {
    // At any level above the lowest, Open MPI takes locks in every call.
    ThreadLevel level = ThreadLock.level();
    long wanted =
        mpi.constant(
            level == ThreadLevel.FUNNELED ? Constant.SINGLE : Constant.valueOf(level.name()));
    Downcall call = mpi.call(Function.INIT_THREAD).with(0, 0, wanted).result();
    int code = call.code();
    if (code != 0) {
      throw new MpiException("MPI_Init_thread failed with error " + code);
    }
    if (call.intAt(0) < wanted) {
      throw new MpiException(
          version.lines().findFirst().orElse("the MPI") + " does not provide MPI_THREAD_" + level);
    }
  }

  /**
   * Given the standard ABI's number for {@code MPI_ERRORS_RETURN}, Intel MPI 2021.17 still aborts,
   * so it gets a handler that does nothing. MVAPICH would take that to mean success.
   */
  private long errorsReturn() {
    if (mpi.abi() != Abi.STANDARD || !version.startsWith("Intel")) {
      return mpi.constant(Constant.ERRORS_RETURN);
    }
    long harmless = mpi.library().function("MPI_Wtime").address();
    return mpi.call(Function.COMM_CREATE_ERRHANDLER).with(harmless).result().run().handleAt(0);
  }

  @Override
  public Context world() {
    return world;
  }

  @Override
  public Context self() {
    return new NativeContext(this, mpi.constant(Constant.COMM_SELF));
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
  public GpuSupport gpuSupport(GpuAwareness awareness) {
    return CudaSupport.of(this, awareness);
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
    int[] found = {-1};
    BooleanSupplier any =
        () -> {
          for (int i = 0; i < transfers.size() && found[0] < 0; i++) {
            found[0] = transfers.get(i).test() ? i : -1;
          }
          return found[0] >= 0;
        };
    while (!any.getAsBoolean()) {
      if (ThreadLock.isConcurrent()) {
        ThreadLock.await(any);
      }
    }
    return found[0];
  }

  @Override
  public void finish() {
    List.copyOf(leftOpen).forEach(Runnable::run);
    if (guard != null) {
      guard.freeAll();
    }
    if (wildcardProbe != null) {
      wildcardProbe.free();
    }
    shortAllreduce.free();
    types.freeAll();
    ops.freeAll();
    int code = mpi.call(Function.FINALIZE).code();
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
    mpi.call(Function.ABORT).with(world.comm, status).code();
    Runtime.getRuntime().halt(status);
  }
}
