package dev.weft.mpi;

import static dev.weft.mpi.Arguments.refuse;

import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Transfer;
import org.jspecify.annotations.Nullable;

/**
 * A message that a matched probe has found. No other receive or probe can get it, so a thread may
 * first learn its length and then receive it. Receive each one, once.
 *
 * @see Communicator#mprobe
 */
public final class Message {
  private final Member member;
  private final Status status;

  /** Null for the message from {@code PROC_NULL}. */
  private final Context.@Nullable Matched matched;

  private boolean received;

  Message(Member member, Context.@Nullable Matched matched, Status status) {
    this.member = member;
    this.matched = matched;
    this.status = status;
  }

  /** Its source, its tag and its length, as after {@link Communicator#probe}. */
  public Status status() {
    return status;
  }

  /**
   * Receives it.
   *
   * @throws MpiException if it is longer than {@code into}. It may then still be received.
   */
  public Status mrecv(MpiBuffer into) {
    return start("mrecv", into).await();
  }

  /** Starts an {@link #mrecv}. */
  public Request imrecv(MpiBuffer into) {
    return start("imrecv", into);
  }

  /**
   * Receives what {@link Communicator#sendObject} has sent; see {@link Communicator#recvObject}.
   */
  public <T> T mrecvObject(Class<T> type, Class<?>... others) {
    if (matched == null || status.byteSize() > ObjectCodec.MOST_BYTES) {
      throw refuse("recvObject", "%s is no object", status);
    }
    byte[] bytes = new byte[(int) status.byteSize()];
    start("recvObject", MpiBuffer.of(bytes)).await();
    return new ObjectCodec<>(type, others)
        .decode("recvObject", status.source(), bytes, 0, bytes.length);
  }

  private Request start(String call, MpiBuffer into) {
    try (Operation op = member.begin(call, false)) {
      Arguments.writable(call, "into", into);
      if (received) {
        throw refuse(call, "the message has been received already");
      }
      if (status.byteSize() > into.byteSize()) {
        throw refuse(
            call,
            "the message has %d bytes, but into has only %d",
            status.byteSize(),
            into.byteSize());
      }
      received = true;
      return matched == null
          ? op.started(Transfer.NOTHING)
          : op.receiving(
              matched.irecv(op.output.write(into), into.elements, into.datatype().element),
              member.firstPeer);
    }
  }

  @Override
  public String toString() {
    return "Message[" + status + "]";
  }
}
