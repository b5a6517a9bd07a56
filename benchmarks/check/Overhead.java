import dev.weft.mpi.*;
import java.util.Arrays;

/** Prints the lower quartile of some batches of three loops, in microseconds for one way or call. */
void main() {
  Mpi.run(
      world -> {
        MpiBuffer buffer = MpiBuffer.allocate(Datatype.BYTE, 8);
        MpiBuffer longer = MpiBuffer.allocate(Datatype.BYTE, 64 << 10);
        time(world, "8", 2, () -> bounce(world, buffer));
        time(world, "65536", 2, () -> bounce(world, longer));
        time(world, "allreduce", 1, () -> world.allreduce(1.0, Op.SUM));
      });
}

void bounce(Communicator world, MpiBuffer buffer) {
  if (world.rank() == 0) {
    world.send(buffer, 1, 0);
  }
  world.recv(buffer, 1 - world.rank(), 0);
  if (world.rank() == 1) {
    world.send(buffer, 0, 0);
  }
}

void time(Communicator world, String name, int legs, Runnable step) {
  int steps = 1000;
  double[] micros = new double[name.equals("8") ? 2000 : 200];
  for (int batch = 0; batch < micros.length; batch++) {
    long start = System.nanoTime();
    for (int i = 0; i < steps; i++) {
      step.run();
    }
    micros[batch] = (System.nanoTime() - start) / 1e3 / steps / legs;
  }
  Arrays.sort(micros);
  if (world.rank() == 0) {
    System.out.printf("%s %.3f%n", name, micros[micros.length / 4]);
  }
}
