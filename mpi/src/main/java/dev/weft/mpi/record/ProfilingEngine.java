package dev.weft.mpi.record;

import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Engine;
import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.Transfer;
import dev.weft.mpi.record.RecordLayout.Phase;
import java.util.List;

/** An engine whose calls are timed, under the standard's names. */
final class ProfilingEngine extends ForwardingEngine {
  /** A transfer whose waits and tests are timed. */
  record Timed(Transfer transfer, Timings timings) implements Transfer {
    @Override
    public boolean test() {
      return timings.get("MPI_Test", 0, transfer::test);
    }

    @Override
    public void await() {
      timings.run("MPI_Wait", 0, transfer::await);
    }

    @Override
    public void cancel() {
      transfer.cancel();
    }

    @Override
    public Envelope outcome() {
      return transfer.outcome();
    }
  }

  private final Timings timings;
  private final Context world;

  ProfilingEngine(Engine engine, Timings timings) {
    super(engine);
    this.timings = timings;
    world = new ProfilingContext(engine.world(), timings);
  }

  @Override
  public Context self() {
    return new ProfilingContext(engine.self(), timings);
  }

  @Override
  public Context world() {
    return world;
  }

  @Override
  public int awaitAny(List<Transfer> transfers) {
    List<Transfer> inner =
        transfers.stream().map(one -> one instanceof Timed timed ? timed.transfer : one).toList();
    return timings.get("MPI_Waitany", 0, () -> engine.awaitAny(inner));
  }

  @Override
  public void finish() {
    timings.finish(engine::finish);
  }

  @Override
  public void abort(int status) {
    timings.stop(Phase.ABORTED);
    engine.abort(status);
  }
}
