package dev.weft.mpi.site;

import static dev.weft.mpi.os.Libc.MEMORY;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.os.Libc;
import dev.weft.mpi.site.Abi.Constant;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/**
 * The calls that a short message waits for. All that they need to know of the library stands in
 * constants, which the JIT compiler folds, and buffers are bare addresses. That halves Java's share
 * of a message, against {@link Downcalls}.
 */
final class Shortcuts {
  private static final Binding MPI = Binding.inUse();
  private static final Abi ABI = MPI.abi();
  private static final MethodHandle SEND = Downcalls.bound(MPI.function("MPI_Send"));
  private static final MethodHandle RECV = Downcalls.bound(MPI.function("MPI_Recv"));
  private static final MethodHandle ISEND = Downcalls.bound(MPI.function("MPI_Isend"));
  private static final MethodHandle IRECV = Downcalls.bound(MPI.function("MPI_Irecv"));
  private static final MethodHandle WAIT = Downcalls.bound(MPI.function("MPI_Wait"));
  private static final MethodHandle IPROBE = Downcalls.bound(MPI.function("MPI_Iprobe"));
  private static final MethodHandle PROBE = Downcalls.bound(MPI.function("MPI_Probe"));
  private static final MethodHandle ALLREDUCE = Downcalls.bound(MPI.function("MPI_Allreduce"));
  private static final long FLAG = MPI.flag;
  private static final long RESULT = MPI.result;
  private static final long STATUS = MPI.status;
  private static final long SOURCE = STATUS + MPI.constant(Constant.STATUS_SOURCE_OFFSET);
  private static final long TAG = STATUS + MPI.constant(Constant.STATUS_TAG_OFFSET);
  private static final MemorySegment.Scope GLOBAL = MemorySegment.NULL.scope();

  private Shortcuts() {}

  /** Whether the count is an {@code int}, and the memory has no arena that could be closed. */
  @SuppressWarnings("ReferenceEquality")
  static boolean take(MemorySegment memory, long count) {
    return memory.scope() == GLOBAL && count <= Integer.MAX_VALUE;
  }

  static void send(long data, long count, long datatype, int destination, int tag, long comm) {
    MPI.check("MPI_Send", call(SEND, data, count, datatype, destination, tag, comm, 0));
  }

  /** Gives the error code, and leaves the status in {@link Binding#status}. */
  static int recv(long into, ReceiveArguments of, long comm) {
    return call(RECV, into, of.count, of.datatype, of.source, of.tag, comm, STATUS);
  }

  static boolean iprobe(int source, int tag, long comm, Envelope result) {
    MPI.check("MPI_Iprobe", call(IPROBE, source, tag, comm, FLAG, STATUS, 0, 0));
    if (MEMORY.get(JAVA_INT_UNALIGNED, FLAG) == 0) {
      return false;
    }
    describe("MPI_Iprobe", 0, result);
    return true;
  }

  static void probe(int source, int tag, long comm, Envelope result) {
    MPI.check("MPI_Probe", call(PROBE, source, tag, comm, STATUS, 0, 0, 0));
    describe("MPI_Probe", 0, result);
  }

  /** Of one element of eight bytes. */
  static long allreduce(long value, long datatype, long op, long comm) {
    MEMORY.set(JAVA_LONG_UNALIGNED, FLAG, value);
    allreduce(FLAG, RESULT, datatype, op, comm);
    return MEMORY.get(JAVA_LONG_UNALIGNED, RESULT);
  }

  /** Of one element. */
  static void allreduce(long data, long into, long datatype, long op, long comm) {
    MPI.check("MPI_Allreduce", call(ALLREDUCE, data, into, 1, datatype, op, comm, 0));
  }

  static NativeTransfer isend(
      long data, long count, long datatype, int destination, int tag, long comm) {
    return NativeTransfer.of(
        MPI, "MPI_Isend", call(ISEND, data, count, datatype, destination, tag, comm, RESULT));
  }

  /** Gives the error code, and leaves the request in {@link Binding#result}. */
  static int irecv(long into, ReceiveArguments of, long comm) {
    return call(IRECV, into, of.count, of.datatype, of.source, of.tag, comm, RESULT);
  }

  /** Gives the error code, and leaves the status in {@link Binding#status}. */
  static int await(long request) {
    MPI.setResult(request);
    return call(WAIT, RESULT, STATUS, 0, 0, 0, 0, 0);
  }

  /** Reads the status after a receive or a probe that returned {@code code}. */
  static void describe(String name, int code, Envelope result) {
    long bytes = code == 0 ? ABI.bytesInStatus(MEMORY, STATUS) : -1;
    result.set(
        MEMORY.get(JAVA_INT_UNALIGNED, SOURCE),
        MEMORY.get(JAVA_INT_UNALIGNED, TAG),
        bytes >= 0 ? bytes : MPI.bytesReceived(name, code),
        code != 0);
  }

  private static int call(
      MethodHandle function, long a, long b, long c, long d, long e, long f, long g) {
    try {
      return (int) function.invokeExact(a, b, c, d, e, f, g);
    } catch (Throwable failure) {
      throw Libc.unchecked(failure);
    }
  }
}
