package dev.weft.mpi.libmpi;

import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.libmpi.Abi.Constant;

/**
 * The probe before a receive from any source. In MPICH 5 and MVAPICH 4 over UCX, such a receive
 * never completes if a short message from another host is waiting for it. One that names the source
 * does, so the engine looks first.
 *
 * <p>A plain {@code MPI_Iprobe} that finds nothing goes on to poll the network, and may so take in
 * the very message that is then lost. But MPICH skips that poll if a nonblocking operation has just
 * ended (ch4_progress.h), so this probe gives it one: an empty exchange of the rank with itself.
 */
final class WildcardProbe {
  private final Binding mpi;
  private final long rawByte;

  /** A copy of {@code MPI_COMM_SELF}, so that the exchange meets no receive of the program. */
  private final long self;

  WildcardProbe(Binding mpi) {
    this.mpi = mpi;
    rawByte = mpi.constant(Constant.RAW_BYTE);
    long original = mpi.constant(Constant.COMM_SELF);
    self = mpi.call(Function.COMM_DUP).with(original).result().run().handleAt(0);
  }

  /** The bug is younger than {@code MPI_Isendrecv}, which came with MPICH 4.0. */
  static boolean isNeededBy(Library library, String version) {
    return (version.startsWith("MPICH") || version.startsWith("MVAPICH"))
        && library.has(Function.ISENDRECV.symbol());
  }

  /** As {@code MPI_Iprobe}. If it finds nothing, nothing has been taken in either. */
  boolean finds(int source, int tag, long comm, Envelope result) {
    Downcall exchange = mpi.call(Function.ISENDRECV);
    long request = empty(empty(exchange)).with(self).result().run().handleAt(0);
    try {
      return Shortcuts.iprobe(source, tag, comm, result);
    } finally {
      // After a miss the exchange has ended, so this does not poll either.
      mpi.check("MPI_Wait", Shortcuts.await(request));
    }
  }

  /** Adds the buffer, count, datatype, rank and tag of one half of the exchange. */
  private Downcall empty(Downcall call) {
    return call.with(0, 0, rawByte).with(0, 0);
  }

  void free() {
    mpi.callOn(Function.COMM_FREE, self);
  }
}
