package dev.weft.mpi;

import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.Transfer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Request} needs only while its operation is under way. Errands are used again and
 * again: fresh heap costs more in cache misses and page faults than a short message takes.
 */
final class Errand {
  final Loan input;
  final Loan output;
  Transfer transfer = Transfer.NOTHING;
  boolean isReceive;

  private final Job job;
  private @Nullable Errand nextIdle;

  /** What the last receive gave. In a loop the next one tends to give the same. */
  private Status latest = Status.EMPTY;

  /** A job's errands. Like an MPI's own lists of requests, it only grows. */
  static final class Pool {
    /** Keeps the memory of an operation alive when the program drops its request. */
    private final List<Errand> all = new ArrayList<>();

    private @Nullable Errand idle;

    Errand take(Job job) {
      Errand errand = idle;
      if (errand == null) {
        all.add(new Errand(job));
        return all.getLast();
      }
      idle = errand.nextIdle;
      return errand;
    }

    private void give(Errand errand) {
      errand.nextIdle = idle;
      idle = errand;
    }
  }

  private Errand(Job job) {
    this.job = job;
    input = new Loan(job);
    output = new Loan(job);
  }

  /** Of a send, or of a collective operation that fills all of {@link #output}. */
  Request started(String call, Transfer transfer) {
    this.transfer = transfer;
    isReceive = false;
    return new Request(job, call, this);
  }

  Request receiving(Transfer transfer) {
    Request request = started("irecv", transfer);
    isReceive = true;
    return request;
  }

  /** Once the transfer is done: hands over the data, and ends this errand even if that fails. */
  Status finish(String call) {
    boolean abandoned = false;
    try {
      return deliver(call, transfer.outcome());
    } catch (Transfer.Abandoned e) {
      abandoned = true;
      throw new MpiException(String.valueOf(e.getMessage()));
    } finally {
      if (!abandoned) {
        input.end();
        output.end();
        transfer = Transfer.NOTHING;
        job.errands.give(this);
      }
    }
  }

  private Status deliver(String call, Envelope envelope) {
    MpiBuffer into = output.buffer();
    if (into == null) {
      return Status.EMPTY;
    }
    if (!isReceive) {
      output.deliver(call, into, into.bytes());
      return Status.EMPTY;
    }
    if (envelope.cancelled) {
      return Status.CANCELLED;
    }
    Arguments.received(call, into, envelope);
    output.deliver(call, into, envelope.bytes);
    if (!latest.describes(envelope, into.datatype())) {
      latest = new Status(envelope, into.datatype());
    }
    return latest;
  }
}
