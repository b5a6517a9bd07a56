package dev.weft.mpi.builtin;

import dev.weft.mpi.Mpi;
import dev.weft.mpi.builtin.message.Arrival;
import dev.weft.mpi.builtin.message.Pending;
import dev.weft.mpi.builtin.message.Progress;
import dev.weft.mpi.builtin.message.Receive;
import dev.weft.mpi.builtin.message.Send;
import dev.weft.mpi.builtin.message.Signature;
import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.Transfer;
import java.lang.foreign.MemorySegment;
import java.util.Objects;

/** The point-to-point half of a communicator. It translates its ranks to those of the world. */
abstract class BuiltinMessages implements Context {
  final Progress progress;
  final int[] worldRanks;
  private final int[] localRanks;
  private final int rank;
  private final int context;

  // For the blocking calls, of which only one is under way at a time.
  private final Send blockingSend = new Send();
  private final Receive blockingReceive = new Receive();
  private final Probe probe = new Probe();

  BuiltinMessages(Progress progress, int[] worldRanks, int worldSize, int rank, int context) {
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
  public void send(
      MemorySegment data, long count, Element type, int destination, int tag, boolean synchronous) {
    if (synchronous || !trySend(data, count, type, destination, tag)) {
      start(blockingSend, data, count, type, destination, tag, synchronous);
      finishBlockingSend();
    }
  }

  @Override
  public boolean trySend(MemorySegment data, long count, Element type, int destination, int tag) {
    return progress.trySend(
        worldRanks[destination], context, tag, Signature.of(type), data, type.bytes(count));
  }

  @Override
  public void recv(
      MemorySegment into, long count, Element type, int source, int tag, Envelope result) {
    if (source != Mpi.ANY_SOURCE
        && progress.tryReceive(
            worldRanks[source],
            context,
            tag,
            Signature.of(type),
            into,
            type.bytes(count),
            result)) {
      result.source = source;
    } else {
      recvThroughQueues(into, count, type, source, tag, result);
    }
  }

  private void recvThroughQueues(
      MemorySegment into, long count, Element type, int source, int tag, Envelope result) {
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
  public void probe(int source, int tag, Envelope result) {
    progress.await(probe.of(source, tag));
    probe.describe(result);
  }

  @Override
  public boolean iprobe(int source, int tag, Envelope result) {
    boolean found = progress.test(probe.of(source, tag));
    if (found) {
      probe.describe(result);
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
    send.set(worldRanks[destination], context, tag, Signature.of(type), data, 0, type.bytes(count));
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
    receive.set(inWorld(source), context, tag, Signature.of(type), into, 0, type.bytes(count));
    progress.start(receive);
  }

  private int inWorld(int source) {
    return source == Mpi.ANY_SOURCE ? source : worldRanks[source];
  }

  private void describe(Receive receive, Envelope result) {
    result.set(
        localRanks[receive.peer], receive.tag, receive.length, receive.length > receive.bytes);
    if (!receive.isAsExpected()) {
      result.otherType = Signature.type(receive.sent);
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

    void describe(Envelope result) {
      Arrival arrival = Objects.requireNonNull(progress.find(peer, context, tag));
      result.set(localRanks[arrival.peer], arrival.tag, arrival.length, false);
    }
  }
}
