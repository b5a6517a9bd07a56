package dev.weft.mpi.site;

import static dev.weft.mpi.site.NativeTypes.count;
import static dev.weft.mpi.site.OverrunGuard.BLOCK_BYTES;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Operator;
import dev.weft.mpi.engine.Shares;
import dev.weft.mpi.engine.Transfer;
import dev.weft.mpi.memory.Block;
import dev.weft.mpi.memory.BlockPool;
import dev.weft.mpi.os.Libc;
import dev.weft.mpi.site.Abi.Constant;
import dev.weft.mpi.site.CollectiveRequests.Pending;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** An {@code MPI_Comm}, with its collective operations. */
final class NativeContext extends NativeMessages {
  /** Reductions take no derived types, so long ones go in pieces of this many bytes. */
  private static final long PIECE = 1 << 30;

  /** After so many allreduces of a scalar in a row, packets no longer pay. */
  private static final int SCALARS_IN_PACKETS = 4;

  private final NativeEngine engine;
  private final NativeOps ops;
  private final BlockPool blocks;
  private final int rank;
  private final int size;
  private final MemorySegment inPlace;
  private final Checksums sums;
  private final ArgumentCheck check;
  private final CollectiveRequests requests;

  /** For the operations that start before they are checked. All ranks have one, or none has. */
  private final @Nullable OverrunGuard guard;

  /** Room for the four arrays of an alltoallv. This object outlives every call that uses it. */
  private final MemorySegment arrays;

  /** While it is above 0, every allreduce begins with a packet of {@link ShortAllreduce}. */
  private int scalarsInPackets;

  NativeContext(NativeEngine engine, long comm) {
    super(engine, comm);
    this.engine = engine;
    ops = engine.ops;
    blocks = engine.blocks;
    mpi.call("MPI_Comm_rank", comm, mpi.result);
    rank = mpi.intResult();
    mpi.call("MPI_Comm_size", comm, mpi.result);
    size = mpi.intResult();
    inPlace = MemorySegment.ofAddress(mpi.constant(Constant.IN_PLACE));
    arrays = Arena.ofAuto().allocate(JAVA_INT, 4L * size);
    sums = new Checksums(rank, size);
    check = new ArgumentCheck(engine, comm, rank, size);
    requests = new CollectiveRequests(engine, check, comm);
    guard = check.isOn() && engine.overruns ? engine.guard : null;
  }

  @Override
  public int rank() {
    return rank;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public void barrier() {
    mpi.call("MPI_Barrier", comm, 0);
  }

  @Override
  public Transfer ibarrier() {
    Pending pending = requests.begin("ibarrier");
    String name = "MPI_Ibarrier";
    int code = Downcalls.words(mpi.function(name), comm, mpi.result, 0, 0, 0, 0);
    return pending.with(started(name, code));
  }

  @Override
  public void bcast(MemorySegment data, long count, Element type, int root) {
    check.require("bcast", sums.ofMove(type.bytes(count), root));
    finish("MPI_Bcast", bcast("MPI_Bcast", data, count(count), types.of(type, count), root));
  }

  @Override
  public Transfer ibcast(MemorySegment data, long count, Element type, int root) {
    long bytes = type.bytes(count);
    Pending pending = requests.begin("ibcast", sums.ofMove(bytes, root));
    if (guard == null || bytes < BLOCK_BYTES) {
      return pending.with(ibcast(data, count(count), types.of(type, count), root));
    }
    long rest = bytes % BLOCK_BYTES;
    NativeTransfer whole = ibcast(data, bytes / BLOCK_BYTES, guard.block(), root);
    return pending.with(
        rest == 0
            ? whole
            : ibcast(from(data, bytes - rest), type.count(rest), types.of(type), root)
                .after(whole));
  }

  private NativeTransfer ibcast(MemorySegment data, long count, long datatype, int root) {
    return started("MPI_Ibcast", bcast("MPI_Ibcast", data, count, datatype, root));
  }

  private int bcast(String name, MemorySegment data, long count, long datatype, int root) {
    return Downcalls.buffer(mpi.function(name), data, count, datatype, root, comm, mpi.result, 0);
  }

  @Override
  @SuppressWarnings({"ReferenceEquality", "MemorySegmentReferenceEquality"})
  public void reduce(
      MemorySegment data, MemorySegment into, long count, Element type, Operator op, int root) {
    check.require("reduce", sums.ofReduction(count, type, op, root));
    if (data != into || root == 0) {
      reduce("MPI_Reduce", data, into, count, type, op, root, comm);
      return;
    }
    // MPICH 4.0 crashes in a reduce that is in place at another root than 0.
    Block copy = blocks.take(type.bytes(count));
    try {
      MemorySegment.copy(data, 0, copy.memory(), 0, type.bytes(count));
      reduce("MPI_Reduce", copy.memory(), into, count, type, op, root, comm);
    } finally {
      blocks.give(copy);
    }
  }

  @Override
  public void allreduce(
      MemorySegment data, MemorySegment into, long count, Element type, Operator op) {
    if (!check.isOn() || !allreduceShort(data, into, count, type, op)) {
      reduce("MPI_Allreduce", data, into, count, type, op, comm, 0);
    }
  }

  /**
   * Checks the arguments, and says whether that has given the result too. Ranks that disagree must
   * still begin with the same message, so only the calls on which they have agreed choose its form.
   */
  private boolean allreduceShort(
      MemorySegment data, MemorySegment into, long count, Element type, Operator op) {
    boolean isScalar = ShortAllreduce.isScalar(count, type, op);
    boolean done = false;
    if (scalarsInPackets > 0) {
      done = engine.shortAllreduce.inPacket(data, into, count, type, op, comm);
    } else if (isScalar) {
      engine.shortAllreduce.scalar(data, into, type, op, comm);
      return true;
    } else {
      check.require("allreduce", sums.ofReduction(count, type, op, 0));
    }
    if (isScalar) {
      scalarsInPackets--;
    } else if (type.bytes(count) <= ShortAllreduce.MOST_BYTES) {
      scalarsInPackets = SCALARS_IN_PACKETS;
    }
    return done;
  }

  @Override
  public void scan(
      MemorySegment data,
      MemorySegment into,
      long count,
      Element type,
      Operator op,
      boolean inclusive) {
    check.require(inclusive ? "scan" : "exscan", sums.ofReduction(count, type, op, 0));
    reduce(inclusive ? "MPI_Scan" : "MPI_Exscan", data, into, count, type, op, comm, 0);
  }

  /** {@code a} and {@code b} are the arguments that follow the op. */
  private void reduce(
      String name,
      MemorySegment data,
      MemorySegment into,
      long count,
      Element type,
      Operator op,
      long a,
      long b) {
    NativeOps.Lease lease = ops.lease(op, type);
    try {
      for (long at = 0; at < type.bytes(count); at += PIECE) {
        mpi.check(name, reducePiece(name, data, into, at, count, type, op, lease, a, b));
      }
    } finally {
      lease.end();
    }
  }

  @Override
  public Transfer iallreduce(
      MemorySegment data, MemorySegment into, long count, Element type, Operator op) {
    Pending pending = requests.begin("iallreduce", sums.ofReduction(count, type, op, 0));
    long whole = type.bytes(count) / BLOCK_BYTES;
    if (guard == null || whole == 0) {
      return pending.with(iallreduce(data, into, 0, count, type, op, null));
    }
    // The library's own operators take no derived type.
    NativeOps.Lease lease = ops.inJava(op, type, (int) type.count(BLOCK_BYTES));
    String name = "MPI_Iallreduce";
    int code =
        Downcalls.reduction(
            mpi.function(name), data, into, whole, guard.block(), lease.handle(), comm, mpi.result);
    NativeTransfer first = started(name, code).reducing(lease);
    return pending.with(iallreduce(data, into, whole * BLOCK_BYTES, count, type, op, first));
  }

  /** Reduces what lies from byte {@code start} on. */
  private Transfer iallreduce(
      MemorySegment data,
      MemorySegment into,
      long start,
      long count,
      Element type,
      Operator op,
      @Nullable NativeTransfer earlier) {
    String name = "MPI_Iallreduce";
    NativeTransfer last = earlier;
    for (long at = start; at < type.bytes(count); at += PIECE) {
      NativeOps.Lease lease = ops.lease(op, type);
      int code = reducePiece(name, data, into, at, count, type, op, lease, comm, mpi.result);
      last = started(name, code).reducing(lease).after(last);
    }
    return last == null ? Transfer.NOTHING : last;
  }

  @SuppressWarnings({"ReferenceEquality", "MemorySegmentReferenceEquality"})
  private int reducePiece(
      String name,
      MemorySegment data,
      MemorySegment into,
      long at,
      long count,
      Element type,
      Operator op,
      NativeOps.Lease lease,
      long a,
      long b) {
    long elements = type.count(Math.min(PIECE, type.bytes(count) - at));
    return Downcalls.reduction(
        mpi.function(name),
        data == into ? inPlace : from(data, at),
        from(into, at),
        op.onPairs() ? elements / 2 : elements,
        operand(type, op),
        lease.handle(),
        a,
        b);
  }

  private static MemorySegment from(MemorySegment segment, long offset) {
    return offset == 0 || segment.byteSize() == 0 ? segment : segment.asSlice(offset);
  }

  private long operand(Element type, Operator op) {
    return op.onPairs() ? types.pairOf(type) : types.of(type);
  }

  @Override
  public void reduceScatter(
      MemorySegment data, MemorySegment into, Shares shares, Element type, Operator op) {
    check.require("reduceScatter", sums.ofShares(shares, type, op));
    String name = "MPI_Reduce_scatter";
    long counts = arrays.address();
    for (int i = 0; i < size; i++) {
      Libc.MEMORY.set(JAVA_INT, counts + 4L * i, shares.counts[i] / (op.onPairs() ? 2 : 1));
    }
    NativeOps.Lease lease = ops.lease(op, type);
    int code =
        Downcalls.reduction(
            mpi.function(name), data, into, counts, operand(type, op), lease.handle(), comm, 0);
    lease.end();
    mpi.check(name, code);
  }

  @Override
  public void gather(MemorySegment data, MemorySegment into, long each, Element type, int root) {
    check.require(root == ALL ? "allgather" : "gather", sums.ofMove(type.bytes(each), root));
    if (root == ALL) {
      moveEqual("MPI_Allgather", data, into, each, type, comm, 0);
    } else {
      moveEqual("MPI_Gather", data, into, each, type, root, comm);
    }
  }

  @Override
  public void scatter(MemorySegment data, MemorySegment into, long each, Element type, int root) {
    check.require("scatter", sums.ofMove(type.bytes(each), root));
    moveEqual("MPI_Scatter", data, into, each, type, root, comm);
  }

  @Override
  public void alltoall(MemorySegment data, MemorySegment into, long each, Element type) {
    check.require("alltoall", sums.ofMove(type.bytes(each), 0));
    moveEqual("MPI_Alltoall", data, into, each, type, comm, 0);
  }

  /** {@code a} and {@code b} are the arguments that follow the second datatype. */
  private void moveEqual(
      String name,
      MemorySegment data,
      MemorySegment into,
      long each,
      Element type,
      long a,
      long b) {
    long datatype = types.of(type, each);
    long n = count(each);
    finish(
        name, Downcalls.gather(mpi.function(name), data, n, datatype, into, n, datatype, a, b, 0));
  }

  @Override
  public void gatherv(
      MemorySegment data, long count, MemorySegment into, Shares shares, Element type, int root) {
    if (root == ALL) {
      check.require("allgatherv", sums.ofShares(shares, type));
    } else {
      check.require("gatherv", sums.ofRooted(type.bytes(count), shares, type, root));
    }
    String name = root == ALL ? "MPI_Allgatherv" : "MPI_Gatherv";
    finish(
        name,
        Downcalls.gather(
            mpi.function(name),
            data,
            count(count),
            types.of(type, count),
            into,
            array(0, shares.counts),
            array(1, shares.displacements),
            types.of(type),
            root == ALL ? comm : root,
            comm));
  }

  @Override
  public void scatterv(
      MemorySegment data, Shares shares, MemorySegment into, long count, Element type, int root) {
    check.require("scatterv", sums.ofRooted(type.bytes(count), shares, type, root));
    finish(
        "MPI_Scatterv",
        Downcalls.scatterv(
            mpi.function("MPI_Scatterv"),
            data,
            array(0, shares.counts),
            array(1, shares.displacements),
            types.of(type),
            into,
            count(count),
            types.of(type, count),
            root,
            comm));
  }

  @Override
  public void alltoallv(
      MemorySegment data, Shares sent, MemorySegment into, Shares received, Element type) {
    check.require("alltoallv", sums.ofExchange(sent, received, type));
    finish(
        "MPI_Alltoallv",
        Downcalls.scatterv(
            mpi.function("MPI_Alltoallv"),
            data,
            array(0, sent.counts),
            array(1, sent.displacements),
            types.of(type),
            into,
            array(2, received.counts),
            array(3, received.displacements),
            types.of(type),
            comm));
  }

  private long array(int slot, int[] values) {
    long offset = (long) slot * size * Integer.BYTES;
    MemorySegment.copy(values, 0, arrays, JAVA_INT, offset, size);
    return arrays.address() + offset;
  }

  @Override
  public Context split(int color, int key) {
    requests.requireIntact("split");
    mpi.call("MPI_Comm_split", comm, color, key, mpi.result, 0);
    return made();
  }

  @Override
  public Context splitByHost() {
    requests.requireIntact("splitByHost");
    long shared = mpi.constant(Constant.COMM_TYPE_SHARED);
    mpi.call(
        "MPI_Comm_split_type", comm, shared, rank, mpi.constant(Constant.INFO_NULL), mpi.result);
    return made();
  }

  @Override
  public Context dup() {
    requests.requireIntact("dup");
    mpi.call("MPI_Comm_dup", comm, mpi.result);
    return made();
  }

  private Context made() {
    return new NativeContext(engine, mpi.handleResult());
  }

  @Override
  public void free() {
    if (comm != mpi.constant(Constant.COMM_WORLD)) {
      requests.freeCommunicator();
    }
  }
}
