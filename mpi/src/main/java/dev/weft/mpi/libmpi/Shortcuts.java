package dev.weft.mpi.libmpi;

import static dev.weft.mpi.os.Libc.MEMORY;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.ThreadLock;
import dev.weft.mpi.libmpi.Abi.Constant;
import dev.weft.mpi.os.Libc;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;

/**
 * The calls that a short message waits for. All that they need to know of the library stands in
 * constants, which the JIT compiler folds, and buffers are bare addresses. That halves Java's share
 * of a message, against a {@link Downcall}. No other thread runs during one of these calls.
 */
final class Shortcuts {
  private static final Binding MPI = Binding.inUse();
  private static final Abi ABI = MPI.abi();
  private static final MethodHandle WORDS =
      Linker.nativeLinker()
          .downcallHandle(
              FunctionDescriptor.of(
                  JAVA_INT, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG,
                  JAVA_LONG));
  private static final MemorySegment SEND = MPI.library().function("MPI_Send");
  private static final MemorySegment RECV = MPI.library().function("MPI_Recv");
  private static final MemorySegment ISEND = MPI.library().function("MPI_Isend");
  private static final MemorySegment IRECV = MPI.library().function("MPI_Irecv");
  private static final MemorySegment WAIT = MPI.library().function("MPI_Wait");
  private static final MemorySegment TEST = MPI.library().function("MPI_Test");
  private static final MemorySegment IPROBE = MPI.library().function("MPI_Iprobe");
  private static final MemorySegment PROBE = MPI.library().function("MPI_Probe");
  private static final MemorySegment ALLREDUCE = MPI.library().function("MPI_Allreduce");

  /** Where these calls leave a status. */
  static final long STATUS =
      Arena.global().allocate(Binding.STATUS_BYTES + 2 * Long.BYTES, 64).address();

  private static final long FLAG = STATUS + Binding.STATUS_BYTES;
  private static final long RESULT = FLAG + Long.BYTES;
  private static final long SOURCE_OFFSET = MPI.constant(Constant.STATUS_SOURCE_OFFSET);
  private static final long TAG_OFFSET = MPI.constant(Constant.STATUS_TAG_OFFSET);
  private static final MemorySegment.Scope GLOBAL = MemorySegment.NULL.scope();

  /** From {@link #test}: the request is not complete. No error code is negative. */
  static final int PENDING = -1;

  private Shortcuts() {}

  /** Whether the count is an {@code int}, and the memory has no arena that could be closed. */
  @SuppressWarnings("ReferenceEquality")
  static boolean take(MemorySegment memory, long count) {
    return memory.scope() == GLOBAL && count <= Integer.MAX_VALUE;
  }

  static void send(long data, long count, long datatype, int destination, int tag, long comm) {
    MPI.check("MPI_Send", call(SEND, data, count, datatype, destination, tag, comm, 0));
  }

  /** Gives the error code. */
  static int recv(long into, ReceiveArguments of, long comm) {
    return call(RECV, into, of.count, of.datatype, of.source, of.tag, comm, STATUS);
  }

  static boolean iprobe(int source, int tag, long comm, Envelope result) {
    MPI.check("MPI_Iprobe", call(IPROBE, source, tag, comm, FLAG, STATUS, 0, 0));
    if (MEMORY.get(JAVA_INT_UNALIGNED, FLAG) == 0) {
      return false;
    }
    describe("MPI_Iprobe", 0, STATUS, result);
    return true;
  }

  static void probe(int source, int tag, long comm, Envelope result) {
    MPI.check("MPI_Probe", call(PROBE, source, tag, comm, STATUS, 0, 0, 0));
    describe("MPI_Probe", 0, STATUS, result);
  }

  /** Of one element of eight bytes. */
  static long allreduce(long value, long datatype, long op, long comm) {
    if (ThreadLock.isConcurrent()) {
      return MPI.call(Function.ALLREDUCE)
          .inOut(value)
          .result()
          .with(1, datatype)
          .with(op, comm)
          .run()
          .longAt(1);
    }
    MEMORY.set(JAVA_LONG_UNALIGNED, FLAG, value);
    MPI.check("MPI_Allreduce", call(ALLREDUCE, FLAG, RESULT, 1, datatype, op, comm, 0));
    return MEMORY.get(JAVA_LONG_UNALIGNED, RESULT);
  }

  /** Gives the request, as does {@link #irecv}. */
  static long isend(long data, long count, long datatype, int destination, int tag, long comm) {
    MPI.check("MPI_Isend", call(ISEND, data, count, datatype, destination, tag, comm, RESULT));
    return MEMORY.get(JAVA_LONG_UNALIGNED, RESULT);
  }

  static long irecv(long into, ReceiveArguments of, long comm) {
    MPI.check(
        "MPI_Irecv", call(IRECV, into, of.count, of.datatype, of.source, of.tag, comm, RESULT));
    return MEMORY.get(JAVA_LONG_UNALIGNED, RESULT);
  }

  /** Gives the error code. */
  static int await(long request) {
    MEMORY.set(JAVA_LONG_UNALIGNED, RESULT, request);
    return call(WAIT, RESULT, STATUS, 0, 0, 0, 0, 0);
  }

  /** Gives the error code, or {@link #PENDING}. */
  static int test(long request) {
    MEMORY.set(JAVA_LONG_UNALIGNED, RESULT, request);
    int code = call(TEST, RESULT, FLAG, STATUS, 0, 0, 0, 0);
    return code == 0 && MEMORY.get(JAVA_INT_UNALIGNED, FLAG) == 0 ? PENDING : code;
  }

  /** Reads the status of a receive or a probe that returned {@code code}. */
  static void describe(String name, int code, long status, Envelope result) {
    long bytes = code == 0 ? ABI.bytesInStatus(MEMORY, status) : -1;
    result.set(
        MEMORY.get(JAVA_INT_UNALIGNED, status + SOURCE_OFFSET),
        MEMORY.get(JAVA_INT_UNALIGNED, status + TAG_OFFSET),
        bytes >= 0 ? bytes : MPI.bytesReceived(name, code, status),
        code != 0);
  }

  private static int call(
      MemorySegment function, long a, long b, long c, long d, long e, long f, long g) {
    try {
      return (int) WORDS.invokeExact(function, a, b, c, d, e, f, g);
    } catch (Throwable failure) {
      throw Libc.unchecked(failure);
    }
  }
}
