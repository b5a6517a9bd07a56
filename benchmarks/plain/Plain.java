import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import java.util.Arrays;

/**
 * A ping-pong that does nothing for the JIT compiler's sake: it goes through the sizes twice, and
 * prints each size with the median one-way microseconds of the second pass. plain.c is its twin.
 */
public final class Plain {
  private static final int[] SIZES = {8, 4 << 10, 64 << 10, 1 << 20};
  private static final int[] ROUND_TRIPS = {20_000, 20_000, 2_000, 200};
  private static final int BATCHES = 9;

  private Plain() {}

  /** The argument is {@code allocated} or {@code array}. */
  public static void main(String[] arguments) {
    boolean arrays = arguments[0].equals("array");
    Mpi.run(
        world -> {
          double[] micros = new double[SIZES.length];
          for (int pass = 0; pass < 2; pass++) {
            for (int i = 0; i < SIZES.length; i++) {
              MpiBuffer data = buffer(arrays, SIZES[i]);
              micros[i] = measure(world, data, buffer(arrays, SIZES[i]), ROUND_TRIPS[i]);
            }
          }
          for (int i = 0; i < SIZES.length && world.rank() == 0; i++) {
            System.out.println(SIZES[i] + " " + (float) micros[i]);
          }
        });
  }

  private static MpiBuffer buffer(boolean array, int bytes) {
    return array ? MpiBuffer.of(new byte[bytes]) : MpiBuffer.allocate(Datatype.BYTE, bytes);
  }

  private static double measure(Communicator world, MpiBuffer data, MpiBuffer into, int trips) {
    int peer = 1 - world.rank();
    data.segment().fill((byte) 7);
    double[] micros = new double[BATCHES];
    for (int batch = 0; batch < BATCHES; batch++) {
      long start = System.nanoTime();
      for (int trip = 0; trip < trips; trip++) {
        if (peer == 1) {
          world.send(data, peer, 0);
          world.recv(into, peer, 0);
        } else {
          world.recv(into, peer, 0);
          world.send(data, peer, 0);
        }
      }
      micros[batch] = (System.nanoTime() - start) / 2e3 / trips;
    }
    if (into.segment().mismatch(data.segment()) != -1) {
      throw new IllegalStateException("the data did not arrive");
    }
    Arrays.sort(micros);
    return micros[BATCHES / 2];
  }
}
