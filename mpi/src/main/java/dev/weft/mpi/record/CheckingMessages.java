package dev.weft.mpi.record;

import static dev.weft.mpi.record.RecordLayout.Entry.AWAITED;
import static dev.weft.mpi.record.RecordLayout.Entry.PEEK;
import static dev.weft.mpi.record.RecordLayout.Entry.POLLED;

import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.Transfer;
import dev.weft.mpi.record.RecordLayout.WaitState;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** The point-to-point half of a communicator whose calls are recorded. */
abstract class CheckingMessages implements Context {
  final CheckingEngine recorder;
  final Context context;
  final Channel channel;

  CheckingMessages(CheckingEngine recorder, Context context, Channel channel) {
    this.recorder = recorder;
    this.context = context;
    this.channel = channel;
  }

  @Override
  public int rank() {
    return context.rank();
  }

  @Override
  public int size() {
    return context.size();
  }

  @Override
  public void send(
      MemorySegment data, long count, Element type, int destination, int tag, boolean synchronous) {
    // Recorded afterwards, while the message travels. Meanwhile this rank counts as running.
    if (!synchronous && context.trySend(data, count, type, destination, tag)) {
      channel.sent(destination, tag);
      recorder.file.enter(recorder.send, WaitState.OUTSIDE);
      recorder.ledger.step();
      return;
    }
    int site = synchronous ? recorder.ssend : recorder.send;
    channel.send(recorder.sending, site, destination, tag);
    recorder.file.enter(site, WaitState.NEEDS_ALL);
    try {
      context.send(data, count, type, destination, tag, synchronous);
    } finally {
      leave(recorder.sending);
    }
    recorder.ledger.step();
  }

  @Override
  public void recv(
      MemorySegment into, long count, Element type, int source, int tag, Envelope result) {
    checkTarget("recv", type, count);
    channel.receive(recorder.receiving, recorder.recv, AWAITED, source, tag);
    recorder.file.enter(recorder.recv, WaitState.NEEDS_ALL);
    try {
      recvOutOfLine(2, into, count, type, source, tag, result);
    } finally {
      leave(recorder.receiving);
    }
    channel.received(result);
    recorder.ledger.step();
  }

  /**
   * C2 follows a recursion only one step. If it inlined the engine, it would have no budget left
   * for what is recorded after a message has come, and that would take twice as long.
   */
  private void recvOutOfLine(
      int hops,
      MemorySegment into,
      long count,
      Element type,
      int source,
      int tag,
      Envelope result) {
    if (hops == 0) {
      context.recv(into, count, type, source, tag, result);
    } else {
      recvOutOfLine(hops - 1, into, count, type, source, tag, result);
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
    checkTarget("sendrecv", recvType, recvCount);
    channel.send(recorder.sending, recorder.sendrecv, destination, sendTag);
    channel.receive(recorder.receiving, recorder.sendrecv, AWAITED, source, recvTag);
    recorder.file.enter(recorder.sendrecv, WaitState.NEEDS_ALL);
    try {
      context.sendrecv(
          data,
          sendCount,
          sendType,
          destination,
          sendTag,
          into,
          recvCount,
          recvType,
          source,
          recvTag,
          result);
    } finally {
      leave(recorder.sending);
      recorder.receiving.clear();
    }
    channel.received(result);
    recorder.ledger.step();
  }

  @Override
  public Transfer isend(
      MemorySegment data, long count, Element type, int destination, int tag, boolean synchronous) {
    int site = here(synchronous ? "issend" : "isend");
    Transfer transfer = context.isend(data, count, type, destination, tag, synchronous);
    int id = channel.isend(site, destination, tag);
    return pending(site, transfer, id, data, type.bytes(count), null);
  }

  @Override
  public Transfer irecv(MemorySegment into, long count, Element type, int source, int tag) {
    int site = here("irecv");
    recorder.buffers.receive(recorder.target, type.bytes(count), () -> site);
    Transfer transfer = context.irecv(into, count, type, source, tag);
    int id = channel.irecv(site, source, tag);
    return pending(site, transfer, id, recorder.target, type.bytes(count), channel);
  }

  @Override
  public void probe(int source, int tag, Envelope result) {
    channel.receive(recorder.receiving, recorder.probe, AWAITED | PEEK, source, tag);
    recorder.file.enter(recorder.probe, WaitState.NEEDS_ALL);
    try {
      context.probe(source, tag, result);
    } finally {
      leave(recorder.receiving);
    }
  }

  @Override
  public boolean iprobe(int source, int tag, Envelope result) {
    channel.receive(recorder.receiving, recorder.iprobe, POLLED | PEEK, source, tag);
    recorder.file.enter(recorder.iprobe, WaitState.POLLING);
    try {
      return context.iprobe(source, tag, result);
    } finally {
      recorder.file.leave(WaitState.POLLING);
      recorder.receiving.clear();
    }
  }

  final Transfer pending(
      int site, Transfer inner, int id, MemorySegment memory, long bytes, @Nullable Channel on) {
    recorder.file.enter(site, WaitState.OUTSIDE);
    return new CheckingTransfer(
        recorder, inner, id, recorder.buffers.take(memory, bytes, site), on);
  }

  final int here(String call) {
    return recorder.sites.here(call);
  }

  private void checkTarget(String call, Element type, long count) {
    if (recorder.buffers.areInUse()) {
      recorder.buffers.receive(recorder.target, type.bytes(count), () -> here(call));
    }
  }

  private void leave(BlockingEntry entry) {
    recorder.file.leave(WaitState.OUTSIDE);
    entry.clear();
  }
}
