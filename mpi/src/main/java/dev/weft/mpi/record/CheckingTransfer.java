package dev.weft.mpi.record;

import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.Transfer;
import dev.weft.mpi.record.CheckLayout.Entry;
import dev.weft.mpi.record.RecordLayout.WaitState;
import org.jspecify.annotations.Nullable;

/** A transfer that has an entry in the record until the program learns its outcome. */
final class CheckingTransfer implements Transfer {
  /** A send or a receive, with its peer as a rank of the communicator. */
  record Message(RecordedCommunicator channel, int kind, int peer, int tag, BasicType basic) {}

  final Transfer transfer;
  final int id;

  private final CheckingEngine recorder;
  private final Buffers.Use use;

  private final long event;

  /** Null for a collective. */
  private final @Nullable Message message;

  CheckingTransfer(
      CheckingEngine recorder,
      Transfer transfer,
      int id,
      long event,
      Buffers.Use use,
      @Nullable Message message) {
    this.recorder = recorder;
    this.transfer = transfer;
    this.id = id;
    this.use = use;
    this.event = event;
    this.message = message;
  }

  @Override
  public boolean test() {
    recorder.log.adaptive();
    recorder.entryTable.flag(id, Entry.POLLED, true);
    recorder.file.enter(recorder.test, WaitState.POLLING);
    boolean done = transfer.test();
    recorder.file.leave(done ? WaitState.OUTSIDE : WaitState.POLLING);
    if (!done) {
      recorder.log.idlePoll();
    }
    return done;
  }

  @Override
  public void await() {
    recorder.entryTable.flag(id, Entry.AWAITED, true);
    recorder.file.enter(recorder.await, WaitState.NEEDS_ALL);
    try {
      transfer.await();
    } finally {
      recorder.file.leave(WaitState.OUTSIDE);
      recorder.entryTable.flag(id, Entry.AWAITED, false);
    }
    recorder.log.awaited(event);
  }

  @Override
  public void cancel() {
    recorder.entryTable.flag(id, Entry.UNSURE, true);
    recorder.buffers.release(use);
    recorder.log.adaptive();
    if (message != null) {
      message.channel().doubt(use.site(), message.kind(), message.peer(), message.tag());
    }
    transfer.cancel();
  }

  @Override
  public Envelope outcome() {
    recorder.buffers.release(use);
    recorder.entryTable.remove(id);
    recorder.entryTable.completion();
    Envelope outcome = transfer.outcome();
    if (message != null && message.kind() == Entry.RECEIVE) {
      message.channel().received(use.site(), event, message.basic(), outcome);
    }
    return outcome;
  }
}
