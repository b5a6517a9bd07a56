package dev.weft.mpi.site;

import static dev.weft.mpi.site.NativeTypes.count;

import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.Transfer;
import dev.weft.mpi.site.ReceiveArguments.Call;
import java.lang.foreign.MemorySegment;

/** The point-to-point half of an {@code MPI_Comm}. */
abstract class NativeMessages implements Context {
  final Binding mpi;
  final NativeTypes types;
  final long comm;
  private final MemorySegment sendrecv;
  private final ReceiveArguments wanted;

  NativeMessages(NativeEngine engine, long comm) {
    mpi = engine.mpi;
    types = engine.types;
    wanted = new ReceiveArguments(engine, comm);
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
      finish(name, call(name, data, count(count), types.of(type, count), destination, tag, 0));
    }
  }

  @Override
  public void recv(
      MemorySegment into, long count, Element type, int source, int tag, Envelope result) {
    MemorySegment to = wanted.prepare(into, type.bytes(count), source, tag, Call.RECV);
    int code =
        Shortcuts.take(to, wanted.count)
            ? Shortcuts.recv(to.address(), wanted, comm)
            : receive("MPI_Recv", to, mpi.status);
    received("MPI_Recv", code, into, result);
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
    long bytes = recvType.bytes(recvCount);
    if (wanted.probes(bytes, source) && Shortcuts.take(data, sendCount)) {
      Transfer sending = isend(data, sendCount, sendType, destination, sendTag, false);
      try {
        recv(into, recvCount, recvType, source, recvTag, result);
      } finally {
        sending.await();
      }
      sending.outcome();
      return;
    }
    MemorySegment to = wanted.prepare(into, bytes, source, recvTag, Call.SENDRECV);
    int code =
        Downcalls.sendrecv(
            sendrecv,
            data,
            count(sendCount),
            types.of(sendType, sendCount),
            destination,
            sendTag,
            to,
            wanted.count,
            wanted.datatype,
            wanted.source,
            wanted.tag,
            comm,
            mpi.status);
    received("MPI_Sendrecv", code, into, result);
  }

  private void received(String name, int code, MemorySegment into, Envelope result) {
    types.freeTemporary();
    Shortcuts.describe(name, code, result);
    wanted.deliver(into, result);
  }

  @Override
  public Transfer isend(
      MemorySegment data, long count, Element type, int destination, int tag, boolean synchronous) {
    if (!synchronous && Shortcuts.take(data, count)) {
      return Shortcuts.isend(data.address(), count, types.of(type), destination, tag, comm);
    }
    String name = synchronous ? "MPI_Issend" : "MPI_Isend";
    return started(
        name, call(name, data, count(count), types.of(type, count), destination, tag, mpi.result));
  }

  @Override
  public Transfer irecv(MemorySegment into, long count, Element type, int source, int tag) {
    MemorySegment to = wanted.prepare(into, type.bytes(count), source, tag, Call.IRECV);
    int code =
        Shortcuts.take(to, wanted.count)
            ? Shortcuts.irecv(to.address(), wanted, comm)
            : receive("MPI_Irecv", to, mpi.result);
    return started("MPI_Irecv", code).receiving(wanted.room);
  }

  private int receive(String name, MemorySegment into, long last) {
    return call(name, into, wanted.count, wanted.datatype, wanted.source, wanted.tag, last);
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
      String name, MemorySegment buffer, long count, long datatype, int peer, int tag, long last) {
    return Downcalls.buffer(mpi.function(name), buffer, count, datatype, peer, tag, comm, last);
  }

  @Override
  public void probe(int source, int tag, Envelope result) {
    Shortcuts.probe(mpi.source(source), mpi.tag(tag), comm, result);
  }

  @Override
  public boolean iprobe(int source, int tag, Envelope result) {
    return Shortcuts.iprobe(mpi.source(source), mpi.tag(tag), comm, result);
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
