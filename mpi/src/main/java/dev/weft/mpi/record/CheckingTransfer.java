package dev.weft.mpi.record;

import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.Transfer;
import dev.weft.mpi.record.RecordLayout.Entry;
import dev.weft.mpi.record.RecordLayout.WaitState;
import org.jspecify.annotations.Nullable;

/** A transfer that has an entry in the record until the program learns its outcome. */
final class CheckingTransfer implements Transfer {
  final Transfer transfer;
  final int id;

  private final CheckingEngine recorder;
  private final Buffers.Use use;

  /** Null unless it is a receive. */
  private final @Nullable Channel receivesOn;

  CheckingTransfer(
      CheckingEngine recorder,
      Transfer transfer,
      int id,
      Buffers.Use use,
      @Nullable Channel receivesOn) {
    this.recorder = recorder;
    this.transfer = transfer;
    this.id = id;
    this.use = use;
    this.receivesOn = receivesOn;
  }

  @Override
  public boolean test() {
    recorder.ledger.flag(id, Entry.POLLED, true);
    recorder.file.enter(recorder.test, WaitState.POLLING);
    boolean done = transfer.test();
    recorder.file.leave(done ? WaitState.OUTSIDE : WaitState.POLLING);
    return done;
  }

  @Override
  public void await() {
    recorder.ledger.flag(id, Entry.AWAITED, true);
    recorder.file.enter(recorder.await, WaitState.NEEDS_ALL);
    try {
      transfer.await();
    } finally {
      recorder.file.leave(WaitState.OUTSIDE);
      recorder.ledger.flag(id, Entry.AWAITED, false);
    }
  }

  @Override
  public void cancel() {
    recorder.ledger.flag(id, Entry.UNSURE, true);
    recorder.buffers.release(use);
    transfer.cancel();
  }

  @Override
  public Envelope outcome() {
    recorder.buffers.release(use);
    recorder.ledger.remove(id);
    recorder.ledger.completion();
    Envelope outcome = transfer.outcome();
    if (receivesOn != null) {
      receivesOn.received(outcome);
    }
    return outcome;
  }
}
