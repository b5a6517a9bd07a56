package dev.weft.mpi.programs;

import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Op;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;

/** Rank 0 of a job whose rank 1 is partner.c. */
public final class Partner {
  private Partner() {}

  public static void main(String[] arguments) {
    Mpi.run(
        world -> {
          int[] answer = new int[3];
          world.sendrecv(MpiBuffer.of(new double[] {6, 7}), 1, 9, MpiBuffer.of(answer), 1, 0);
          double sum = world.allreduce(1.25, Op.SUM);
          MpiBuffer many = MpiBuffer.of(new double[5000]);
          world.allreduce(many, many, Op.MAX);
          sum += many.segment().getAtIndex(ValueLayout.JAVA_DOUBLE, 4999);
          world.bcast(MpiBuffer.of(new int[] {3, 5}), 0);
          System.out.println("Java has " + Arrays.toString(answer) + " and the sum " + sum);
        });
  }
}
