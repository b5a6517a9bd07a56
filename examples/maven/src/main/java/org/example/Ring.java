package org.example;

import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;

/** Passes a token round all ranks. Each adds its number. */
public final class Ring {
  private Ring() {}

  public static void main(String[] arguments) {
    Mpi.run(
        world -> {
          int next = (world.rank() + 1) % world.size();
          int previous = Math.floorMod(world.rank() - 1, world.size());
          int[] token = {0};
          if (world.rank() == 0) {
            world.sendrecv(MpiBuffer.of(new int[] {0}), next, 0, MpiBuffer.of(token), previous, 0);
            IO.println("the numbers of " + world.size() + " ranks add up to " + token[0]);
          } else {
            world.recv(MpiBuffer.of(token), previous, 0);
            token[0] += world.rank();
            world.send(MpiBuffer.of(token), next, 0);
          }
        });
  }
}
