package dev.weft.mpi.record;

import static dev.weft.mpi.record.CheckLayout.Entry.AWAITED;
import static dev.weft.mpi.record.CheckLayout.Entry.PEEK;
import static dev.weft.mpi.record.CheckLayout.Entry.POLLED;
import static dev.weft.mpi.record.CheckLayout.Entry.RECEIVE;
import static dev.weft.mpi.record.CheckLayout.Entry.SEND;

import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.Transfer;
import dev.weft.mpi.record.CheckingTransfer.Message;
import dev.weft.mpi.record.RecordLayout.WaitState;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The point-to-point half of a communicator whose calls are recorded. */
abstract class CheckingMessages implements Context {
  final CheckingEngine recorder;
  final Context context;
  final RecordedCommunicator channel;

  CheckingMessages(CheckingEngine recorder, Context context, RecordedCommunicator channel) {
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
  public int[] members() {
    return channel.members;
  }

  @Override
  public void send(
      MemorySegment data, long count, Element type, int destination, int tag, boolean synchronous) {
    int site =
        synchronous
            ? recorder.sites.hereOr("ssend", recorder.ssend)
            : recorder.sites.hereOr("send", recorder.send);
    // Recorded afterwards, while the message travels. Meanwhile this rank counts as running.
    if (!synchronous && context.trySend(data, count, type, destination, tag)) {
      recorder.log.awaited(channel.sent(site, destination, tag, type, count));
      recorder.file.enter(site, WaitState.OUTSIDE);
      recorder.entryTable.step();
      return;
    }
    long event = channel.sent(site, destination, tag, type, count);
    channel.block(recorder.sending, site, AWAITED | SEND, destination, tag);
    recorder.file.enter(site, WaitState.NEEDS_ALL);
    try {
      context.send(data, count, type, destination, tag, synchronous);
    } finally {
      leave(recorder.sending);
    }
    recorder.log.awaited(event);
    recorder.entryTable.step();
  }

  @Override
  public void recv(
      MemorySegment into, long count, Element type, int source, int tag, Envelope result) {
    checkTarget("recv", type, count);
    int site = recorder.sites.hereOr("recv", recorder.recv);
    long event = channel.posted(site, source, tag, type, count);
    channel.block(recorder.receiving, site, AWAITED | RECEIVE, source, tag);
    recorder.file.enter(site, WaitState.NEEDS_ALL);
    try {
      recvOutOfLine(2, into, count, type, source, tag, result);
    } finally {
      leave(recorder.receiving);
    }
    channel.received(site, event, MessageLog.basic(type, count), result);
    recorder.log.awaited(event);
    recorder.entryTable.step();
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
    int site = recorder.sites.hereOr("sendrecv", recorder.sendrecv);
    long send = channel.sent(site, destination, sendTag, sendType, sendCount);
    long receive = channel.posted(site, source, recvTag, recvType, recvCount);
    channel.block(recorder.sending, site, AWAITED | SEND, destination, sendTag);
    channel.block(recorder.receiving, site, AWAITED | RECEIVE, source, recvTag);
    recorder.file.enter(site, WaitState.NEEDS_ALL);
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
    channel.received(site, receive, MessageLog.basic(recvType, recvCount), result);
    recorder.log.awaited(send);
    recorder.log.awaited(receive);
    recorder.entryTable.step();
  }

  @Override
  public Transfer isend(
      MemorySegment data, long count, Element type, int destination, int tag, boolean synchronous) {
    int site = here(synchronous ? "issend" : "isend");
    Transfer transfer = context.isend(data, count, type, destination, tag, synchronous);
    long event = channel.sent(site, destination, tag, type, count);
    Message message = new Message(channel, SEND, destination, tag, MessageLog.basic(type, count));
    int id = channel.request(site, SEND, destination, tag);
    return pending(site, transfer, id, event, data, type.bytes(count), message);
  }

  @Override
  public Transfer irecv(MemorySegment into, long count, Element type, int source, int tag) {
    int site = here("irecv");
    recorder.buffers.receive(recorder.target, type.bytes(count), () -> site);
    Transfer transfer = context.irecv(into, count, type, source, tag);
    long event = channel.posted(site, source, tag, type, count);
    Message message = new Message(channel, RECEIVE, source, tag, MessageLog.basic(type, count));
    int id = channel.request(site, RECEIVE, source, tag);
    return pending(site, transfer, id, event, recorder.target, type.bytes(count), message);
  }

  @Override
  public boolean probe(int source, int tag, boolean waits, Envelope result) {
    return look(
        waits ? recorder.probe : recorder.iprobe,
        source,
        tag,
        waits,
        () -> context.probe(source, tag, waits, result));
  }

  /** The message counts as received once it is matched. */
  @Override
  public @Nullable Matched mprobe(int source, int tag, boolean waits, Envelope result) {
    int site = recorder.sites.hereOrAnywhere(waits ? "mprobe" : "improbe");
    List<Matched> found = new ArrayList<>();
    if (!look(
        site,
        source,
        tag,
        waits,
        () ->
            found.addAll(Stream.ofNullable(context.mprobe(source, tag, waits, result)).toList()))) {
      return null;
    }
    long event = channel.posted(site, result.source, result.tag, Element.BYTE, result.bytes);
    channel.received(site, event, MessageLog.basic(Element.BYTE, result.bytes), result);
    recorder.log.awaited(event);
    return found.getFirst();
  }

  private boolean look(int site, int source, int tag, boolean waits, BooleanSupplier probe) {
    if (source < 0 || !waits) {
      recorder.log.adaptive();
    }
    channel.block(
        recorder.receiving, site, (waits ? AWAITED : POLLED) | PEEK | RECEIVE, source, tag);
    recorder.file.enter(site, waits ? WaitState.NEEDS_ALL : WaitState.POLLING);
    try {
      boolean found = probe.getAsBoolean();
      if (!found) {
        recorder.log.idlePoll();
      }
      return found;
    } finally {
      recorder.file.leave(waits ? WaitState.OUTSIDE : WaitState.POLLING);
      recorder.receiving.clear();
    }
  }

  final Transfer pending(
      int site,
      Transfer inner,
      int id,
      long event,
      MemorySegment memory,
      long bytes,
      @Nullable Message message) {
    recorder.file.enter(site, WaitState.OUTSIDE);
    return new CheckingTransfer(
        recorder, inner, id, event, recorder.buffers.take(memory, bytes, site), message);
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
