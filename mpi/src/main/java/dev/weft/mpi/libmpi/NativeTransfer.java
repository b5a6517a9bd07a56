package dev.weft.mpi.libmpi;

import dev.weft.mpi.MpiException;
import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.ThreadLock;
import dev.weft.mpi.engine.Transfer;
import org.jspecify.annotations.Nullable;

/** An {@code MPI_Request}. The objects are used again, so that starting one makes no garbage. */
final class NativeTransfer implements Transfer {
  private static final long NO_RECEIVE = -1;

  private final Binding mpi;
  private final Envelope envelope = new Envelope();
  private long request;
  private long room;
  private boolean cancelling;
  private boolean done;
  private @Nullable MpiException failure;
  private @Nullable NativeTransfer nextIdle;

  private NativeTransfer(Binding mpi) {
    this.mpi = mpi;
  }

  static NativeTransfer of(Binding mpi, long request) {
    NativeTransfer transfer = mpi.idle == null ? new NativeTransfer(mpi) : mpi.idle;
    mpi.idle = transfer.nextIdle;
    transfer.request = request;
    transfer.room = NO_RECEIVE;
    transfer.done = false;
    return transfer;
  }

  /** Makes a call that lacks only its last argument, the request. */
  static NativeTransfer start(Binding mpi, Downcall call) {
    return of(mpi, call.result().run().handleAt(0));
  }

  NativeTransfer receiving(long bytes) {
    room = bytes;
    return this;
  }

  @Override
  public boolean test() {
    if (!done) {
      int code = Shortcuts.test(request);
      if (code != Shortcuts.PENDING) {
        complete("MPI_Test", code);
      }
    }
    return done;
  }

  @Override
  public void await() {
    if (ThreadLock.isConcurrent()) {
      ThreadLock.await(this::test);
    } else if (!done) {
      complete("MPI_Wait", Shortcuts.await(request));
    }
  }

  @Override
  public void cancel() {
    if (!done && !cancelling) {
      cancelling = true;
      mpi.callOn(Function.CANCEL, request);
    }
  }

  @Override
  public Envelope outcome() {
    if (failure != null) {
      throw failure;
    }
    if (!cancelling) {
      nextIdle = mpi.idle;
      mpi.idle = this;
    }
    return envelope;
  }

  private void complete(String name, int code) {
    done = true;
    try {
      if (cancelling && code == 0) {
        envelope.cancelled =
            mpi.call(Function.TEST_CANCELLED).with(Shortcuts.STATUS).result().run().intAt(0) != 0;
      }
      if (room != NO_RECEIVE && !envelope.cancelled) {
        Shortcuts.describe(name, code, Shortcuts.STATUS, envelope);
        envelope.truncated |= envelope.bytes > room;
      } else {
        mpi.check(name, code);
      }
    } catch (MpiException e) {
      failure = e;
    }
  }
}
