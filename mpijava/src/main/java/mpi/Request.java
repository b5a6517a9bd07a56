package mpi;

import dev.weft.mpi.MpiException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A non-blocking operation. In an array of requests, {@code null} counts as a null request. */
public class Request implements Freeable {
  private dev.weft.mpi.@Nullable Request operation;

  /** Of a receive whose status is to have its counts in fields. */
  private @Nullable Datatype type;

  /** What is left to do once the operation is complete. */
  private @Nullable Consumer<dev.weft.mpi.Status> delivery;

  /** Known, but not yet given to a wait or a test. */
  private @Nullable Status outcome;

  /** Runs before the outcome is given. */
  private @Nullable Runnable ending;

  Request() {}

  Request(dev.weft.mpi.Request operation) {
    this.operation = operation;
  }

  Request(
      dev.weft.mpi.Request operation,
      Datatype type,
      @Nullable Consumer<dev.weft.mpi.Status> delivery) {
    this.operation = operation;
    this.type = type;
    this.delivery = delivery;
  }

  static Request completed() {
    Request request = new Request();
    request.outcome = new Status();
    return request;
  }

  static Request endedBy(Runnable ending) {
    Request request = completed();
    request.ending = ending;
    return request;
  }

  final void adopt(Request started) {
    operation = started.operation;
    type = started.type;
    delivery = started.delivery;
  }

  final boolean isActive() {
    return operation != null || outcome != null;
  }

  public boolean isNull() {
    return !isActive();
  }

  @Override
  public void free() {
    dev.weft.mpi.Request pending = operation;
    operation = null;
    outcome = null;
    try {
      if (pending != null) {
        pending.free();
      }
    } catch (MpiException e) {
      throw MPIException.of(e);
    }
  }

  /** Withdraws a receive that no message has matched. A send is never withdrawn. */
  public final void cancel() {
    try {
      if (operation != null) {
        operation.cancel();
      }
    } catch (MpiException e) {
      throw MPIException.of(e);
    }
  }

  public final Status waitStatus() {
    dev.weft.mpi.Request pending = operation;
    if (pending == null) {
      Status known = outcome;
      if (known != null && ending != null) {
        ending.run();
      }
      outcome = null;
      return known != null ? known : new Status();
    }
    operation = null;
    try {
      dev.weft.mpi.Status done = pending.await();
      if (delivery != null) {
        delivery.accept(done);
      }
      return type == null ? new Status(done) : new Status(done).counted(type);
    } catch (MpiException e) {
      throw MPIException.of(e);
    }
  }

  public final void waitFor() {
    waitStatus();
  }

  /** Null if the operation is not complete. */
  public final @Nullable Status testStatus() {
    return isComplete() ? waitStatus() : null;
  }

  /** As {@link #testStatus}, but the request stays active. */
  public final @Nullable Status getStatus() {
    boolean active = isActive();
    Status status = testStatus();
    outcome = active ? status : null;
    return status;
  }

  public final boolean test() {
    return testStatus() != null;
  }

  private boolean isComplete() {
    try {
      return operation == null || operation.test();
    } catch (MpiException e) {
      operation = operation != null && operation.isActive() ? operation : null;
      throw MPIException.of(e);
    }
  }

  private Status statusAt(int index) {
    Status status = waitStatus();
    status.index = index;
    return status;
  }

  private static int[] active(Request[] requests) {
    return IntStream.range(0, requests.length)
        .filter(i -> requests[i] != null && requests[i].isActive())
        .toArray();
  }

  /** Its index is {@code MPI.UNDEFINED} if no request is active. */
  public static Status waitAnyStatus(Request[] requests) {
    int[] active = active(requests);
    List<dev.weft.mpi.Request> pending = new ArrayList<>(active.length);
    for (int i : active) {
      dev.weft.mpi.Request operation = requests[i].operation;
      if (operation == null || !operation.isActive()) {
        return requests[i].statusAt(i);
      }
      pending.add(operation);
    }
    if (pending.isEmpty()) {
      return new Status();
    }
    int first = active[MPIException.translating(() -> dev.weft.mpi.Request.awaitAny(pending))];
    return requests[first].statusAt(first);
  }

  public static int waitAny(Request[] requests) {
    return waitAnyStatus(requests).index;
  }

  /** Null if some are active and none of them is complete. */
  public static @Nullable Status testAnyStatus(Request[] requests) {
    int[] active = active(requests);
    for (int i : active) {
      if (requests[i].isComplete()) {
        return requests[i].statusAt(i);
      }
    }
    return active.length == 0 ? new Status() : null;
  }

  public static int testAny(Request[] requests) {
    Status status = testAnyStatus(requests);
    return status == null ? MPI.UNDEFINED : status.index;
  }

  public static Status[] waitAllStatus(Request[] requests) {
    Status[] statuses = new Status[requests.length];
    for (int i = 0; i < requests.length; i++) {
      statuses[i] = requests[i] == null ? new Status() : requests[i].statusAt(i);
    }
    return statuses;
  }

  public static void waitAll(Request[] requests) {
    waitAllStatus(requests);
  }

  /** Null unless all are complete. */
  public static Status @Nullable [] testAllStatus(Request[] requests) {
    return Arrays.stream(active(requests)).allMatch(i -> requests[i].isComplete())
        ? waitAllStatus(requests)
        : null;
  }

  public static boolean testAll(Request[] requests) {
    return testAllStatus(requests) != null;
  }

  /** Null if no request is active. */
  public static Status @Nullable [] waitSomeStatus(Request[] requests) {
    Status first = waitAnyStatus(requests);
    return first.index == MPI.UNDEFINED
        ? null
        : Stream.concat(Stream.of(first), Stream.of(Testsome(requests)))
            .sorted((a, b) -> Integer.compare(a.index, b.index))
            .toArray(Status[]::new);
  }

  public static int @Nullable [] waitSome(Request[] requests) {
    return indices(waitSomeStatus(requests));
  }

  /** Null if no request is active. */
  public static Status @Nullable [] testSomeStatus(Request[] requests) {
    return active(requests).length == 0 ? null : Testsome(requests);
  }

  public static int @Nullable [] testSome(Request[] requests) {
    return indices(testSomeStatus(requests));
  }

  private static int @Nullable [] indices(Status @Nullable [] statuses) {
    return statuses == null ? null : Stream.of(statuses).mapToInt(Status::getIndex).toArray();
  }

  public final Status Wait() {
    return waitStatus();
  }

  public final @Nullable Status Test() {
    return testStatus();
  }

  public final boolean Is_null() {
    return !isActive();
  }

  public final void Cancel() {
    cancel();
  }

  public final void Free() {
    free();
  }

  public static Status Waitany(Request[] requests) {
    return waitAnyStatus(requests);
  }

  /** Null if none has become complete, even if none is active. */
  public static @Nullable Status Testany(Request[] requests) {
    return active(requests).length == 0 ? null : testAnyStatus(requests);
  }

  public static Status[] Waitall(Request[] requests) {
    return waitAllStatus(requests);
  }

  public static Status @Nullable [] Testall(Request[] requests) {
    return testAllStatus(requests);
  }

  public static Status @Nullable [] Waitsome(Request[] requests) {
    return waitSomeStatus(requests);
  }

  public static Status[] Testsome(Request[] requests) {
    return Arrays.stream(active(requests))
        .filter(i -> requests[i].isComplete())
        .mapToObj(i -> requests[i].statusAt(i))
        .toArray(Status[]::new);
  }
}
