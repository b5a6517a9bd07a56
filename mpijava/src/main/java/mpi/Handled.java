package mpi;

import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiException;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What communicators, windows and files share: an error handler. */
abstract class Handled {
  /**
   * Until the program chooses one, errors are thrown, as MPJ Express does. Uncaught, they end the
   * job too.
   */
  @Nullable Errhandler chosen;

  public final void setErrhandler(Errhandler errhandler) {
    chosen = Objects.requireNonNull(errhandler, "errhandler");
  }

  public Errhandler getErrhandler() {
    return chosen != null ? chosen : MPI.ERRORS_ARE_FATAL;
  }

  public final void callErrhandler(int errorCode) {
    if (getErrhandler().isFatal) {
      abort(new MPIException(errorCode, "callErrhandler: errorCode=" + errorCode));
    }
  }

  final MPIException raise(MpiException failure) {
    MPIException translated = MPIException.of(failure);
    if (chosen != null && chosen.isFatal) {
      abort(translated);
    }
    return translated;
  }

  final <T extends @Nullable Object> T ask(Supplier<T> call) {
    try {
      return call.get();
    } catch (MpiException e) {
      throw raise(e);
    }
  }

  final void run(Runnable call) {
    try {
      call.run();
    } catch (MpiException e) {
      throw raise(e);
    }
  }

  final Request begin(Supplier<dev.weft.mpi.Request> call) {
    return new Request(ask(call));
  }

  @SuppressWarnings("CatchAndPrintStackTrace")
  private static void abort(MPIException failure) {
    failure.printStackTrace();
    Mpi.world().abort(failure.getErrorCode());
  }
}
