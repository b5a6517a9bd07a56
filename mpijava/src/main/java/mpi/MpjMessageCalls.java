package mpi;

import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.MpiException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The calls of a {@link Comm} between two ranks, in MPJ Express's dialect. Offsets count array
 * elements.
 */
abstract class MpjMessageCalls extends MessageCalls {
  // MPJ Express has one value for both wildcards, so programs that confuse them work there.
  private static int asSource(int source) {
    return source == MPI.ANY_TAG ? MPI.ANY_SOURCE : source;
  }

  private static int asTag(int tag) {
    return tag == MPI.ANY_SOURCE ? MPI.ANY_TAG : tag;
  }

  private void sendAny(
      SendMode mode, Object buf, int offset, int count, Datatype type, int dest, int tag) {
    if (type.holdsObjects()) {
      startAny(mode, buf, offset, count, type, dest, tag).waitFor();
    } else {
      send(mode, buf, offset, count, type, dest, tag);
    }
  }

  private Request startAny(
      SendMode mode, Object buf, int offset, int count, Datatype type, int dest, int tag) {
    return type.holdsObjects()
        ? ask(
            () ->
                ObjectMessages.send(
                    live(), mode, new ObjectItems(buf, offset, count, type), dest, tag))
        : start(mode, buf, offset, count, type, dest, tag);
  }

  public final void Send(Object buf, int offset, int count, Datatype datatype, int dest, int tag) {
    sendAny(SendMode.STANDARD, buf, offset, count, datatype, dest, tag);
  }

  public final void Ssend(Object buf, int offset, int count, Datatype datatype, int dest, int tag) {
    sendAny(SendMode.SYNCHRONOUS, buf, offset, count, datatype, dest, tag);
  }

  public final void Bsend(Object buf, int offset, int count, Datatype datatype, int dest, int tag) {
    sendAny(SendMode.BUFFERED, buf, offset, count, datatype, dest, tag);
  }

  public final void Rsend(Object buf, int offset, int count, Datatype datatype, int dest, int tag) {
    sendAny(SendMode.READY, buf, offset, count, datatype, dest, tag);
  }

  public final Request Isend(
      Object buf, int offset, int count, Datatype datatype, int dest, int tag) {
    return startAny(SendMode.STANDARD, buf, offset, count, datatype, dest, tag);
  }

  public final Request Issend(
      Object buf, int offset, int count, Datatype datatype, int dest, int tag) {
    return startAny(SendMode.SYNCHRONOUS, buf, offset, count, datatype, dest, tag);
  }

  public final Request Ibsend(
      Object buf, int offset, int count, Datatype datatype, int dest, int tag) {
    return startAny(SendMode.BUFFERED, buf, offset, count, datatype, dest, tag);
  }

  public final Request Irsend(
      Object buf, int offset, int count, Datatype datatype, int dest, int tag) {
    return startAny(SendMode.READY, buf, offset, count, datatype, dest, tag);
  }

  public final Prequest Send_init(
      Object buf, int offset, int count, Datatype datatype, int dest, int tag) {
    return new Prequest(() -> Isend(buf, offset, count, datatype, dest, tag));
  }

  public final Prequest Ssend_init(
      Object buf, int offset, int count, Datatype datatype, int dest, int tag) {
    return new Prequest(() -> Issend(buf, offset, count, datatype, dest, tag));
  }

  public final Prequest Bsend_init(
      Object buf, int offset, int count, Datatype datatype, int dest, int tag) {
    return new Prequest(() -> Ibsend(buf, offset, count, datatype, dest, tag));
  }

  public final Prequest Rsend_init(
      Object buf, int offset, int count, Datatype datatype, int dest, int tag) {
    return new Prequest(() -> Irsend(buf, offset, count, datatype, dest, tag));
  }

  public final Status Recv(
      Object buf, int offset, int count, Datatype datatype, int source, int tag) {
    return datatype.holdsObjects()
        ? Irecv(buf, offset, count, datatype, source, tag).waitStatus()
        : receive(buf, offset, count, datatype, asSource(source), asTag(tag)).counted(datatype);
  }

  public final Request Irecv(
      Object buf, int offset, int count, Datatype datatype, int source, int tag) {
    return datatype.holdsObjects()
        ? ask(
            () ->
                ObjectMessages.receive(
                    live(),
                    new ObjectItems(buf, offset, count, datatype),
                    asSource(source),
                    asTag(tag)))
        : new Request(
            post(buf, offset, count, datatype, asSource(source), asTag(tag)), datatype, null);
  }

  public final Prequest Recv_init(
      Object buf, int offset, int count, Datatype datatype, int source, int tag) {
    return new Prequest(() -> Irecv(buf, offset, count, datatype, source, tag));
  }

  public final Status Sendrecv(
      Object sendbuf,
      int sendoffset,
      int sendcount,
      Datatype sendtype,
      int dest,
      int sendtag,
      Object recvbuf,
      int recvoffset,
      int recvcount,
      Datatype recvtype,
      int source,
      int recvtag) {
    if (sendtype.holdsObjects() || recvtype.holdsObjects()) {
      Request sending = Isend(sendbuf, sendoffset, sendcount, sendtype, dest, sendtag);
      Status status = Recv(recvbuf, recvoffset, recvcount, recvtype, source, recvtag);
      sending.waitFor();
      return status;
    }
    try {
      return new Status(
              live()
                  .sendrecv(
                      sent.cached(sendbuf, sendoffset, sendcount, sendtype, false),
                      dest,
                      sendtag,
                      received.cached(recvbuf, recvoffset, recvcount, recvtype, true),
                      asSource(source),
                      asTag(recvtag)))
          .counted(recvtype);
    } catch (MpiException e) {
      throw raise(e);
    }
  }

  public final Status Sendrecv_replace(
      Object buf,
      int offset,
      int count,
      Datatype datatype,
      int dest,
      int sendtag,
      int source,
      int recvtag) {
    return Sendrecv(
        buf, offset, count, datatype, dest, sendtag, buf, offset, count, datatype, source, recvtag);
  }

  public final Status Probe(int source, int tag) {
    return probe(asSource(source), asTag(tag));
  }

  /** Null if no such message has arrived. */
  public final @Nullable Status Iprobe(int source, int tag) {
    return iProbe(asSource(source), asTag(tag));
  }

  /** The size of objects is not known before they are packed. */
  public final int Pack_size(int incount, Datatype datatype) {
    if (datatype.holdsObjects()) {
      throw MPIException.leftOut("Pack_size of MPI.OBJECT");
    }
    return packSize(incount, datatype);
  }

  public final int Pack(
      Object inbuf, int offset, int incount, Datatype datatype, byte[] outbuf, int position) {
    if (!datatype.holdsObjects()) {
      return ask(
          () ->
              (int)
                  Views.of(inbuf, offset, incount, datatype).pack(MpiBuffer.of(outbuf), position));
    }
    byte[] bytes = ask(() -> new ObjectItems(inbuf, offset, incount, datatype).serialize());
    return pack(
        bytes,
        bytes.length,
        MPI.BYTE,
        outbuf,
        pack(new int[] {bytes.length}, 1, MPI.INT, outbuf, position));
  }

  public final int Unpack(
      byte[] inbuf, int position, Object outbuf, int offset, int outcount, Datatype datatype) {
    if (!datatype.holdsObjects()) {
      return ask(
          () ->
              (int)
                  Views.of(outbuf, offset, outcount, datatype)
                      .unpack(MpiBuffer.of(inbuf), position));
    }
    int[] length = new int[1];
    int start = unpack(inbuf, position, length, 1, MPI.INT);
    if (length[0] < 0 || length[0] > inbuf.length - start) {
      throw new MPIException(
          MPI.ERR_TYPE, "Unpack: no objects were packed at position=" + position);
    }
    run(
        () ->
            new ObjectItems(outbuf, offset, outcount, datatype)
                .fill(Arrays.copyOfRange(inbuf, start, start + length[0])));
    return start + length[0];
  }

  public final int Pack(
      Object inbuf,
      int offset,
      int incount,
      Datatype datatype,
      mpjbuf.Buffer outbuf,
      int position) {
    return Pack(inbuf, offset, incount, datatype, outbuf.getStaticBuffer().array(), position);
  }

  public final int Unpack(
      mpjbuf.Buffer inbuf,
      int position,
      Object outbuf,
      int offset,
      int outcount,
      Datatype datatype) {
    return Unpack(inbuf.getStaticBuffer().array(), position, outbuf, offset, outcount, datatype);
  }
}
