package dev.weft.mpi.engine;

import dev.weft.mpi.Communicator;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Many messages between two ranks at once, as C would start and complete them. It is for weft's
 * benchmarks, which measure the MPI: a {@code Request} for each message would add two thirds to the
 * time of a short one in shared memory. Nothing is checked, so the lengths must agree.
 */
public interface Burst {
  /** The most messages in each direction. */
  int WIDEST = 64;

  /**
   * Starts the receives, then the sends, and waits for all. Both segments are host memory outside
   * the heap, and their lengths fit an {@code int}.
   */
  void run(MemorySegment data, int sends, MemorySegment into, int receives, int peer, int tag);

  /** Empty unless the communicator's calls go straight to a native MPI. */
  static Optional<Burst> on(Communicator team) {
    return Objects.requireNonNull(Lookup.contexts).apply(team).burst();
  }

  /** Leads from a communicator to its context, which is no part of the public API. */
  final class Lookup {
    private static @Nullable Function<Communicator, Context> contexts;

    private Lookup() {}

    public static void use(Function<Communicator, Context> contexts) {
      Lookup.contexts = contexts;
    }
  }
}
