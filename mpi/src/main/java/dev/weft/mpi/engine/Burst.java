package dev.weft.mpi.engine;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.MpiBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Many messages between two ranks at once, all from one buffer and into another. It is for weft's
 * benchmarks, which measure the MPI: a {@code Request} for each message would cost half as much
 * again as a short one takes in shared memory.
 */
public final class Burst {
  /** The most messages in each direction. */
  public static final int WIDEST = 64;

  /** The way into a communicator, which has no public method for this. */
  public interface Entry {
    void run(
        Communicator team,
        MpiBuffer data,
        int sends,
        MpiBuffer into,
        int receives,
        int peer,
        int tag);
  }

  private static @Nullable Entry entry;

  private Burst() {}

  public static void enterBy(Entry entry) {
    Burst.entry = entry;
  }

  /** Starts the receives, then the sends, and waits for all. Both buffers are allocated ones. */
  public static void run(
      Communicator team,
      MpiBuffer data,
      int sends,
      MpiBuffer into,
      int receives,
      int peer,
      int tag) {
    Objects.requireNonNull(entry).run(team, data, sends, into, receives, peer, tag);
  }
}
