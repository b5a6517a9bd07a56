package dev.weft.mpi;

import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Shares;
import dev.weft.mpi.record.Recording;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Checks and stages the collective operations that combine values. */
final class Reductions {
  /** Those whose result is as long as their input. */
  enum Kind {
    REDUCE("reduce"),
    ALLREDUCE("allreduce"),
    SCAN("scan"),
    EXSCAN("exscan");

    private final String call;

    Kind(String call) {
      this.call = call;
    }
  }

  private final Member member;
  private final Context context;
  private final Operand input;
  private final Operand output;
  private final Shares shares;
  private final MemorySegment scalar = Arena.ofAuto().allocate(Long.BYTES, Long.BYTES);
  private final MemorySegment scalarResult = Arena.ofAuto().allocate(Long.BYTES, Long.BYTES);

  Reductions(Member member) {
    this.member = member;
    context = member.context;
    input = member.input;
    output = member.output;
    shares = new Shares(member.size);
  }

  /** Only {@code REDUCE} looks at {@code root}. */
  void reduce(Kind kind, MpiBuffer data, @Nullable MpiBuffer into, Op op, int root) {
    String call = kind.call;
    check(call, data, op);
    Arguments.rank(call, "root", root, member.size);
    MpiBuffer result =
        kind == Kind.REDUCE && member.rank != root ? null : checkResult(call, data, into);
    try {
      if (result == null) {
        run(kind, input.read(data), MemorySegment.NULL, data, op, root);
        return;
      }
      if (result.isSameMemoryAs(data)) {
        MemorySegment both = output.read(result);
        run(kind, both, both, data, op, root);
      } else {
        MemorySegment from = data.overlaps(result) ? input.copyOf(data) : input.read(data);
        run(kind, from, output.fill(result), data, op, root);
      }
      if (kind != Kind.EXSCAN || member.rank != 0) {
        output.deliver(result, result.bytes());
      }
    } finally {
      input.release(data);
      output.release(into);
    }
  }

  private void run(
      Kind kind, MemorySegment from, MemorySegment to, MpiBuffer data, Op op, int root) {
    Element type = data.datatype().element;
    switch (kind) {
      case REDUCE -> context.reduce(from, to, data.count(), type, op.operator, root);
      case ALLREDUCE -> context.allreduce(from, to, data.count(), type, op.operator);
      case SCAN -> context.scan(from, to, data.count(), type, op.operator, true);
      case EXSCAN -> context.scan(from, to, data.count(), type, op.operator, false);
    }
  }

  /** Where the caller puts the value for {@link #allreduceScalar}. */
  MemorySegment scalar() {
    member.enter("allreduce");
    return scalar;
  }

  MemorySegment allreduceScalar(Datatype datatype, Op op) {
    Arguments.op("allreduce", op, datatype, 1);
    context.allreduce(scalar, scalarResult, 1, datatype.element, op.operator);
    return scalarResult;
  }

  Request iallreduce(MpiBuffer data, MpiBuffer into, Op op) {
    String call = "iallreduce";
    check(call, data, op);
    checkResult(call, data, into);
    Recording.receivesInto(into.memory);
    Errand errand = member.job.errand();
    MemorySegment from =
        data.overlaps(into) ? errand.input.ofCopy(data) : errand.input.toRead(data);
    MemorySegment to = errand.output.toFill(into);
    return errand.started(
        call, context.iallreduce(from, to, data.count(), data.datatype().element, op.operator));
  }

  void reduceScatter(MpiBuffer data, MpiBuffer into, int[] counts, Op op) {
    String call = "reduceScatter";
    check(call, data, op);
    Arguments.writable(call, "into", into);
    Arguments.sameType(call, "into", into, "data", data);
    ShareArguments.read(call, "counts", counts, "", null, "data", data, shares);
    ShareArguments.own(call, "counts", shares, member.rank, "into", into);
    reduceShares(call, data, into, op);
  }

  void reduceScatterBlock(MpiBuffer data, MpiBuffer into, Op op) {
    String call = "reduceScatterBlock";
    check(call, data, op);
    Arguments.writable(call, "into", into);
    Arguments.spans(call, "data", data, member.size, "into", into);
    if (data.count() > Integer.MAX_VALUE) {
      throw Arguments.refuse(call, "data has count=%d, which is more than an int", data.count());
    }
    Arrays.fill(shares.counts, (int) into.count());
    ShareArguments.read(call, "counts", shares.counts, "", null, "data", data, shares);
    reduceShares(call, data, into, op);
  }

  private void reduceShares(String call, MpiBuffer data, MpiBuffer into, Op op) {
    for (int count : shares.counts) {
      Arguments.op(call, op, data.datatype(), count);
    }
    try {
      MemorySegment to = into.overlaps(data) ? output.roomToFill(into) : output.fill(into);
      context.reduceScatter(input.read(data), to, shares, data.datatype().element, op.operator);
      output.deliver(into, into.bytes());
    } finally {
      input.release(data);
      output.release(into);
    }
  }

  private void check(String call, MpiBuffer data, Op op) {
    member.enter(call);
    Arguments.readable(call, "data", data);
    Arguments.op(call, op, data.datatype(), data.count());
  }

  private static MpiBuffer checkResult(String call, MpiBuffer data, @Nullable MpiBuffer into) {
    MpiBuffer result = Arguments.writable(call, "into", into);
    Arguments.spans(call, "into", result, 1, "data", data);
    return result;
  }
}
