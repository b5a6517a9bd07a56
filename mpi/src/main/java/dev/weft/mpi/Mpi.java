package dev.weft.mpi;

import dev.weft.mpi.engine.ThreadLock;
import dev.weft.mpi.os.Libc;
import java.util.Objects;

/**
 * The start and the end of an MPI program.
 *
 * {@snippet :
 * Mpi.run(world -> {
 *   double total = world.allreduce(1.0 / world.size(), Op.SUM);
 *   if (world.rank() == 0) IO.println(total);
 * });
 * }
 */
public final class Mpi {
  // Far from -1 and from each other, so that `rank - 1` and swapped arguments are caught.

  /** As a source: a message from any rank matches. */
  public static final int ANY_SOURCE = -1001;

  /** As the tag of a receive or a probe: a message with any tag matches. */
  public static final int ANY_TAG = -1002;

  /** As a source or a destination: nobody. The operation completes at once and moves no data. */
  public static final int PROC_NULL = -1003;

  /** As a color: this rank joins no communicator. As a rank: the process is not in the group. */
  public static final int UNDEFINED = -1004;

  /** As the root on an {@link Intercommunicator}: this rank is it. */
  public static final int ROOT = -1005;

  private Mpi() {}

  /** What one rank does. */
  @FunctionalInterface
  public interface Body {
    /** Runs this rank's part, given the communicator of all ranks. */
    void run(Communicator world) throws Exception;
  }

  /**
   * Joins the job, runs {@code body} on this thread, and leaves the job together with the other
   * ranks. Only this thread may call MPI, and only until {@code body} returns.
   *
   * <p>If {@code body} throws, the rank prints the exception and the whole job ends with status 1.
   * So it does if MPI cannot start. A program that no launcher started is a job of one rank.
   *
   * @throws MpiException if this process has called it before, or on a virtual thread
   */
  public static void run(Body body) {
    run(ThreadLevel.FUNNELED, body);
  }

  /** As {@link #run(Body)}, and other threads may call MPI too, until {@code body} returns. */
  public static void run(ThreadLevel level, Body body) {
    Job.run(Objects.requireNonNull(level, "level"), Objects.requireNonNull(body, "body"));
  }

  /**
   * Joins the job, for a framework that cannot give its work to {@link #run}. Only this thread may
   * call MPI. A rank that exits before {@link #finish} fails the job.
   *
   * @return the communicator of all ranks
   * @throws MpiException if this process has started MPI before, or on a virtual thread
   */
  public static Communicator init() {
    return init(ThreadLevel.FUNNELED);
  }

  /** As {@link #init()}, and other threads may call MPI too. */
  public static Communicator init(ThreadLevel level) {
    return Job.start("Mpi.init", Objects.requireNonNull(level, "level"), false).world;
  }

  /**
   * Leaves the job together with the other ranks. The thread that called {@link #init} calls it.
   */
  public static void finish() {
    Job.current("Mpi.finish").finish();
  }

  /** Whether this process has joined a job, even one that it has left. Any thread may ask. */
  public static boolean isInitialized() {
    return Job.hasStarted();
  }

  /** Whether this process has left its job. Any thread may ask. */
  public static boolean isFinalized() {
    return Job.hasEnded();
  }

  /** The communicator of all ranks. */
  public static Communicator world() {
    return Job.current("Mpi.world").world;
  }

  /** The communicator of this rank alone. */
  public static Communicator self() {
    return Job.current("Mpi.self").self();
  }

  /** Which threads may call MPI. */
  public static ThreadLevel threadLevel() {
    return ThreadLock.level();
  }

  /** The greatest tag: at least 32767. */
  public static int tagLimit() {
    return Job.current("tagLimit").engine().tagLimit();
  }

  /** Seconds since some moment in the past, which differs between hosts. */
  public static double wtime() {
    return System.nanoTime() / 1e9;
  }

  /** The seconds between two ticks of {@link #wtime}. */
  public static double wtick() {
    return 1e-9;
  }

  /** The extents that {@link Communicator#cartCreate} would give a grid of so many ranks. */
  public static int[] dimsCreate(int ranks, int... dimensions) {
    return Grid.of(ranks, dimensions, new boolean[dimensions.length]).dimensions();
  }

  /** The engine that runs this job: {@code "native"} or {@code "builtin"}. */
  public static String engine() {
    return Job.current("engine").engineName();
  }

  /**
   * Whether the MPI takes buffers on a GPU as they are. If not, they work all the same, and are
   * copied through the host.
   */
  public static boolean isGpuAware() {
    Job job = Job.current("isGpuAware");
    try (Operation _ = job.local.begin("isGpuAware", true)) {
      return job.gpuSupport().isAware();
    }
  }

  /** How the MPI library describes itself. The text may have several lines. */
  public static String libraryVersion() {
    return Job.current("libraryVersion").engine().version();
  }

  /** The name of this rank's host. */
  public static String processorName() {
    return Libc.hostName();
  }
}
