package dev.weft.mpi.programs;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Op;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** {@code Faults FAULT}: the last rank meets a fault, while the others wait for it or compute. */
public final class Faults {
  private Faults() {}

  public static void main(String[] arguments) {
    Mpi.run(
        world -> {
          world.barrier();
          if (arguments[0].equals("reduction")) {
            world.allreduce(0, Op.ofInt((a, b) -> a / b, true));
          } else if (world.rank() == world.size() - 1) {
            strike(world, arguments[0]);
          } else if (world.rank() == 1) {
            Thread.sleep(Duration.ofHours(1));
          }
          world.recv(MpiBuffer.allocate(Datatype.BYTE, 1 << 20), Mpi.ANY_SOURCE, 0);
        });
  }

  private static void saveSlowly() {
    LockSupport.parkNanos(Duration.ofMillis(200).toNanos());
    System.out.println("saved");
  }

  private static void strike(Communicator world, String fault) throws IOException {
    switch (fault) {
      case "throw" -> throw new IOException("no such input");
      case "abort" -> world.abort(7);
      case "exit" -> {
        Runtime.getRuntime().addShutdownHook(new Thread(Faults::saveSlowly));
        System.exit(0);
      }
      case "exit-virtual" -> Thread.ofVirtual().start(() -> System.exit(0));
      case "kill" -> kill(ProcessHandle.current());
      case "kill-launcher" -> kill(ProcessHandle.current().parent().orElseThrow());
      case "wait" -> System.out.println("waiting");
      default -> throw new IllegalArgumentException(fault);
    }
  }

  private static void kill(ProcessHandle process) throws IOException {
    new ProcessBuilder("kill", "-9", Long.toString(process.pid())).start();
  }
}
