import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Op;
import java.nio.file.Files;
import java.nio.file.Path;

/** The jobs mismatch, slow and steps of jobs.c. */
class Jobs {
  static volatile long sum;

  public static void main(String[] arguments) {
    Mpi.run(world -> run(world, arguments[0]));
  }

  static void run(Communicator world, String job) throws Exception {
    world.barrier();
    Files.writeString(Path.of("ready." + world.rank()), ProcessHandle.current().pid() + "\n");
    while (job.equals("steps")) {
      work(1_000_000L * (world.rank() + 1));
      world.allreduce(sum, Op.MAX);
    }
    if (world.rank() > 0) {
      world.barrier(); // @barrier
    } else if (job.equals("slow")) {
      work(1L << 60); // @slow
    } else {
      world.recv(MpiBuffer.allocate(Datatype.INT, 1), 1, 0); // @recv
    }
  }

  static void work(long steps) {
    for (long i = 0; i < steps; i++) {
      sum += i;
    }
  }
}
