package dev.weft.mpi.programs;

import static dev.weft.mpi.Mpi.ANY_SOURCE;
import static dev.weft.mpi.Mpi.ANY_TAG;
import static dev.weft.mpi.programs.Storage.ALLOCATED;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Request;
import dev.weft.mpi.ThreadLevel;
import java.util.function.IntSupplier;

/**
 * {@code WildcardRace irecv|listener}, on two ranks. Rank 0 receives from any source at about the
 * time when rank 1's answer arrives: before it, after it, or just as it does. A lost answer hangs
 * the job.
 */
public final class WildcardRace {
  private WildcardRace() {}

  public static void main(String[] arguments) {
    switch (arguments[0]) {
      case "irecv" -> Mpi.run(WildcardRace::withIrecv);
      case "listener" -> Mpi.run(ThreadLevel.MULTIPLE, WildcardRace::withRecvBesideABarrier);
      default -> throw new IllegalArgumentException(arguments[0]);
    }
  }

  private static void withIrecv(Communicator world) {
    MpiBuffer data = ALLOCATED.blank(1);
    // Must not catch a message that the engine sends to itself.
    Request bystander = Mpi.self().irecv(ALLOCATED.blank(1), ANY_SOURCE, ANY_TAG);
    race(world, 20_000, () -> world.irecv(data, ANY_SOURCE, ANY_TAG).await().tag());
    Mpi.self().send(data, 0, 7);
    Expect.equal(bystander.await().tag(), 7);
  }

  /** The thread that waits in the barrier takes messages in at any time. */
  private static void withRecvBesideABarrier(Communicator world) throws InterruptedException {
    MpiBuffer data = ALLOCATED.blank(1);
    try (Communicator other = world.dup()) {
      Thread barrier = new Thread(other::barrier);
      if (world.rank() == 0) {
        barrier.start();
      }
      race(world, 2000, () -> world.recv(data, ANY_SOURCE, ANY_TAG).tag());
      if (world.rank() == 1) {
        barrier.start();
      }
      barrier.join();
    }
  }

  private static void race(Communicator world, int rounds, IntSupplier tagReceived) {
    MpiBuffer data = ALLOCATED.blank(1);
    for (int round = 0; round < rounds; round++) {
      if (world.rank() == 1) {
        world.recv(data, 0, 0);
        world.send(data, 0, round);
        continue;
      }
      world.send(data, 1, 0);
      long end = System.nanoTime() + 50L * (round % 400);
      while (System.nanoTime() < end) {
        Thread.onSpinWait();
      }
      // Lets the MPI take the answer in, if it has come.
      world.iprobe(1, rounds);
      Expect.equal(tagReceived.getAsInt(), round);
    }
    if (world.rank() == 0) {
      System.out.println("none lost");
    }
  }
}
