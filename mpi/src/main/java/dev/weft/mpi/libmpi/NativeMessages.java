package dev.weft.mpi.libmpi;

import static dev.weft.mpi.libmpi.NativeTypes.count;

import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.ThreadLock;
import dev.weft.mpi.engine.Transfer;
import dev.weft.mpi.libmpi.ReceiveArguments.Call;
import dev.weft.mpi.memory.Copy;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The point-to-point half of an {@code MPI_Comm}. */
abstract class NativeMessages implements Context {
  final Binding mpi;
  final long comm;
  private final NativeTypes types;
  private final ReceiveArguments wanted;

  NativeMessages(NativeEngine engine, long comm) {
    mpi = engine.mpi;
    types = engine.types;
    wanted = new ReceiveArguments(engine, comm);
    this.comm = comm;
  }

  @Override
  public void send(
      MemorySegment data, long count, Element type, int destination, int tag, boolean synchronous) {
    if (!data.isNative()) {
      Copy.bytes(data, 0, ReceiveArguments.STAGE, 0, type.bytes(count));
      data = ReceiveArguments.STAGE;
    }
    if (ThreadLock.isConcurrent()) {
      isend(data, count, type, destination, tag, synchronous).finish();
    } else if (!synchronous && Shortcuts.take(data, count)) {
      Shortcuts.send(data.address(), count, types.of(type), destination, tag, comm);
    } else {
      sending(synchronous ? Function.SSEND : Function.SEND, data, count, type, destination, tag)
          .with(comm)
          .run();
    }
  }

  @Override
  public void recv(
      MemorySegment into, long count, Element type, int source, int tag, Envelope result) {
    if (ThreadLock.isConcurrent()) {
      // A thread in a collective takes messages in at any time, so only a probe that hits is safe.
      // The second look is for a message that another thread received before this one woke.
      while (wanted.mayLose(source) && !probe(source, tag, false, result)) {
        probe(source, tag, true, result);
      }
      result.set(irecv(into, count, type, source, tag).finish());
      return;
    }
    MemorySegment to = wanted.prepare(into, type.bytes(count), source, tag, Call.RECV);
    if (Shortcuts.take(to, wanted.count)) {
      Shortcuts.describe(
          "MPI_Recv", Shortcuts.recv(to.address(), wanted, comm), Shortcuts.STATUS, result);
    } else {
      Downcall call = receiving(mpi.call(Function.RECV), to).status();
      Shortcuts.describe("MPI_Recv", call.code(), call.statusAddress(), result);
    }
    wanted.deliver(into, result);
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
    if (ThreadLock.isConcurrent()
        || (wanted.probes(bytes, source) && Shortcuts.take(data, sendCount))) {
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
    Downcall call =
        receiving(sending(Function.SENDRECV, data, sendCount, sendType, destination, sendTag), to)
            .status();
    Shortcuts.describe("MPI_Sendrecv", call.code(), call.statusAddress(), result);
    wanted.deliver(into, result);
  }

  @Override
  public Transfer isend(
      MemorySegment data, long count, Element type, int destination, int tag, boolean synchronous) {
    if (!synchronous && Shortcuts.take(data, count)) {
      return NativeTransfer.of(
          mpi, Shortcuts.isend(data.address(), count, types.of(type), destination, tag, comm));
    }
    Function function = synchronous ? Function.ISSEND : Function.ISEND;
    return NativeTransfer.start(
        mpi, sending(function, data, count, type, destination, tag).with(comm));
  }

  @Override
  public Transfer irecv(MemorySegment into, long count, Element type, int source, int tag) {
    MemorySegment to = wanted.prepare(into, type.bytes(count), source, tag, Call.IRECV);
    NativeTransfer transfer =
        Shortcuts.take(to, wanted.count)
            ? NativeTransfer.of(mpi, Shortcuts.irecv(to.address(), wanted, comm))
            : NativeTransfer.start(mpi, receiving(mpi.call(Function.IRECV), to));
    return transfer.receiving(wanted.room);
  }

  private Downcall sending(
      Function function, MemorySegment data, long count, Element type, int destination, int tag) {
    return mpi.call(function)
        .buffer(data)
        .with(count(count), types.of(type, count))
        .with(destination, tag);
  }

  private Downcall receiving(Downcall call, MemorySegment into) {
    return call.buffer(into)
        .with(wanted.count, wanted.datatype)
        .with(wanted.source, wanted.tag, comm);
  }

  @Override
  public boolean probe(int source, int tag, boolean waits, Envelope result) {
    if (!waits) {
      return Shortcuts.iprobe(mpi.source(source), mpi.tag(tag), comm, result);
    }
    if (ThreadLock.isConcurrent()) {
      ThreadLock.await(() -> probe(source, tag, false, result));
    } else {
      Shortcuts.probe(mpi.source(source), mpi.tag(tag), comm, result);
    }
    return true;
  }

  @Override
  public @Nullable Matched mprobe(int source, int tag, boolean waits, Envelope result) {
    if (waits && ThreadLock.isConcurrent()) {
      List<Matched> found = new ArrayList<>();
      ThreadLock.await(
          () -> found.addAll(Stream.ofNullable(mprobe(source, tag, false, result)).toList()));
      return found.getFirst();
    }
    Downcall call =
        mpi.call(waits ? Function.MPROBE : Function.IMPROBE)
            .with(mpi.source(source), mpi.tag(tag), comm);
    (waits ? call : call.result()).result().status().run();
    if (!waits && call.intAt(0) == 0) {
      return null;
    }
    long message = call.handleAt(waits ? 0 : 1);
    Shortcuts.describe("MPI_Mprobe", 0, call.statusAddress(), result);
    long bytes = result.bytes;
    return (into, _, _) -> {
      Downcall receive =
          mpi.call(Function.IMRECV)
              .buffer(into)
              .with(count(bytes), types.of(Element.BYTE, bytes))
              .inOut(message);
      return NativeTransfer.of(mpi, receive.result().run().handleAt(1)).receiving(bytes);
    };
  }
}
