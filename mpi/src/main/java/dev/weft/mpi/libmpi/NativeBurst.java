package dev.weft.mpi.libmpi;

import dev.weft.mpi.engine.Burst;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** A {@link Burst} on one {@code MPI_Comm}: an array of requests, and one {@code MPI_Waitall}. */
record NativeBurst(long comm) implements Burst {
  private static final Binding MPI = Binding.inUse();
  private static final MemorySegment ISEND = MPI.library().function("MPI_Isend");
  private static final MemorySegment IRECV = MPI.library().function("MPI_Irecv");
  private static final MemorySegment WAITALL = MPI.library().function("MPI_Waitall");
  private static final long BYTE = MPI.constant(Abi.Constant.RAW_BYTE);
  private static final long HANDLE_BYTES = MPI.abi() == Abi.MPICH ? Integer.BYTES : Long.BYTES;
  private static final long REQUESTS = array(HANDLE_BYTES);
  private static final long STATUSES = array(Binding.STATUS_BYTES);

  private static long array(long elementBytes) {
    return Arena.global().allocate(2 * WIDEST * elementBytes, Long.BYTES).address();
  }

  @Override
  public void run(
      MemorySegment data, int sends, MemorySegment into, int receives, int peer, int tag) {
    long request = REQUESTS;
    for (int i = 0; i < receives; i++, request += HANDLE_BYTES) {
      MPI.check(
          "MPI_Irecv",
          Shortcuts.call(IRECV, into.address(), into.byteSize(), BYTE, peer, tag, comm, request));
    }
    for (int i = 0; i < sends; i++, request += HANDLE_BYTES) {
      MPI.check(
          "MPI_Isend",
          Shortcuts.call(ISEND, data.address(), data.byteSize(), BYTE, peer, tag, comm, request));
    }
    int started = sends + receives;
    MPI.check("MPI_Waitall", Shortcuts.call(WAITALL, started, REQUESTS, STATUSES, 0, 0, 0, 0));
  }
}
