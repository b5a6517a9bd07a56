package mpi;

import dev.weft.mpi.Communicator;
import org.jspecify.annotations.Nullable;

/** A communicator whose ranks lie on a grid, in MPJ Express's dialect. */
public final class Cartcomm extends CartComm {
  Cartcomm(@Nullable Communicator communicator) {
    super(communicator);
  }

  @Override
  Cartcomm wrap(Communicator duplicate) {
    return new Cartcomm(duplicate);
  }

  public CartParms Get() {
    return getTopo();
  }

  public int Rank(int[] coords) {
    return getRank(coords);
  }

  public int[] Coords(int rank) {
    return getCoords(rank);
  }

  public ShiftParms Shift(int direction, int disp) {
    return shift(direction, disp);
  }

  public Cartcomm Sub(boolean[] remainDims) {
    return (Cartcomm) sub(remainDims);
  }

  public int Map(int[] dims, boolean[] periods) {
    return map(dims, periods);
  }

  public static void Dims_create(int nnodes, int[] dims) {
    createDims(nnodes, dims);
  }
}
