package dev.weft.mpi.libmpi;

import static dev.weft.mpi.libmpi.OverrunGuard.BLOCK_BYTES;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.weft.mpi.engine.Collective;
import dev.weft.mpi.engine.Collective.Kind;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Shares;
import dev.weft.mpi.libmpi.CollectiveRequests.Pending;
import dev.weft.mpi.memory.Block;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Non-blocking collective operations on a library that overruns buffers. They start before their
 * counts are compared, so all that is too long to be sent eagerly travels in the datatypes of
 * {@link OverrunGuard}, on both sides.
 */
final class GuardedCollectives {
  private record Span(long offset, long bytes) {
    static final Span NONE = new Span(0, 0);
  }

  private final NativeEngine engine;
  private final NativeCollectives plain;
  private final int rank;
  private final int size;

  GuardedCollectives(NativeEngine engine, NativeCollectives plain, int rank, int size) {
    this.engine = engine;
    this.plain = plain;
    this.rank = rank;
    this.size = size;
  }

  void start(Collective c, Pending pending) {
    switch (c.kind) {
      case BCAST -> bcast(c, pending);
      case REDUCE, ALLREDUCE, SCAN, EXSCAN -> reduce(c, pending);
      case REDUCE_SCATTER -> reduceScatter(c, pending);
      default -> exchange(c, pending);
    }
  }

  private void bcast(Collective c, Pending pending) {
    Span all = new Span(0, c.bytes());
    plain.end(
        plain.begin(c.kind, pending).buffer(c.into).with(countOf(all), typeOf(all, pending)),
        c.root,
        pending);
  }

  /** The library's own operators take no derived type, so Java combines the whole blocks. */
  private void reduce(Collective c, Pending pending) {
    long operand = c.type.bytes(c.op.width());
    long block = Math.ceilDiv(BLOCK_BYTES, operand) * operand;
    long whole = c.bytes() / block;
    if (whole > 0) {
      NativeOps.Lease lease = engine.ops.inJava(c.op, c.type, (int) c.type.count(block));
      pending.onEnd(lease::end);
      long type = typeOf(new Span(0, block), pending);
      plain.end(
          plain
              .begin(c.kind, pending)
              .buffer(c.data)
              .buffer(c.into)
              .with(whole, type, lease.handle()),
          c.root,
          pending);
    }
    plain.reduce(c, whole * block, pending);
  }

  /** Shares are no whole blocks, so each rank takes its own from an allreduce. */
  private void reduceScatter(Collective c, Pending pending) {
    Collective all =
        new Collective().set(Kind.ALLREDUCE, c.sent.total(), c.type, Collective.NO_ROOT);
    Block result = engine.blocks.take(all.bytes());
    all.data = c.data;
    all.into = result.memory();
    all.op = c.op;
    reduce(all, pending);
    Span own = share(c, c.sent, rank);
    MemorySegment into = c.into;
    pending.onEnd(
        () -> {
          MemorySegment.copy(result.memory(), own.offset, into, 0, own.bytes);
          engine.blocks.give(result);
        });
  }

  /** Only {@code MPI_Ialltoallw} takes a datatype for each rank. */
  private void exchange(Collective c, Pending pending) {
    Span[] sent = IntStream.range(0, size).mapToObj(peer -> sent(c, peer)).toArray(Span[]::new);
    Span[] received =
        IntStream.range(0, size).mapToObj(peer -> received(c, peer)).toArray(Span[]::new);
    MemorySegment.copy(c.data, sent[rank].offset, c.into, received[rank].offset, sent[rank].bytes);
    sent[rank] = Span.NONE;
    received[rank] = Span.NONE;
    Downcall call = engine.mpi.call(Function.IALLTOALLW);
    describe(call.buffer(c.data), sent, pending);
    describe(call.buffer(c.into), received, pending);
    plain.end(call, Collective.NO_ROOT, pending);
  }

  private Span sent(Collective c, int peer) {
    return switch (c.kind) {
      case GATHER, GATHERV -> peer == c.root ? equal(c, 0) : Span.NONE;
      case SCATTER -> rank == c.root ? equal(c, peer) : Span.NONE;
      case SCATTERV -> rank == c.root ? share(c, c.sent, peer) : Span.NONE;
      case ALLTOALL -> equal(c, peer);
      case ALLTOALLV -> share(c, c.sent, peer);
      default -> equal(c, 0);
    };
  }

  private Span received(Collective c, int peer) {
    return switch (c.kind) {
      case SCATTER, SCATTERV -> peer == c.root ? equal(c, 0) : Span.NONE;
      case GATHER -> rank == c.root ? equal(c, peer) : Span.NONE;
      case GATHERV -> rank == c.root ? share(c, c.received, peer) : Span.NONE;
      case ALLGATHER, ALLTOALL -> equal(c, peer);
      default -> share(c, c.received, peer);
    };
  }

  private static Span equal(Collective c, int index) {
    return new Span(index * c.bytes(), c.bytes());
  }

  private static Span share(Collective c, Shares shares, int index) {
    return shares.counts[index] == 0
        ? Span.NONE
        : new Span(c.type.bytes(shares.displacements[index]), c.type.bytes(shares.counts[index]));
  }

  /** Adds the arrays of counts, displacements and datatypes. */
  private void describe(Downcall call, Span[] spans, Pending pending) {
    Arena arena = Arena.ofAuto();
    MemorySegment counts =
        arena.allocateFrom(
            JAVA_INT, Stream.of(spans).mapToInt(GuardedCollectives::countOf).toArray());
    MemorySegment offsets =
        arena.allocateFrom(
            JAVA_INT,
            Stream.of(spans).mapToInt(span -> isPlain(span) ? (int) span.offset : 0).toArray());
    MemorySegment types =
        engine.mpi.handles(
            arena, Stream.of(spans).mapToLong(span -> typeOf(span, pending)).toArray());
    call.with(pending.keep(counts).address(), offsets.address(), types.address());
  }

  private static boolean isPlain(Span span) {
    return span.bytes < BLOCK_BYTES && span.offset <= Integer.MAX_VALUE;
  }

  private static int countOf(Span span) {
    return isPlain(span) ? (int) span.bytes : 1;
  }

  /** Open MPI 3 does not keep a datatype that is freed under such an operation. */
  private long typeOf(Span span, Pending pending) {
    if (isPlain(span)) {
      return engine.types.of(Element.BYTE);
    }
    long type = engine.types.bytesAt(span.offset, span.bytes, span.bytes >= BLOCK_BYTES);
    pending.onEnd(() -> engine.mpi.callOn(Function.TYPE_FREE, type));
    return type;
  }
}
