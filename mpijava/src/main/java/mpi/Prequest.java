package mpi;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An operation that is described once, and started again and again. */
public final class Prequest extends Request {
  private @Nullable Supplier<Request> starter;

  Prequest(Supplier<Request> starter) {
    this.starter = starter;
  }

  public void start() {
    if (starter == null || isActive()) {
      throw new MPIException(
          MPI.ERR_REQUEST, "start: the request is " + (starter == null ? "freed" : "still active"));
    }
    adopt(starter.get());
  }

  public static void startAll(Prequest[] requests) {
    for (Prequest request : requests) {
      request.start();
    }
  }

  public void Start() {
    start();
  }

  public static void Startall(Prequest[] requests) {
    startAll(requests);
  }

  @Override
  public boolean isNull() {
    return starter == null;
  }

  @Override
  public void free() {
    super.free();
    starter = null;
  }
}
