package dev.weft.ranks.record;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.engine.Safeguards;
import java.util.function.Consumer;

/**
 * The frame of every rank that weft starts for itself. Its records show how far each rank got,
 * which an exit status does not: MPICH's launcher exits 0 although a rank left early.
 */
public final class RankLifecycle {
  /** The JVM runs, and MPI is about to be loaded. */
  public static final String STARTED = "started";

  /** MPI_Init has returned; {@code size} is that of the rank's world. */
  public static final String JOINED = "joined";

  /** All work is done, and only MPI_Finalize remains. */
  public static final String ENDED = "ended";

  /** The system property that holds the number of ranks that weft asked for. */
  public static final String EXPECTED_RANKS = "weft.ranks";

  private RankLifecycle() {}

  /** Runs the work, unless this rank finds itself in a world of the wrong size. */
  public static void run(Consumer<Communicator> work) {
    RankRecord.of(STARTED).with("host", Mpi.processorName()).print();
    Safeguards.omitForMeasuring();
    Mpi.run(
        world -> {
          record(JOINED, world).with("size", world.size()).print();
          if (world.size() == Integer.getInteger(EXPECTED_RANKS, world.size())) {
            work.accept(world);
            world.barrier();
            record(ENDED, world).print();
          }
        });
  }

  /** A record that names its rank and host. */
  public static RankRecord record(String kind, Communicator world) {
    return RankRecord.of(kind).with("rank", world.rank()).with("host", Mpi.processorName());
  }
}
