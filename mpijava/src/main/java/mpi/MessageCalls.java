package mpi;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.MpiException;
import java.nio.Buffer;
import org.jspecify.annotations.Nullable;

/** The calls of a {@link Comm} between two ranks, in Open MPI's dialect. */
abstract class MessageCalls extends Handled {
  /** Null before {@code MPI.Init}, once it is freed, and for a rank that was left out. */
  @Nullable Communicator communicator;

  final Views sent = new Views();
  final Views received = new Views();

  final Communicator live() {
    Communicator comm = communicator;
    if (comm == null) {
      throw new MPIException(
          MPI.ERR_COMM,
          Mpi.isInitialized()
              ? "the communicator is null or freed"
              : "MPI.Init has not been called");
    }
    return comm;
  }

  final void send(
      SendMode mode, Object buf, int offset, int count, Datatype type, int dest, int tag) {
    try {
      mode.send(live(), sent.cached(buf, offset, count, type, false), dest, tag);
    } catch (MpiException e) {
      throw raise(e);
    }
  }

  final Request start(
      SendMode mode, Object buf, int offset, int count, Datatype type, int dest, int tag) {
    try {
      return new Request(
          mode.start(live(), sent.cached(buf, offset, count, type, false), dest, tag));
    } catch (MpiException e) {
      throw raise(e);
    }
  }

  final Status receive(Object buf, int offset, int count, Datatype type, int source, int tag) {
    try {
      return new Status(live().recv(received.cached(buf, offset, count, type, true), source, tag));
    } catch (MpiException e) {
      throw raise(e);
    }
  }

  final dev.weft.mpi.Request post(
      Object buf, int offset, int count, Datatype type, int source, int tag) {
    try {
      return live().irecv(received.cached(buf, offset, count, type, true), source, tag);
    } catch (MpiException e) {
      throw raise(e);
    }
  }

  public final void send(Object buf, int count, Datatype type, int dest, int tag) {
    try {
      live().send(sent.cached(buf, 0, count, type, false), dest, tag);
    } catch (MpiException e) {
      throw raise(e);
    }
  }

  public final Status recv(Object buf, int count, Datatype type, int source, int tag) {
    return receive(buf, 0, count, type, source, tag);
  }

  public final Status sendRecv(
      Object sendbuf,
      int sendcount,
      Datatype sendtype,
      int dest,
      int sendtag,
      Object recvbuf,
      int recvcount,
      Datatype recvtype,
      int source,
      int recvtag) {
    try {
      return new Status(
          live()
              .sendrecv(
                  sent.cached(sendbuf, 0, sendcount, sendtype, false),
                  dest,
                  sendtag,
                  received.cached(recvbuf, 0, recvcount, recvtype, true),
                  source,
                  recvtag));
    } catch (MpiException e) {
      throw raise(e);
    }
  }

  public final Status sendRecvReplace(
      Object buf, int count, Datatype type, int dest, int sendtag, int source, int recvtag) {
    return sendRecv(buf, count, type, dest, sendtag, buf, count, type, source, recvtag);
  }

  public final void sSend(Object buf, int count, Datatype type, int dest, int tag) {
    send(SendMode.SYNCHRONOUS, buf, 0, count, type, dest, tag);
  }

  public final void bSend(Object buf, int count, Datatype type, int dest, int tag) {
    send(SendMode.BUFFERED, buf, 0, count, type, dest, tag);
  }

  public final void rSend(Object buf, int count, Datatype type, int dest, int tag) {
    send(SendMode.READY, buf, 0, count, type, dest, tag);
  }

  public final Request iSend(Buffer buf, int count, Datatype type, int dest, int tag) {
    return start(SendMode.STANDARD, buf, 0, count, type, dest, tag);
  }

  public final Request isSend(Buffer buf, int count, Datatype type, int dest, int tag) {
    return start(SendMode.SYNCHRONOUS, buf, 0, count, type, dest, tag);
  }

  public final Request ibSend(Buffer buf, int count, Datatype type, int dest, int tag) {
    return start(SendMode.BUFFERED, buf, 0, count, type, dest, tag);
  }

  public final Request irSend(Buffer buf, int count, Datatype type, int dest, int tag) {
    return start(SendMode.READY, buf, 0, count, type, dest, tag);
  }

  public final Request iRecv(Buffer buf, int count, Datatype type, int source, int tag) {
    return new Request(post(buf, 0, count, type, source, tag));
  }

  public final Prequest sendInit(Buffer buf, int count, Datatype type, int dest, int tag) {
    Datatype kept = type.dup();
    return new Prequest(() -> iSend(buf, count, kept, dest, tag));
  }

  public final Prequest sSendInit(Buffer buf, int count, Datatype type, int dest, int tag) {
    Datatype kept = type.dup();
    return new Prequest(() -> isSend(buf, count, kept, dest, tag));
  }

  public final Prequest bSendInit(Buffer buf, int count, Datatype type, int dest, int tag) {
    Datatype kept = type.dup();
    return new Prequest(() -> ibSend(buf, count, kept, dest, tag));
  }

  public final Prequest rSendInit(Buffer buf, int count, Datatype type, int dest, int tag) {
    Datatype kept = type.dup();
    return new Prequest(() -> irSend(buf, count, kept, dest, tag));
  }

  public final Prequest recvInit(Buffer buf, int count, Datatype type, int source, int tag) {
    Datatype kept = type.dup();
    return new Prequest(() -> iRecv(buf, count, kept, source, tag));
  }

  public final Status probe(int source, int tag) {
    return new Status(ask(() -> live().probe(source, tag)));
  }

  /** Null if no such message has arrived. */
  public final @Nullable Status iProbe(int source, int tag) {
    return ask(() -> live().iprobe(source, tag)).map(Status::new).orElse(null);
  }

  public final int pack(Object inbuf, int incount, Datatype type, byte[] outbuf, int position) {
    return ask(() -> (int) Views.of(inbuf, incount, type).pack(MpiBuffer.of(outbuf), position));
  }

  public final int unpack(byte[] inbuf, int position, Object outbuf, int outcount, Datatype type) {
    return ask(() -> (int) Views.of(outbuf, outcount, type).unpack(MpiBuffer.of(inbuf), position));
  }

  public final int packSize(int incount, Datatype type) {
    return Math.toIntExact(incount * type.layout().byteSize());
  }
}
