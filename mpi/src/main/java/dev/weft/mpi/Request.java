package dev.weft.mpi;

import static dev.weft.mpi.Arguments.refuse;

import dev.weft.mpi.engine.Transfer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A non-blocking operation. It is complete once {@link #await} has returned or {@link #test} has
 * said so; until then, leave its buffers alone. Complete or {@link #free} every request, or it
 * holds its memory until the job ends.
 *
 * <p>The methods for several requests pass over those that were complete before the call, so a loop
 * meets each once. Its {@link #await} then gives the status or the failure.
 */
public sealed class Request permits PersistentRequest {
  /** What a blocking form gives where the non-blocking one gives a request. */
  static final Request COMPLETE = new Request();

  private final @Nullable Job job;
  private final String call;

  /** Until the operation is complete. */
  private @Nullable Operation operation;

  /** Whether a thread is waiting for it, and so is the one to complete it. */
  private boolean isAwaited;

  private Status status = Status.EMPTY;
  private @Nullable MpiException failure;

  Request(Job job, String call, @Nullable Operation operation) {
    this.job = job;
    this.call = call;
    this.operation = operation;
  }

  private Request() {
    job = null;
    call = "";
  }

  /**
   * Waits until the operation is complete. Later calls give the same answer at once.
   *
   * @throws MpiException if the operation failed, for instance on a message that was too long
   */
  public final Status await() {
    Job entered = enter("await");
    try {
      Operation pending = claim("await");
      if (pending != null) {
        try {
          pending.transfer.await();
        } finally {
          isAwaited = false;
        }
        complete(pending);
      }
      if (failure != null) {
        throw failure;
      }
      return status;
    } finally {
      entered.leave();
    }
  }

  /**
   * Says whether the operation is complete, and does not wait. If it is, {@link #await} gives its
   * status at once.
   *
   * @throws MpiException if the operation failed
   */
  public final boolean test() {
    Job entered = enter("test");
    try {
      if (!poll()) {
        return false;
      }
      await();
      return true;
    } finally {
      entered.leave();
    }
  }

  /**
   * Withdraws a receive that no message has matched yet. Complete the request as usual, and {@link
   * Status#cancelled} tells which happened. Other operations are never withdrawn.
   */
  public final void cancel() {
    Job entered = enter("cancel");
    try {
      if (operation != null && operation.isReceive) {
        operation.transfer.cancel();
      }
    } finally {
      entered.leave();
    }
  }

  /**
   * Leaves the operation to complete by itself, by the end of the job at the latest. The data of a
   * receive is sure to be in its buffer only then, so this suits sends. If the operation fails, the
   * job ends.
   */
  public final void free() {
    Job entered = enter("free");
    try {
      Operation pending = claim("free");
      isAwaited = false;
      operation = null;
      entered.detach(new Request(entered, call, pending));
    } finally {
      entered.leave();
    }
  }

  /** Whether the operation has yet to be completed by a wait or a test. Any thread may ask. */
  public final boolean isActive() {
    return operation != null;
  }

  /**
   * Waits until all the operations are complete, and gives their statuses in the same order.
   *
   * @throws MpiException the first failure, after all of them are complete
   */
  public static List<Status> awaitAll(List<? extends Request> requests) {
    Job.current("awaitAll").enterAndLeave("awaitAll");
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
   * Waits until one more of the operations is complete.
   *
   * @return its index, or -1 if none was left
   */
  public static int awaitAny(List<? extends Request> requests) {
    Job job = Job.current("awaitAny");
    job.enter("awaitAny");
    List<Request> claimed = new ArrayList<>(requests.size());
    try {
      List<Transfer> open = new ArrayList<>(requests.size());
      for (Request request : requests) {
        Operation pending =
            request.isAwaited && claimed.contains(request) ? null : request.claim("awaitAny");
        if (pending != null) {
          claimed.add(request);
          open.add(pending.transfer);
        }
      }
      if (open.isEmpty()) {
        return -1;
      }
      Request first = claimed.get(job.engine().awaitAny(open));
      first.complete(Objects.requireNonNull(first.operation));
      return requests.indexOf(first);
    } finally {
      claimed.forEach(request -> request.isAwaited = false);
      job.leave();
    }
  }

  /**
   * Waits until at least one more of the operations is complete.
   *
   * @return the indices of all that have become so, in order; none only if none was left
   */
  public static int[] awaitSome(List<? extends Request> requests) {
    int first = awaitAny(requests);
    return first < 0
        ? new int[0]
        : IntStream.concat(IntStream.of(first), Arrays.stream(testSome(requests)))
            .sorted()
            .toArray();
  }

  /** Completes all the operations if none needs waiting, and else none. Says whether it has. */
  public static boolean testAll(List<? extends Request> requests) {
    Job job = Job.current("testAll");
    job.enter("testAll");
    try {
      boolean done = requests.stream().allMatch((Request request) -> request.isDone());
      if (done) {
        requests.forEach(Request::poll);
      }
      return done;
    } finally {
      job.leave();
    }
  }

  /** Completes one more of the operations if that needs no waiting. Gives its index, or else -1. */
  public static int testAny(List<? extends Request> requests) {
    int[] found = test("testAny", requests, 1);
    return found.length == 0 ? -1 : found[0];
  }

  /** Completes all the operations that need no waiting, and gives their indices in order. */
  public static int[] testSome(List<? extends Request> requests) {
    return test("testSome", requests, requests.size());
  }

  private static int[] test(String call, List<? extends Request> requests, int most) {
    Job job = Job.current(call);
    job.enter(call);
    try {
      int[] found = new int[most];
      int count = 0;
      int index = 0;
      for (Request request : requests) {
        if (count < most && request.isActive() && request.poll()) {
          found[count++] = index;
        }
        index++;
      }
      return Arrays.copyOf(found, count);
    } finally {
      job.leave();
    }
  }

  /** Completes it if that needs no waiting, and says whether it is complete. */
  final boolean poll() {
    if (isDone() && operation != null) {
      complete(operation);
    }
    return operation == null;
  }

  private boolean isDone() {
    return operation == null || (!isAwaited && operation.transfer.test());
  }

  /** Becomes the request of the operation that {@code started} has just begun. */
  final void adopt(Request started) {
    operation = started.operation;
    status = started.status;
    failure = started.failure;
    started.operation = null;
  }

  final Job enter(String method) {
    Job entered = job != null ? job : Job.current(method);
    entered.enter(method);
    return entered;
  }

  private @Nullable Operation claim(String method) {
    if (isAwaited) {
      throw refuse(method, "the request is awaited already by another thread");
    }
    isAwaited = operation != null;
    return operation;
  }

  private void complete(Operation done) {
    operation = null;
    try {
      status = done.finish();
    } catch (MpiException e) {
      failure = e;
    }
  }

  @Override
  public final String toString() {
    return "Request[" + call + (operation != null ? ", pending]" : ", complete]");
  }
}
