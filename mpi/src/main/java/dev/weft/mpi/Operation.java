package dev.weft.mpi;

import dev.weft.mpi.engine.Collective;
import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.Transfer;
import dev.weft.mpi.record.Recording;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The state of one call, from its first check to the delivery of its data. A call holds it in a
 * {@code try}; one that does not block then leaves it to its {@link Request}. Operations are used
 * again: fresh heap costs more in cache misses and page faults than a short message takes.
 */
final class Operation implements AutoCloseable {
  final Staging input;
  final Staging output;
  final Collective collective = new Collective();
  final Envelope envelope = new Envelope();
  String call = "";
  Transfer transfer = Transfer.NOTHING;
  boolean isReceive;

  /** What is left to do once the data has been delivered. */
  @Nullable Runnable ending;

  private final Job job;
  private @Nullable Handle handle;
  private boolean blocking;
  private boolean isCollective;
  private boolean isPending;

  /** What a source's number exceeds the rank that the program knows. */
  private int firstPeer;

  /** What the last receive gave. In a loop the next one tends to give the same. */
  private Status latest = Status.EMPTY;

  /** The status of any operation but a receive. */
  private Status result = Status.EMPTY;

  private @Nullable Operation nextIdle;

  /** A job's operations. Like an MPI's own lists of requests, it only grows. */
  static final class Pool {
    /** Keeps the memory of an operation alive when the program drops its request. */
    private final List<Operation> all = new ArrayList<>();

    private @Nullable Operation idle;

    Operation take(Job job) {
      Operation operation = idle;
      if (operation == null) {
        all.add(new Operation(job));
        return all.getLast();
      }
      idle = operation.nextIdle;
      return operation;
    }

    private void give(Operation operation) {
      operation.nextIdle = idle;
      idle = operation;
    }
  }

  private Operation(Job job) {
    this.job = job;
    input = new Staging(job, this);
    output = new Staging(job, this);
  }

  Operation begin(Handle handle, String call, boolean blocking, boolean isCollective) {
    this.handle = handle;
    this.call = call;
    this.blocking = blocking;
    this.isCollective = isCollective;
    isReceive = false;

    return this;
  }

  boolean isBlocking() {
    return blocking;
  }

  /** Whether the engine may get a GPU's memory. A {@link #collective} must be described by now. */
  boolean takesGpuMemory() {
    if (!(handle instanceof Member)) {
      return false;
    }
    return isCollective
        ? blocking && job.gpuSupport().takes(collective)
        : job.gpuSupport().takesMessages();
  }

  /** Runs or starts the {@link #collective}. */
  Request run(Context context) {
    collective.call = call;
    if (blocking) {
      context.run(collective);
      deliver();
      return Request.COMPLETE;
    }
    MpiBuffer into = output.buffer();
    Recording.receivesInto(
        into == null || collective.kind.isDivided() ? MemorySegment.NULL : into.memory);
    return started(context.start(collective));
  }

  /** Of a send, or of a collective operation. */
  Request started(Transfer transfer) {
    this.transfer = transfer;
    isPending = true;
    return new Request(job, call, this);
  }

  /** Of an operation that has done its work at once. */
  Request done(Status status) {
    result = status;
    return started(Transfer.NOTHING);
  }

  Request receiving(Transfer transfer, int firstPeer) {
    isReceive = true;
    this.firstPeer = firstPeer;
    return started(transfer);
  }

  /** Once the transfer is done: hands over the data, and ends the operation even if that fails. */
  Status finish() {
    boolean abandoned = false;
    try {
      Envelope outcome = transfer.outcome();
      MpiBuffer into = output.buffer();
      if (!isReceive || into == null) {
        deliver();
        return result;
      }
      if (outcome.cancelled) {
        return Status.CANCELLED;
      }
      deliver(into, outcome, firstPeer);
      if (!latest.describes(outcome, into.datatype())) {
        latest = new Status(outcome, into.datatype());
      }
      return latest;
    } catch (Transfer.Abandoned e) {
      abandoned = true;
      throw new MpiException(String.valueOf(e.getMessage()));
    } finally {
      if (!abandoned) {
        isPending = false;
        result = Status.EMPTY;
        transfer = Transfer.NOTHING;
        recycle();
      }
    }
  }

  /** Hands over a message. */
  void deliver(MpiBuffer into, Envelope message, int firstPeer) {
    message.source -= firstPeer;
    Arguments.received(call, into, message);
    output.deliver(call, message.bytes);
  }

  private void deliver() {
    output.deliver(call);
    if (ending != null) {
      ending.run();
    }
  }

  /** Ends the call. */
  @Override
  public void close() {
    Handle left = Objects.requireNonNull(handle);
    if (!isPending) {
      recycle();
    }
    left.leave(isCollective);
  }

  private void recycle() {
    input.release();
    output.release();
    ending = null;
    if (isCollective) {
      collective.clear();
    }
    job.operations.give(this);
  }
}
