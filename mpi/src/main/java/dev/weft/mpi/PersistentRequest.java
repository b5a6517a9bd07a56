package dev.weft.mpi;

import static dev.weft.mpi.Arguments.refuse;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * An operation that is described once, and started again and again. Between its completion and the
 * next {@link #start} it counts as complete and holds nothing, so it needs no freeing.
 *
 * @see Communicator#sendInit
 * @see Communicator#recvInit
 */
public final class PersistentRequest extends Request {
  private final Supplier<Request> starter;

  PersistentRequest(Job job, String call, Supplier<Request> starter) {
    super(job, call, null);
    this.starter = starter;
  }

  /**
   * Makes any non-blocking operation persistent, as {@code MPI_Allreduce_init} and its kin do.
   *
   * {@snippet :
   * PersistentRequest sum = PersistentRequest.of(() -> world.iallreduce(data, into, Op.SUM));
   * }
   */
  public static PersistentRequest of(Supplier<Request> operation) {
    return new PersistentRequest(
        Job.current("PersistentRequest.of"),
        "persistent",
        Objects.requireNonNull(operation, "operation"));
  }

  /**
   * Starts the operation, with what its buffers hold now.
   *
   * @throws MpiException if it has not been completed since the last start
   */
  public void start() {
    Job entered = enter("start");
    try {
      if (isActive()) {
        throw refuse("start", "the request is still active");
      }
      adopt(starter.get());
    } finally {
      entered.leave();
    }
  }

  /** Starts each, in order. */
  public static void startAll(List<PersistentRequest> requests) {
    requests.forEach(PersistentRequest::start);
  }
}
