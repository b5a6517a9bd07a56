import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Op;
import dev.weft.mpi.Request;
import java.util.Locale;

/** Prints "NAME BYTES MICROSECONDS" for each batch, from the same loops as pingpong.c. */
public record GpuPingPong(Communicator world, MpiBuffer out, MpiBuffer in, boolean blocking) {
  private static final int BATCHES = 15;
  private static final int LARGEST = 16 << 20;
  private static final int[] SIZES = {8, 4 << 10, 64 << 10, 1 << 20, LARGEST};
  private static final double WARM_UP = 0.4;
  private static final double BATCH_TIME = 0.01;

  public static void main(String[] arguments) {
    Mpi.run(
        world -> {
          MpiBuffer out = MpiBuffer.allocateOnGpu(Datatype.BYTE, LARGEST);
          MpiBuffer in = MpiBuffer.allocateOnGpu(Datatype.BYTE, LARGEST);
          for (boolean blocking : new boolean[] {true, false}) {
            for (int bytes : SIZES) {
              new GpuPingPong(world, out.slice(0, bytes), in.slice(0, bytes), blocking).measure();
            }
          }
        });
  }

  private void trip() {
    int rank = world.rank();
    Request request = blocking ? null : world.irecv(in, 1 - rank, 0);
    if (rank == 0) {
      world.send(out, 1, 0);
    }
    if (blocking) {
      world.recv(in, 1 - rank, 0);
    } else {
      request.await();
    }
    if (rank == 1) {
      world.send(out, 0, 0);
    }
  }

  private double seconds(int trips) {
    double start = Mpi.wtime();
    for (int i = 0; i < trips; i++) {
      trip();
    }
    return world.allreduce(Mpi.wtime() - start, Op.MAX);
  }

  private void measure() {
    int trips = 1;
    for (double spent = 0; spent < WARM_UP; ) {
      double took = seconds(trips);
      spent += took;
      trips = 1 + (int) (trips * BATCH_TIME / took);
    }
    for (int batch = 0; batch < BATCHES; batch++) {
      double micros = seconds(trips) / trips / 2 * 1e6;
      if (world.rank() == 0) {
        String name = blocking ? "recv" : "irecv";
        System.out.printf(Locale.ROOT, "%s %d %.3f%n", name, out.count(), micros);
      }
    }
  }
}
