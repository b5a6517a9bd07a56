package dev.weft.mpi.launcher;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Op;
import dev.weft.mpi.memory.ArrayPins;
import java.io.IOException;
import java.util.Collections;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * A rank of the job from which a JVM writes the library's start-up cache. It also acts as a
 * launcher, so that one cache serves both. The class path must be the library's jar alone.
 */
final class Training {
  private Training() {}

  public static void main(String[] arguments) throws Exception {
    loadAllClasses();
    ArrayPins.isAvailable();
    Mpi.run(Training::communicate);
    Launcher.main(new String[] {"-n", "2", "echo"});
  }

  /** The native engine's too, which cannot run here: there may be no MPI. */
  private static void loadAllClasses() throws IOException, ClassNotFoundException {
    try (JarFile jar = new JarFile(System.getProperty("java.class.path"))) {
      for (JarEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().matches("dev/[^-]*\\.class")) {
          String name = entry.getName().replace(".class", "").replace('/', '.');
          Class.forName(name, false, Training.class.getClassLoader());
        }
      }
    }
  }

  private static void communicate(Communicator world) {
    for (int bytes : new int[] {8, 4 << 10, 64 << 10}) {
      try (MpiBuffer allocated = MpiBuffer.allocate(Datatype.BYTE, bytes)) {
        exchange(world, allocated);
      }
      exchange(world, MpiBuffer.of(new byte[bytes]));
    }
    world.barrier();
    double sum = world.allreduce(1.0, Op.SUM);
    System.out.printf("%s: rank %d has %.1f%n", Mpi.processorName(), world.rank(), sum);
  }

  private static void exchange(Communicator world, MpiBuffer buffer) {
    int peer = 1 - world.rank();
    if (peer == 1) {
      world.send(buffer, peer, 0);
      world.recv(buffer, peer, 0);
    } else {
      world.recv(buffer, peer, 0);
      world.send(buffer, peer, 0);
    }
    world.bcast(buffer, 0);
  }
}
