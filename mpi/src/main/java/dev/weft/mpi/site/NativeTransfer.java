package dev.weft.mpi.site;

import dev.weft.mpi.MpiException;
import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.Transfer;
import org.jspecify.annotations.Nullable;

/** An {@code MPI_Request}. The objects are used again, so that starting one makes no garbage. */
final class NativeTransfer implements Transfer {
  private final Binding mpi;
  private final Envelope envelope = new Envelope();
  private String name = "";
  private long request;
  private boolean isReceive;
  private long room;
  private NativeOps.@Nullable Lease op;
  private @Nullable NativeTransfer earlier;
  private boolean cancelling;
  private boolean done;
  private @Nullable MpiException failure;
  private @Nullable NativeTransfer nextIdle;

  private NativeTransfer(Binding mpi) {
    this.mpi = mpi;
  }

  /** Takes the request that the function {@code name} has just left in {@link Binding#result}. */
  static NativeTransfer of(Binding mpi, String name, int code) {
    mpi.check(name, code);
    NativeTransfer transfer = mpi.idle == null ? new NativeTransfer(mpi) : mpi.idle;
    mpi.idle = transfer.nextIdle;
    transfer.name = name;
    transfer.request = mpi.handleResult();
    transfer.isReceive = false;
    transfer.done = false;
    return transfer;
  }

  NativeTransfer receiving(long bytes) {
    isReceive = true;
    room = bytes;
    return this;
  }

  NativeTransfer reducing(NativeOps.Lease op) {
    this.op = op;
    return this;
  }

  /** As one piece of an operation, which is done when the pieces before it are too. */
  NativeTransfer after(@Nullable NativeTransfer earlier) {
    this.earlier = earlier;
    return this;
  }

  @Override
  public boolean test() {
    if (!done && (earlier == null || earlier.test())) {
      mpi.setResult(request);
      int code =
          Downcalls.words(mpi.function("MPI_Test"), mpi.result, mpi.flag, mpi.status, 0, 0, 0);
      if (code != 0 || mpi.flagIsSet()) {
        complete(code);
      }
    }
    return done;
  }

  @Override
  public void await() {
    if (earlier != null) {
      earlier.await();
    }
    if (!done) {
      complete(Shortcuts.await(request));
    }
  }

  @Override
  public void cancel() {
    if (!done && !cancelling) {
      cancelling = true;
      mpi.callOn("MPI_Cancel", request);
    }
  }

  @Override
  public Envelope outcome() {
    if (earlier != null) {
      earlier.outcome();
    }
    if (failure != null) {
      throw failure;
    }
    if (op == null && earlier == null && !cancelling) {
      nextIdle = mpi.idle;
      mpi.idle = this;
    }
    return envelope;
  }

  private void complete(int code) {
    done = true;
    if (op != null) {
      op.end();
    }
    try {
      if (cancelling && code == 0) {
        mpi.call("MPI_Test_cancelled", mpi.status, mpi.flag);
        envelope.cancelled = mpi.flagIsSet();
      }
      if (isReceive && !envelope.cancelled) {
        Shortcuts.describe(name, code, envelope);
        envelope.truncated |= envelope.bytes > room;
      } else {
        mpi.check(name, code);
      }
    } catch (MpiException e) {
      failure = e;
    }
  }
}
