package dev.weft.mpi.builtin;

import dev.weft.mpi.Mpi;
import dev.weft.mpi.builtin.message.Pending;
import dev.weft.mpi.builtin.message.ProgressEngine;
import dev.weft.mpi.builtin.message.Receive;
import dev.weft.mpi.builtin.message.Send;
import dev.weft.mpi.builtin.message.TypeTag;
import dev.weft.mpi.builtin.message.UnexpectedMessage;
import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.ThreadLock;
import dev.weft.mpi.engine.Transfer;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** The point-to-point half of a communicator. It translates its ranks to those of the world. */
abstract class BuiltinMessages implements Context {
  final ProgressEngine progress;
  final int[] worldRanks;
  private final int[] localRanks;
  private final int rank;
  final int context;

  // For the blocking calls, where only one is under way at a time.
  private final Send blockingSend = new Send();
  private final Receive blockingReceive = new Receive();
  private final Probe probe = new Probe();

  BuiltinMessages(ProgressEngine progress, int[] worldRanks, int worldSize, int rank, int context) {
    this.progress = progress;
    this.worldRanks = worldRanks;
    this.rank = rank;
    this.context = context;
    localRanks = new int[worldSize];
    for (int i = 0; i < worldRanks.length; i++) {
      localRanks[worldRanks[i]] = i;
    }
  }

  @Override
  public int rank() {
    return rank;
  }

  @Override
  public int size() {
    return worldRanks.length;
  }

  @Override
  public int[] members() {
    return worldRanks;
  }

  @Override
  public void send(
      MemorySegment data, long count, Element type, int destination, int tag, boolean synchronous) {
    if (!synchronous && trySend(data, count, type, destination, tag)) {
      return;
    }
    if (ThreadLock.isConcurrent()) {
      isend(data, count, type, destination, tag, synchronous).finish();
    } else {
      start(blockingSend, data, count, type, destination, tag, synchronous);
      finishBlockingSend();
    }
  }

  @Override
  public boolean trySend(MemorySegment data, long count, Element type, int destination, int tag) {
    return progress.trySend(
        worldRanks[destination], context, tag, TypeTag.of(type), data, type.bytes(count));
  }

  @Override
  public void recv(
      MemorySegment into, long count, Element type, int source, int tag, Envelope result) {
    if (source != Mpi.ANY_SOURCE
        && progress.tryReceive(
            worldRanks[source], context, tag, TypeTag.of(type), into, type.bytes(count), result)) {
      result.source = source;
    } else {
      recvThroughQueues(into, count, type, source, tag, result);
    }
  }

  private void recvThroughQueues(
      MemorySegment into, long count, Element type, int source, int tag, Envelope result) {
    if (ThreadLock.isConcurrent()) {
      result.set(irecv(into, count, type, source, tag).finish());
      return;
    }
    start(blockingReceive, into, count, type, source, tag);
    progress.await(blockingReceive);
    blockingReceive.forget();
    describe(blockingReceive, result);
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
    if (ThreadLock.isConcurrent()) {
      Transfer sending = isend(data, sendCount, sendType, destination, sendTag, false);
      recv(into, recvCount, recvType, source, recvTag, result);
      sending.finish();
      return;
    }
    start(blockingSend, data, sendCount, sendType, destination, sendTag, false);
    recv(into, recvCount, recvType, source, recvTag, result);
    finishBlockingSend();
  }

  @Override
  public Transfer isend(
      MemorySegment data, long count, Element type, int destination, int tag, boolean synchronous) {
    if (!synchronous && trySend(data, count, type, destination, tag)) {
      return Transfer.NOTHING;
    }
    Send send = new Send();
    start(send, data, count, type, destination, tag, synchronous);
    return new BuiltinTransfer(progress, send);
  }

  @Override
  public Transfer irecv(MemorySegment into, long count, Element type, int source, int tag) {
    Receive receive = new Receive();
    start(receive, into, count, type, source, tag);
    return receiving(receive);
  }

  private Transfer receiving(Receive receive) {
    return new BuiltinTransfer(progress, receive) {
      private boolean cancelled;

      @Override
      public void cancel() {
        cancelled |= progress.withdraw(receive);
      }

      @Override
      public Envelope outcome() {
        Envelope envelope = new Envelope();
        envelope.cancelled = cancelled;
        if (!cancelled) {
          describe(receive, envelope);
        }
        return envelope;
      }
    };
  }

  @Override
  public boolean probe(int source, int tag, boolean waits, Envelope result) {
    return find(source, tag, waits, result) != null;
  }

  @Override
  public @Nullable Matched mprobe(int source, int tag, boolean waits, Envelope result) {
    UnexpectedMessage found = find(source, tag, waits, result);
    if (found == null) {
      return null;
    }
    UnexpectedMessage taken = progress.take(found);
    return (into, count, type) -> {
      Receive receive = new Receive();
      receive.set(taken.peer, context, taken.tag, TypeTag.of(type), into, 0, type.bytes(count));
      progress.start(receive, taken);
      return receiving(receive);
    };
  }

  private @Nullable UnexpectedMessage find(int source, int tag, boolean waits, Envelope result) {
    Probe wanted = (ThreadLock.isConcurrent() ? new Probe() : probe).of(source, tag);
    UnexpectedMessage found;
    // Another thread may take the message before this one has woken.
    do {
      if (waits) {
        BuiltinTransfer.await(progress, wanted);
      } else {
        progress.test(wanted);
      }
      found = progress.find(wanted.peer, context, tag);
    } while (waits && found == null);
    if (found != null) {
      result.set(localRanks[found.peer], found.tag, found.length, false);
    }
    return found;
  }

  private void start(
      Send send,
      MemorySegment data,
      long count,
      Element type,
      int destination,
      int tag,
      boolean synchronous) {
    send.set(worldRanks[destination], context, tag, TypeTag.of(type), data, 0, type.bytes(count));
    send.synchronous = synchronous;
    progress.start(send);
  }

  private void finishBlockingSend() {
    if (!blockingSend.done) {
      progress.await(blockingSend);
    }
    blockingSend.forget();
  }

  private void start(
      Receive receive, MemorySegment into, long count, Element type, int source, int tag) {
    receive.set(inWorld(source), context, tag, TypeTag.of(type), into, 0, type.bytes(count));
    progress.start(receive);
  }

  private int inWorld(int source) {
    return source == Mpi.ANY_SOURCE ? source : worldRanks[source];
  }

  private void describe(Receive receive, Envelope result) {
    result.set(
        localRanks[receive.peer], receive.tag, receive.length, receive.length > receive.bytes);
    if (!receive.isAsExpected()) {
      result.otherType = TypeTag.type(receive.sent);
    }
  }

  private final class Probe implements Pending {
    private int peer;
    private int tag;

    Probe of(int source, int tag) {
      this.peer = inWorld(source);
      this.tag = tag;
      return this;
    }

    @Override
    public boolean isDone() {
      return progress.find(peer, context, tag) != null;
    }

    @Override
    public int awaitedPeer() {
      return peer;
    }
  }
}
