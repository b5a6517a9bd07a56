package dev.weft.mpi.builtin;

import dev.weft.mpi.builtin.message.Pending;
import dev.weft.mpi.builtin.message.ProgressEngine;
import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.ThreadLock;
import dev.weft.mpi.engine.Transfer;

/** A non-blocking operation. As it stands, one with nothing to report. */
class BuiltinTransfer implements Transfer {
  private final ProgressEngine progress;
  private final Pending pending;

  BuiltinTransfer(ProgressEngine progress, Pending pending) {
    this.progress = progress;
    this.pending = pending;
  }

  static void await(ProgressEngine progress, Pending pending) {
    if (ThreadLock.isConcurrent()) {
      ThreadLock.await(() -> progress.test(pending));
    } else {
      progress.await(pending);
    }
  }

  /** Unlike {@link Transfer#test}, makes no progress. */
  static boolean isDone(Transfer transfer) {
    return transfer instanceof BuiltinTransfer own ? own.pending.isDone() : transfer.test();
  }

  @Override
  public final boolean test() {
    return progress.test(pending);
  }

  @Override
  public final void await() {
    await(progress, pending);
  }

  @Override
  public Envelope outcome() {
    return NOTHING.outcome();
  }
}
