package dev.weft.mpi.site;

import static dev.weft.mpi.site.NativeTypes.count;

import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.Transfer;
import java.lang.foreign.MemorySegment;

/**
 * The point-to-point half of an {@code MPI_Comm}. It receives bytes, whatever the type: MVAPICH
 * aborts when a message ends in the middle of an element.
 */
abstract class NativeMessages implements Context {
  final Binding mpi;
  final NativeTypes types;
  final long comm;
  private final MemorySegment sendrecv;

  NativeMessages(Binding mpi, NativeTypes types, long comm) {
    this.mpi = mpi;
    this.types = types;
    this.comm = comm;
    sendrecv = mpi.function("MPI_Sendrecv");
  }

  @Override
  public void send(
      MemorySegment data, long count, Element type, int destination, int tag, boolean synchronous) {
    if (!synchronous && Shortcuts.take(data, count)) {
      Shortcuts.send(data.address(), count, types.of(type), destination, tag, comm);
    } else {
      String name = synchronous ? "MPI_Ssend" : "MPI_Send";
      finish(name, call(name, data, count, type, destination, tag, 0));
    }
  }

  @Override
  public void recv(
      MemorySegment into, long count, Element type, int source, int tag, Envelope result) {
    long bytes = type.bytes(count);
    if (Shortcuts.take(into, bytes)) {
      Shortcuts.recv(into.address(), bytes, mpi.source(source), mpi.tag(tag), comm, result);
    } else {
      int code =
          call("MPI_Recv", into, bytes, Element.BYTE, mpi.source(source), mpi.tag(tag), mpi.status);
      types.freeTemporary();
      Shortcuts.describe("MPI_Recv", code, result);
    }
  }

  @Override
  public void sendrecv(
      MemorySegment data,
      long sendCount,
      Element sendType,
      int destination,
      int sendTag,
      MemorySegment into,
      long recvCount,
      Element recvType,
      int source,
      int recvTag,
      Envelope result) {
    int code =
        Downcalls.sendrecv(
            sendrecv,
            data,
            count(sendCount),
            types.of(sendType, sendCount),
            destination,
            sendTag,
            into,
            count(recvType.bytes(recvCount)),
            types.of(Element.BYTE, recvType.bytes(recvCount)),
            mpi.source(source),
            mpi.tag(recvTag),
            comm,
            mpi.status);
    types.freeTemporary();
    Shortcuts.describe("MPI_Sendrecv", code, result);
  }

  @Override
  public Transfer isend(
      MemorySegment data, long count, Element type, int destination, int tag, boolean synchronous) {
    if (!synchronous && Shortcuts.take(data, count)) {
      return Shortcuts.isend(data.address(), count, types.of(type), destination, tag, comm);
    }
    String name = synchronous ? "MPI_Issend" : "MPI_Isend";
    return started(name, call(name, data, count, type, destination, tag, mpi.result));
  }

  @Override
  public Transfer irecv(MemorySegment into, long count, Element type, int source, int tag) {
    long bytes = type.bytes(count);
    int from = mpi.source(source);
    if (Shortcuts.take(into, bytes)) {
      return Shortcuts.irecv(into.address(), bytes, from, mpi.tag(tag), comm).receiving();
    }
    String name = "MPI_Irecv";
    return started(name, call(name, into, bytes, Element.BYTE, from, mpi.tag(tag), mpi.result))
        .receiving();
  }

  @Override
  public void burst(
      MemorySegment data, int sends, MemorySegment into, int receives, int peer, int tag) {
    if (Shortcuts.take(data, data.byteSize()) && Shortcuts.take(into, into.byteSize())) {
      NativeBurst.run(data, sends, into, receives, peer, tag, comm);
    } else {
      Context.super.burst(data, sends, into, receives, peer, tag);
    }
  }

  /** Sends or receives any memory, of any length. {@code last} is a status or a request. */
  private int call(
      String name, MemorySegment buffer, long count, Element type, int peer, int tag, long last) {
    long datatype = types.of(type, count);
    return Downcalls.buffer(
        mpi.function(name), buffer, count(count), datatype, peer, tag, comm, last);
  }

  @Override
  public void probe(int source, int tag, Envelope result) {
    mpi.call("MPI_Probe", mpi.source(source), mpi.tag(tag), comm, mpi.status, 0);
    Shortcuts.describe("MPI_Probe", 0, result);
  }

  @Override
  public boolean iprobe(int source, int tag, Envelope result) {
    mpi.call("MPI_Iprobe", mpi.source(source), mpi.tag(tag), comm, mpi.flag, mpi.status);
    if (!mpi.flagIsSet()) {
      return false;
    }
    Shortcuts.describe("MPI_Iprobe", 0, result);
    return true;
  }

  /** After a blocking call that returned {@code code}. */
  final void finish(String name, int code) {
    types.freeTemporary();
    mpi.check(name, code);
  }

  /** After a non-blocking call that returned {@code code}. */
  final NativeTransfer started(String name, int code) {
    NativeTransfer transfer = NativeTransfer.of(mpi, name, code);
    types.freeTemporary();
    return transfer;
  }
}
