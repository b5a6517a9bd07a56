package dev.weft.mpi;

import dev.weft.mpi.engine.Envelope;
import java.util.Objects;

/**
 * The blocking calls that give a {@link Status}, behind calls that the JIT compiler cannot inline.
 *
 * <p>A status costs no allocation only where the method that makes it is inlined into the program,
 * and C2 inlines nothing that it has already compiled into much code. Whether that has happened
 * would depend on the order of compilation, if the engine could be inlined into that method. Java
 * has no way to forbid inlining, but C2 follows a recursion only one step. A method handle that is
 * no constant would do as well, but its indirect jumps cost more.
 */
final class OutOfLine {
  /** What callers pass as {@code hops}. */
  static final int HOPS = 2;

  private OutOfLine() {}

  static Envelope recv(int hops, PointToPoint messages, MpiBuffer into, int source, int tag) {
    return hops == 0
        ? messages.recv(into, source, tag)
        : recv(hops - 1, messages, into, source, tag);
  }

  static Envelope sendrecv(
      int hops,
      PointToPoint messages,
      MpiBuffer data,
      int destination,
      int sendTag,
      MpiBuffer into,
      int source,
      int recvTag) {
    return hops == 0
        ? messages.sendrecv(data, destination, sendTag, into, source, recvTag)
        : sendrecv(hops - 1, messages, data, destination, sendTag, into, source, recvTag);
  }

  static Envelope probe(int hops, PointToPoint messages, int source, int tag) {
    return hops == 0
        ? Objects.requireNonNull(messages.probe(source, tag, true))
        : probe(hops - 1, messages, source, tag);
  }
}
