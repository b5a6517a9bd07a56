package dev.weft.mpi.site;

import dev.weft.mpi.engine.Burst;
import dev.weft.mpi.os.Libc;
import dev.weft.mpi.site.Abi.Constant;
import java.lang.foreign.Arena;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/**
 * A {@link Burst} as C would write it: an array of requests and one {@code MPI_Waitall}.
 *
 * <p>The calls that start the messages are "critical", which saves the JVM's change of state around
 * each. They must not call back into Java, so no reduction written in Java may be under way.
 */
final class NativeBurst {
  private static final Binding MPI = Binding.inUse();
  private static final Linker.Option CRITICAL = Linker.Option.critical(false);
  private static final MethodHandle ISEND = Downcalls.bound(MPI.function("MPI_Isend"), CRITICAL);
  private static final MethodHandle IRECV = Downcalls.bound(MPI.function("MPI_Irecv"), CRITICAL);
  private static final long BYTE = MPI.constant(Constant.RAW_BYTE);
  private static final long HANDLE_BYTES = MPI.abi() == Abi.MPICH ? Integer.BYTES : Long.BYTES;
  private static final long REQUESTS = room(HANDLE_BYTES);
  private static final long STATUSES = room(Binding.STATUS_BYTES);

  private NativeBurst() {}

  private static long room(long each) {
    return Arena.global().allocate(2 * Burst.WIDEST * each, Long.BYTES).address();
  }

  static void run(
      MemorySegment data,
      int sends,
      MemorySegment into,
      int receives,
      long peer,
      long tag,
      long comm) {
    long request = REQUESTS;
    try {
      long to = into.address();
      long room = into.byteSize();
      for (int i = 0; i < receives; i++, request += HANDLE_BYTES) {
        MPI.check("MPI_Irecv", (int) IRECV.invokeExact(to, room, BYTE, peer, tag, comm, request));
      }
      long from = data.address();
      long bytes = data.byteSize();
      for (int i = 0; i < sends; i++, request += HANDLE_BYTES) {
        MPI.check(
            "MPI_Isend", (int) ISEND.invokeExact(from, bytes, BYTE, peer, tag, comm, request));
      }
    } catch (Throwable failure) {
      throw Libc.unchecked(failure);
    }
    MPI.call("MPI_Waitall", sends + receives, REQUESTS, STATUSES, 0, 0);
  }
}
