package dev.weft.mpi.libmpi;

import static dev.weft.mpi.libmpi.NativeTypes.count;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.weft.mpi.engine.Collective;
import dev.weft.mpi.engine.Collective.Kind;
import dev.weft.mpi.engine.Shares;
import dev.weft.mpi.engine.Transfer;
import dev.weft.mpi.libmpi.Abi.Constant;
import dev.weft.mpi.libmpi.CollectiveRequests.Pending;
import dev.weft.mpi.memory.Block;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The collective operations of one {@code MPI_Comm}. One that has no {@link Pending} blocks. */
final class NativeCollectives {
  /** Reductions take no derived types, so long ones go in pieces of at most this many bytes. */
  private static final long PIECE = 1 << 30;

  /** After so many allreduces of a scalar in a row, packets no longer pay. */
  private static final int SCALARS_IN_PACKETS = 4;

  private static final Map<Kind, Function> BLOCKING = functions("");
  private static final Map<Kind, Function> NON_BLOCKING = functions("I");

  private final NativeEngine engine;
  private final Binding mpi;
  private final NativeTypes types;
  private final ArgumentCheck check;
  private final CollectiveRequests requests;
  private final Checksums sums;
  private final long comm;
  private final int size;
  private final long inPlace;

  /** For the operations that start before they are checked. All ranks have one, or none has. */
  private final @Nullable GuardedCollectives guarded;

  /** Room for the four arrays of a blocking alltoallv. */
  private final MemorySegment arrays;

  /** While it is above 0, every allreduce begins with a packet of {@link ShortAllreduce}. */
  private int scalarsInPackets;

  NativeCollectives(
      NativeEngine engine,
      ArgumentCheck check,
      CollectiveRequests requests,
      long comm,
      int rank,
      int size) {
    this.engine = engine;
    this.check = check;
    this.requests = requests;
    this.comm = comm;
    this.size = size;
    mpi = engine.mpi;
    types = engine.types;
    sums = new Checksums(rank, size);
    inPlace = mpi.constant(Constant.IN_PLACE);
    arrays = roomForArrays();
    guarded =
        check.isOn() && engine.overruns ? new GuardedCollectives(engine, this, rank, size) : null;
  }

  private static Map<Kind, Function> functions(String prefix) {
    Map<Kind, Function> functions = new EnumMap<>(Kind.class);
    for (Kind kind : EnumSet.complementOf(EnumSet.of(Kind.NEIGHBOR))) {
      functions.put(kind, Function.valueOf(prefix + kind.name()));
    }
    return functions;
  }

  void run(Collective c) {
    if (check.isOn() && c.kind == Kind.ALLREDUCE) {
      if (allreduceShort(c)) {
        return;
      }
    } else if (check.isOn() && c.kind != Kind.BARRIER) {
      check.require(c.call, sums.of(c));
    }
    if (c.kind != Kind.REDUCE || !c.isInPlace() || c.root == 0) {
      issue(c, null);
      return;
    }
    // MPICH 4.0 crashes in a reduce that is in place at another root than 0.
    Block copy = engine.blocks.take(c.bytes());
    try {
      MemorySegment.copy(c.data, 0, copy.memory(), 0, c.bytes());
      c.data = copy.memory();
      issue(c, null);
    } finally {
      engine.blocks.give(copy);
    }
  }

  Transfer start(Collective c) {
    Pending pending =
        c.kind == Kind.BARRIER ? requests.begin(c.call) : requests.begin(c.call, sums.of(c));
    if (guarded != null && c.kind != Kind.BARRIER) {
      guarded.start(c, pending);
    } else {
      issue(c, pending);
    }
    return pending;
  }

  /**
   * Checks the arguments, and says whether that has given the result too. Ranks that disagree must
   * still begin with the same message, so only the calls on which they have agreed choose its form.
   */
  private boolean allreduceShort(Collective c) {
    boolean isScalar = ShortAllreduce.isScalar(c.count, c.type, c.op);
    boolean done = false;
    if (scalarsInPackets > 0) {
      done = engine.shortAllreduce.inPacket(c, comm);
    } else if (isScalar) {
      engine.shortAllreduce.scalar(c.data, c.into, c.type, c.op, comm);
      return true;
    } else {
      check.require(c.call, sums.of(c));
    }
    if (isScalar) {
      scalarsInPackets--;
    } else if (c.bytes() <= ShortAllreduce.MOST_BYTES) {
      scalarsInPackets = SCALARS_IN_PACKETS;
    }
    return done;
  }

  private void issue(Collective c, @Nullable Pending pending) {
    if (c.kind.reduces()) {
      reduce(c, 0, pending);
      return;
    }
    long n = count(c.count);
    long datatype = types.of(c.type, c.count);
    Downcall call = begin(c.kind, pending);
    switch (c.kind) {
      case BCAST -> call.buffer(c.into).with(n, datatype);
      case GATHER, SCATTER, ALLGATHER, ALLTOALL ->
          call.buffer(c.data).with(n, datatype).buffer(c.into).with(n, datatype);
      case GATHERV, ALLGATHERV ->
          shares(call.buffer(c.data).with(n, datatype).buffer(c.into), c.received, 0, c, pending);
      case SCATTERV ->
          shares(call.buffer(c.data), c.sent, 0, c, pending).buffer(c.into).with(n, datatype);
      case ALLTOALLV ->
          shares(
              shares(call.buffer(c.data), c.sent, 0, c, pending).buffer(c.into),
              c.received,
              2,
              c,
              pending);
      default -> {}
    }
    end(call, c.root, pending);
  }

  /** Reduces what lies from byte {@code start} on. */
  void reduce(Collective c, long start, @Nullable Pending pending) {
    long operand = c.type.bytes(c.op.width());
    long datatype = types.tupleOf(c.type, c.op.width());
    NativeOps.Lease lease = engine.ops.lease(c.op, c.type);
    try {
      if (c.kind == Kind.REDUCE_SCATTER) {
        MemorySegment counts = arraysFor(pending);
        for (int i = 0; i < size; i++) {
          counts.setAtIndex(JAVA_INT, i, c.sent.counts[i] / c.op.width());
        }
        end(
            begin(c.kind, pending)
                .buffer(c.data)
                .buffer(c.into)
                .with(counts.address(), datatype, lease.handle()),
            c.root,
            pending);
        return;
      }
      long piece = Math.max(1, PIECE / operand) * operand;
      for (long at = start; at < c.bytes(); at += piece) {
        Downcall call = begin(c.kind, pending);
        (c.isInPlace() ? call.with(inPlace) : call.buffer(c.data, at)).buffer(c.into, at);
        end(
            call.with(Math.min(piece, c.bytes() - at) / operand, datatype, lease.handle()),
            c.root,
            pending);
      }
    } finally {
      if (pending == null) {
        lease.end();
      } else {
        pending.onEnd(lease::end);
      }
    }
  }

  Downcall begin(Kind kind, @Nullable Pending pending) {
    return mpi.call(Objects.requireNonNull((pending == null ? BLOCKING : NON_BLOCKING).get(kind)));
  }

  /** Adds the arguments with which all these functions end, and makes the call. */
  void end(Downcall call, int root, @Nullable Pending pending) {
    (root == Collective.NO_ROOT ? call : call.with(root)).with(comm);
    if (pending == null) {
      call.run();
    } else {
      pending.add(NativeTransfer.start(mpi, call));
    }
  }

  /** Adds counts, displacements and a datatype. Only a root has the arrays. */
  private Downcall shares(
      Downcall call, Shares shares, int slot, Collective c, @Nullable Pending pending) {
    MemorySegment room = arraysFor(pending);
    long counts = (long) slot * size * Integer.BYTES;
    long displacements = counts + (long) size * Integer.BYTES;
    if (shares.counts.length == size) {
      MemorySegment.copy(shares.counts, 0, room, JAVA_INT, counts, size);
      MemorySegment.copy(shares.displacements, 0, room, JAVA_INT, displacements, size);
    }
    return call.with(room.address() + counts, room.address() + displacements, types.of(c.type));
  }

  private MemorySegment arraysFor(@Nullable Pending pending) {
    return pending == null ? arrays : pending.keep(roomForArrays());
  }

  private MemorySegment roomForArrays() {
    return Arena.ofAuto().allocate(JAVA_INT, 4L * size);
  }
}
