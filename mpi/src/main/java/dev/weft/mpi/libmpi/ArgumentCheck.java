package dev.weft.mpi.libmpi;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.weft.mpi.MpiException;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Transfer;
import dev.weft.mpi.libmpi.Abi.Constant;
import java.lang.foreign.MemorySegment;

/**
 * Finds out whether the ranks of a communicator agree on a collective operation, by an allreduce of
 * their {@link Checksums}. An MPI that is given counts that differ may hang, crash, overrun a
 * buffer or report success.
 */
final class ArgumentCheck {
  /** The memory that a non-blocking check needs: this rank's term, and the sum. */
  static final long BYTES = 2 * Long.BYTES;

  /** What the terms add up to. It is not 0, which a rank in some other allreduce might cause. */
  private static final long AGREED = 0x5765_6674_c3a5_9617L;

  private final Binding mpi;
  private final long comm;
  private final long offset;
  private final boolean isOn;
  private final long datatype;
  private final long xor;

  ArgumentCheck(NativeEngine engine, long comm, int rank, int size) {
    mpi = engine.mpi;
    this.comm = comm;
    offset = rank == 0 ? AGREED : 0;
    isOn = engine.checksCounts() && size > 1;
    datatype = engine.types.of(Element.LONG);
    xor = mpi.constant(Constant.BXOR);
  }

  boolean isOn() {
    return isOn;
  }

  /** Before a blocking operation. Throws on all ranks or on none. */
  void require(String call, long term) {
    if (isOn && Shortcuts.allreduce(term ^ offset, datatype, xor, comm) != AGREED) {
      throw new MpiException(disagreement(call));
    }
  }

  /** Once the transfer is done, {@link #isAgreed} gives the answer. */
  Transfer start(long term, MemorySegment memory) {

    memory.set(JAVA_LONG, 0, term ^ offset);
    return NativeTransfer.start(
        mpi,
        mpi.call(Function.IALLREDUCE)
            .buffer(memory)
            .buffer(memory, Long.BYTES)
            .with(1, datatype)
            .with(xor, comm));
  }

  static boolean isAgreed(MemorySegment memory) {
    return memory.get(JAVA_LONG, Long.BYTES) == AGREED;
  }

  static String disagreement(String call) {
    return call + ": the ranks disagree on the count, or on a root, op or datatype";
  }
}
