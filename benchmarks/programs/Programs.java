import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Op;
import dev.weft.mpi.Window;
import java.util.Arrays;

/**
 * Three whole programs on plain arrays, step for step as in programs.c. The argument names one. It
 * prints its seconds, the JIT compiler's work included, those that rank 0 spent in MPI, and a
 * checksum of its result.
 */
public final class Programs {
  private static final int CELLS = 128;
  private static final int SWEEPS = 200_000;
  private static final int KEYS = 1 << 20;
  private static final int SORTS = 100;
  private static final int SAMPLES = 64;
  private static final int BINS = 4096;
  private static final int DRAWS = 20_000_000;

  private final Communicator world;
  private final int rank;
  private final int size;
  private long seed;
  private double inMpi;

  private Programs(Communicator world) {
    this.world = world;
    rank = world.rank();
    size = world.size();
    seed = rank + 1L;
  }

  public static void main(String[] arguments) {
    Mpi.run(
        world -> {
          Programs programs = new Programs(world);
          world.barrier();
          double start = Mpi.wtime();
          long own =
              switch (arguments[0]) {
                case "stencil" -> programs.stencil();
                case "sort" -> programs.sort();
                default -> programs.histogram();
              };
          long checksum = world.allreduce(own, Op.SUM);
          if (world.rank() == 0) {
            float seconds = (float) (Mpi.wtime() - start);
            System.out.println(seconds + " " + (float) programs.inMpi + " " + checksum);
          }
        });
  }

  private int random() {
    seed = seed * 6364136223846793005L + 1442695040888963407L;
    return (int) (seed >>> 33);
  }

  /** Jacobi sweeps on a grid that is cut into columns, so that each halo is strided. */
  private long stencil() {
    int width = CELLS + 2;
    int left = rank == 0 ? Mpi.PROC_NULL : rank - 1;
    int right = rank == size - 1 ? Mpi.PROC_NULL : rank + 1;
    Datatype column = Datatype.vector(CELLS, 1, width, Datatype.DOUBLE);
    double[][] grids = new double[2][width * width];
    for (double[] grid : grids) {
      Arrays.fill(grid, 1);
      Arrays.fill(grid, 0, width, 100);
    }
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      inMpi -= Mpi.wtime();
      MpiBuffer grid = MpiBuffer.of(grids[sweep % 2]);
      MpiBuffer first = grid.as(column, width + 1, 1);
      MpiBuffer last = grid.as(column, 2L * width - 2, 1);
      world.sendrecv(first, left, 0, grid.as(column, 2L * width - 1, 1), right, 0);
      world.sendrecv(last, right, 0, grid.as(column, width, 1), left, 0);
      inMpi += Mpi.wtime();
      relax(grids[sweep % 2], grids[1 - sweep % 2], width);
    }
    return (long) grids[0][CELLS / 2 * width + CELLS / 2] + (long) (1e6 * grids[0][2 * width - 2]);
  }

  private static void relax(double[] old, double[] next, int width) {
    for (int row = 1; row <= CELLS; row++) {
      for (int i = row * width + 1; i <= row * width + CELLS; i++) {
        next[i] = 0.25 * (old[i - 1] + old[i + 1] + old[i - width] + old[i + width]);
      }
    }
  }

  /** A sample sort, with a radix sort within each rank. */
  private long sort() {
    int[] keys = new int[KEYS];
    int[] own = new int[2 * KEYS];
    int[] spare = new int[2 * KEYS];
    int[] samples = new int[SAMPLES * size];
    int[] sendCounts = new int[size];
    int[] recvCounts = new int[size];
    long checksum = 0;
    for (int round = 0; round < SORTS; round++) {
      for (int i = 0; i < KEYS; i++) {
        keys[i] = random();
      }
      world.allgather(MpiBuffer.of(keys).slice(0, SAMPLES), MpiBuffer.of(samples));
      radixSort(samples, spare, samples.length);
      radixSort(keys, spare, KEYS);
      for (int to = 0, at = 0; to < size; to++) {
        int first = at;
        while (at < KEYS && (to == size - 1 || keys[at] < samples[(to + 1) * SAMPLES])) {
          at++;
        }
        sendCounts[to] = at - first;
      }
      inMpi -= Mpi.wtime();
      world.alltoall(MpiBuffer.of(sendCounts), MpiBuffer.of(recvCounts));
      world.alltoallv(MpiBuffer.of(keys), sendCounts, MpiBuffer.of(own), recvCounts);
      inMpi += Mpi.wtime();
      int count = Arrays.stream(recvCounts).sum();
      radixSort(own, spare, count);
      checksum += own[count / 2];
    }
    return checksum;
  }

  private static void radixSort(int[] keys, int[] spare, int count) {
    for (int shift = 0; shift < 32; shift += 16) {
      distribute(keys, spare, count, shift);
      distribute(spare, keys, count, shift + 8);
    }
  }

  private static void distribute(int[] from, int[] to, int count, int shift) {
    int[] starts = new int[257];
    for (int i = 0; i < count; i++) {
      starts[(from[i] >> shift & 255) + 1]++;
    }
    for (int digit = 0; digit < 256; digit++) {
      starts[digit + 1] += starts[digit];
    }
    for (int i = 0; i < count; i++) {
      to[starts[from[i] >> shift & 255]++] = from[i];
    }
  }

  /** One accumulate for each draw, into bins that are dealt out among the ranks. */
  private long histogram() {
    try (Window bins = Window.allocate(world, Datatype.LONG, BINS)) {
      MpiBuffer one = MpiBuffer.of(new long[] {1});
      inMpi -= Mpi.wtime();
      bins.lockAll();
      for (int draw = 1; draw <= DRAWS; draw++) {
        int bin = random() % (size * BINS);
        bins.accumulate(one, bin / BINS, bin % BINS, Op.SUM);
        if (draw % 1000 == 0) {
          bins.flushAll();
        }
      }
      bins.unlockAll();
      bins.fence();
      inMpi += Mpi.wtime();
      long checksum = 0;
      for (int bin = 0; bin < BINS; bin++) {
        checksum += bin * bins.buffer().segment().getAtIndex(JAVA_LONG, bin);
      }
      return checksum;
    }
  }
}
