package org.example;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;

/** Passes a token round all ranks. Each adds its number. */
public final class Ring {
  private Ring() {}

  public static void main(String[] arguments) {
    Mpi.run(
        world -> {
          int token = passToken(world);
          if (world.rank() == 0) {
            IO.println("the numbers of " + world.size() + " ranks add up to " + token);
          }
        });
  }

  /** Gives the token as this rank last held it. Rank 0 gets it back from the last. */
  static int passToken(Communicator ring) {
    int next = (ring.rank() + 1) % ring.size();
    int previous = Math.floorMod(ring.rank() - 1, ring.size());
    int[] token = {0};
    if (ring.rank() == 0) {
      ring.sendrecv(MpiBuffer.of(new int[] {0}), next, 0, MpiBuffer.of(token), previous, 0);
    } else {
      ring.recv(MpiBuffer.of(token), previous, 0);
      token[0] += ring.rank();
      ring.send(MpiBuffer.of(token), next, 0);
    }
    return token[0];
  }
}
