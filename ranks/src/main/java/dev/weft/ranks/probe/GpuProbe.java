package dev.weft.ranks.probe;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.engine.GpuAwareness;
import dev.weft.ranks.record.RankLifecycle;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Hands the MPI addresses on a GPU, whatever it says of itself, between the ranks that {@link
 * Probe} pairs. That may crash the job, so it is one of its own.
 */
public final class GpuProbe {
  /** From each side of a pair: whether its data was {@code intact}. */
  public static final String EXCHANGE = "gpuexchange";

  /**
   * In ints. The shortest comes first: an unaware MPI crashes on it at once, while the kernel only
   * refuses to copy a long one, and the job may hang.
   */
  private static final int[] COUNTS = {2, 16 << 10, 1 << 20};

  private GpuProbe() {}

  public static void main(String[] arguments) {
    GpuPresence gpu = GpuPresence.find();
    RankLifecycle.run(
        world -> {
          if (gpu.report(world)) {
            GpuAwareness.assumeForMeasuring(GpuAwareness.YES);
            for (Probe.Pair pair : Probe.pairs(Probe.hostOfEachRank(world))) {
              if (world.rank() == pair.leader()) {
                exchange(world, pair.follower());
              } else if (world.rank() == pair.follower()) {
                exchange(world, pair.leader());
              }
            }
          }
        });
  }

  private static void exchange(Communicator world, int peer) {
    boolean intact = true;
    for (int count : COUNTS) {
      int[] received = new int[count];
      try (MpiBuffer out = MpiBuffer.allocateOnGpu(Datatype.INT, count);
          MpiBuffer in = MpiBuffer.allocateOnGpu(Datatype.INT, count)) {
        out.copyFrom(MpiBuffer.of(dataOf(world.rank(), count)));
        world.sendrecv(out, peer, 0, in, peer, 0);
        MpiBuffer.of(received).copyFrom(in);
      }
      intact &= Arrays.equals(received, dataOf(peer, count));
    }
    RankLifecycle.record(EXCHANGE, world).with("intact", intact).print();
  }

  private static int[] dataOf(int rank, int count) {
    return IntStream.range(0, count).map(i -> (i + 1) * 0x9E3779B9 + rank).toArray();
  }
}
