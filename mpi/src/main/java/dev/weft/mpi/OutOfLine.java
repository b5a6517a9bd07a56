package dev.weft.mpi;

import static java.lang.invoke.MethodType.methodType;

import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.os.Libc;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;

/**
 * The blocking calls that give a {@link Status}, behind calls that the JIT compiler cannot inline.
 *
 * <p>A status costs no allocation only where the method that makes it is inlined into the program,
 * and C2 inlines nothing that it has already compiled into much code. Whether that has happened
 * would depend on the order of compilation, if the engine could be inlined into that method.
 */
@SuppressWarnings("FieldCanBeFinal") // the compiler sees through a handle that is a constant
final class OutOfLine {
  private static MethodHandle recv =
      find("recv", String.class, MpiBuffer.class, int.class, int.class);
  private static MethodHandle sendrecv =
      find(
          "sendrecv", MpiBuffer.class, int.class, int.class, MpiBuffer.class, int.class, int.class);
  private static MethodHandle probe = find("probe", int.class, int.class);

  private OutOfLine() {}

  static Envelope recv(PointToPoint messages, MpiBuffer into, int source, int tag) {
    try {
      return (Envelope) recv.invokeExact(messages, "recv", into, source, tag);
    } catch (Throwable failure) {
      throw Libc.unchecked(failure);
    }
  }

  static Envelope sendrecv(
      PointToPoint messages,
      MpiBuffer data,
      int destination,
      int sendTag,
      MpiBuffer into,
      int source,
      int recvTag) {
    try {
      return (Envelope)
          sendrecv.invokeExact(messages, data, destination, sendTag, into, source, recvTag);
    } catch (Throwable failure) {
      throw Libc.unchecked(failure);
    }
  }

  static Envelope probe(PointToPoint messages, int source, int tag) {
    try {
      return (Envelope) probe.invokeExact(messages, source, tag);
    } catch (Throwable failure) {
      throw Libc.unchecked(failure);
    }
  }

  private static MethodHandle find(String name, Class<?>... parameters) {
    try {
      return MethodHandles.lookup()
          .findVirtual(PointToPoint.class, name, methodType(Envelope.class, parameters));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(name, e);
    }
  }
}
