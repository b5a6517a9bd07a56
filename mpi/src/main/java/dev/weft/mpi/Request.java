package dev.weft.mpi;

import dev.weft.mpi.engine.Transfer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A non-blocking operation. It is complete once {@link #await} has returned or {@link #test} has
 * said so; until then, leave its buffers alone. Complete every request, or it holds its memory
 * until the job ends.
 */
public final class Request {
  private final Job job;
  private final String call;

  /** Until the operation is complete. */
  private @Nullable Errand errand;

  private Status status = Status.EMPTY;
  private @Nullable MpiException failure;

  Request(Job job, String call, Errand errand) {
    this.job = job;
    this.call = call;
    this.errand = errand;
  }

  /**
   * Waits until the operation is complete. Later calls give the same answer at once.
   *
   * @throws MpiException if the operation failed, for instance on a message that was too long
   */
  public Status await() {
    job.enter("await");
    if (errand != null) {
      errand.transfer.await();
      complete(errand);
    }
    if (failure != null) {
      throw failure;
    }
    return status;
  }

  /**
   * Says whether the operation is complete, and does not wait. If it is, {@link #await} gives its
   * status at once.
   *
   * @throws MpiException if the operation failed
   */
  public boolean test() {
    job.enter("test");
    if (errand != null && !errand.transfer.test()) {
      return false;
    }
    await();
    return true;
  }

  /**
   * Withdraws a receive that no message has matched yet. Complete the request as usual, and {@link
   * Status#cancelled} tells which happened. Other operations are never withdrawn.
   */
  public void cancel() {
    job.enter("cancel");
    if (errand != null && errand.isReceive) {
      errand.transfer.cancel();
    }
  }

  /**
   * Waits until all the operations are complete, and gives their statuses in the same order.
   *
   * @throws MpiException the first failure, after all of them are complete
   */
  public static List<Status> awaitAll(List<Request> requests) {
    Job.current("awaitAll");
    List<Status> statuses = new ArrayList<>(requests.size());
    MpiException first = null;
    for (Request request : requests) {
      try {
        statuses.add(request.await());
      } catch (MpiException e) {
        first = first == null ? e : first;
      }
    }
    if (first != null) {
      throw first;
    }
    return Collections.unmodifiableList(statuses);
  }

  /**
   * Waits until one more of the operations is complete. Those that were complete before the call
   * are passed over, so a loop meets each once.
   *
   * @return its index, or -1 if none was left. Its {@link #await} gives the status or the failure.
   */
  public static int awaitAny(List<Request> requests) {
    Job job = Job.current("awaitAny");
    List<Transfer> open = new ArrayList<>(requests.size());
    int[] indices = new int[requests.size()];
    int index = 0;
    for (Request request : requests) {
      if (request.errand != null) {
        indices[open.size()] = index;
        open.add(request.errand.transfer);
      }
      index++;
    }
    if (open.isEmpty()) {
      return -1;
    }
    int first = indices[job.engine().awaitAny(open)];
    Request request = requests.get(first);
    request.complete(Objects.requireNonNull(request.errand));
    return first;
  }

  private void complete(Errand done) {
    errand = null;
    try {
      status = done.finish(call);
    } catch (MpiException e) {
      failure = e;
    }
  }

  @Override
  public String toString() {
    return "Request[" + call + (errand != null ? ", pending]" : ", complete]");
  }
}
