package dev.weft.mpi.libmpi;

import dev.weft.mpi.MpiException;
import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.Transfer;
import dev.weft.mpi.memory.Block;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The non-blocking collective operations of one communicator.
 *
 * <p>Such an operation cannot wait for its {@link ArgumentCheck}: nothing would start it while this
 * rank is in another call. So the two run side by side. If the check fails, the operation may never
 * complete, and is abandoned.
 */
final class CollectiveRequests {
  private final NativeEngine engine;
  private final ArgumentCheck check;
  private final long comm;
  private int underWay;

  private boolean hasAbandoned;
  private boolean closed;

  CollectiveRequests(NativeEngine engine, ArgumentCheck check, long comm) {
    this.engine = engine;
    this.check = check;
    this.comm = comm;
  }

  /** Before an operation that has no arguments. */
  Pending begin(String call) {
    requireIntact(call);
    return new Pending(call, null, Transfer.NOTHING);
  }

  /** Before an operation, with this rank's term of its checksum. */
  Pending begin(String call, long term) {
    if (!check.isOn()) {
      return begin(call);
    }
    requireIntact(call);
    Block sum = engine.blocks.take(ArgumentCheck.BYTES);
    return new Pending(call, sum, check.start(term, sum.memory()));
  }

  /** An MPI matches these operations by counting them, and makes communicators with them. */
  void requireIntact(String call) {
    if (hasAbandoned) {
      throw new MpiException(
          call + ": the ranks disagreed in an earlier non-blocking operation on this communicator");
    }
  }

  /** Open MPI crashes if a communicator is freed under such an operation, so the last does it. */
  void freeCommunicator() {
    closed = true;
    if (underWay == 0) {
      engine.mpi.callOn(Function.COMM_FREE, comm);
    }
  }

  /** An operation together with its check. */
  final class Pending implements Transfer {
    private final String call;
    private final @Nullable Block sum;
    private final Transfer checking;
    private final List<Transfer> pieces = new ArrayList<>();
    private final List<Runnable> endings = new ArrayList<>();
    private final List<MemorySegment> kept = new ArrayList<>();

    private Pending(String call, @Nullable Block sum, Transfer checking) {
      this.call = call;
      this.sum = sum;
      this.checking = checking;
      underWay++;
    }

    void add(Transfer piece) {
      pieces.add(piece);
    }

    /** What to do once the library is done with the operation. */
    void onEnd(Runnable ending) {
      endings.add(ending);
    }

    /** For memory of an automatic arena that the library reads until then. */
    MemorySegment keep(MemorySegment memory) {
      kept.add(memory);
      return memory;
    }

    @Override
    public boolean test() {
      return checking.test() && (!isAgreed() || pieces.stream().allMatch(Transfer::test));
    }

    @Override
    public void await() {
      checking.await();
      if (isAgreed()) {
        pieces.forEach(Transfer::await);
      }
    }

    @Override
    public Envelope outcome() {
      if (!isAgreed()) {
        hasAbandoned = true;
        throw new Abandoned(ArgumentCheck.disagreement(call));
      }
      if (sum != null) {
        engine.blocks.give(sum);
      }
      endings.forEach(Runnable::run);
      kept.clear();
      underWay--;
      if (closed) {
        freeCommunicator();
      }
      pieces.forEach(Transfer::outcome);
      return checking.outcome();
    }

    private boolean isAgreed() {
      return sum == null || ArgumentCheck.isAgreed(sum.memory());
    }
  }
}
