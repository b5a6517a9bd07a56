package mpi;

import dev.weft.mpi.CartesianCommunicator;
import dev.weft.mpi.Communicator;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A communicator whose ranks lie on a grid, in Open MPI's dialect. */
public class CartComm extends Intracomm {
  CartComm(@Nullable Communicator communicator) {
    super(communicator);
  }

  @Override
  CartComm wrap(Communicator duplicate) {
    return new CartComm(duplicate);
  }

  private CartesianCommunicator grid() {
    return (CartesianCommunicator) live();
  }

  static int ranksOf(int[] dims) {
    if (Arrays.stream(dims).anyMatch(extent -> extent <= 0)) {
      throw new MPIException(
          MPI.ERR_DIMS, "dims=" + Arrays.toString(dims) + " must all be positive");
    }
    return Arrays.stream(dims).reduce(1, Math::multiplyExact);
  }

  @Override
  public CartComm dup() {
    return (CartComm) super.dup();
  }

  @Override
  public CartComm clone() {
    return dup();
  }

  @Override
  public CartComm iDup() {
    return (CartComm) super.iDup();
  }

  @Override
  public CartComm dupWithInfo(Info info) {
    return (CartComm) super.dupWithInfo(info);
  }

  @Override
  public final int getTopology() {
    return MPI.CART;
  }

  public final CartParms getTopo() {
    return new CartParms(grid().dimensions(), grid().periodic(), getCoords(getRank()));
  }

  public final int getRank(int[] coords) {
    return ask(
        () ->
            grid()
                .rankAt(
                    Arrays.copyOf(coords, Math.min(coords.length, grid().dimensions().length))));
  }

  public final int[] getCoords(int rank) {
    return ask(() -> grid().coordinates(rank));
  }

  public final ShiftParms shift(int direction, int disp) {
    CartesianCommunicator.Shift shift = ask(() -> grid().shift(direction, disp));
    return new ShiftParms(shift.source(), shift.destination());
  }

  public final CartComm sub(boolean[] remainDims) {
    return child(
        wrap(ask(() -> grid().sub(Arrays.copyOf(remainDims, grid().dimensions().length)))));
  }

  public final int map(int[] dims, boolean[] periods) {
    return getRank() < ranksOf(dims) ? getRank() : MPI.UNDEFINED;
  }

  /** Fills in the entries of {@code dims} that are 0. */
  public static void createDims(int nnodes, int[] dims) {
    try {
      System.arraycopy(Mpi.dimsCreate(nnodes, dims), 0, dims, 0, dims.length);
    } catch (MpiException e) {
      throw new MPIException(MPI.ERR_DIMS, e.getMessage(), e);
    }
  }
}
