package dev.weft.mpi;

import static dev.weft.mpi.engine.Collective.NO_ROOT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.weft.mpi.engine.Collective;
import dev.weft.mpi.engine.Collective.Kind;
import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Shares;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** Checks and stages the collective operations that combine values, blocking or not. */
final class Reductions {
  private final Member member;
  private final Context context;
  private final IntergroupCollectives intergroup;
  private final MemorySegment scalar = Arena.ofAuto().allocate(Long.BYTES, Long.BYTES);
  private final MemorySegment scalarResult = Arena.ofAuto().allocate(Long.BYTES, Long.BYTES);

  Reductions(Member member) {
    this.member = member;
    context = member.context;
    intergroup = new IntergroupCollectives(member);
  }

  /** Those whose result is as long as their input. Only {@code REDUCE} looks at {@code root}. */
  Request reduce(
      Operation op, Kind kind, MpiBuffer data, @Nullable MpiBuffer into, Op reduction, int root) {
    try (op) {
      String call = op.call;
      boolean getsResult = kind != Kind.REDUCE || member.isRoot(call, root);
      if (member.isInter && kind == Kind.REDUCE) {
        return intergroup.reduce(op, data, into, reduction, root);
      }
      Collective c = describe(op, kind, data, reduction, kind == Kind.REDUCE ? root : NO_ROOT);
      if (!getsResult) {
        c.data = op.input.read(data, false);
        return op.run(context);
      }
      MpiBuffer result = Arguments.writable(call, "into", into);
      Arguments.spans(call, "into", result, 1, "data", data);
      if (member.isInter && kind == Kind.ALLREDUCE) {
        return intergroup.allreduce(op, data, result, 0, reduction);
      }
      member.requireOneGroup(call);
      if (kind == Kind.EXSCAN && member.rank == 0) {
        // What an MPI leaves there is undefined, so the program's buffer stays out of it.
        c.data = op.input.read(data, false);
        c.into = op.output.discard(data.byteSize());
      } else if (op.isBlocking() && result.isSameMemoryAs(data)) {
        // The native engine may copy the operand of such a reduce in Java.
        c.into = op.output.read(result, kind == Kind.REDUCE && result.gpu != null);
        c.data = c.into;
      } else {
        c.data = op.input.read(data, data.overlaps(result));
        c.into = op.output.fill(result, false);
      }
      return op.run(context);
    }
  }

  /** Equal shares need no counts. */
  Request reduceScatter(
      Operation op,
      MpiBuffer data,
      MpiBuffer into,
      boolean equal,
      int @Nullable [] counts,
      Op reduction) {
    try (op) {
      String call = op.call;
      Collective c = describe(op, Kind.REDUCE_SCATTER, data, reduction, NO_ROOT);
      Arguments.sameType(call, "into", Arguments.writable(call, "into", into), "data", data);
      Shares shares = op.input.shares.resize(member.size);
      if (equal) {
        Arguments.spans(call, "data", data, member.size, "into", into);
        ShareArguments.equal(call, "data", data, shares);
      } else {
        ShareArguments.read(call, "counts", counts, "", null, "data", data, shares);
        ShareArguments.own(call, shares, data, member.rank, "into", into);
      }
      for (int count : shares.counts) {
        reduction.operatorFor(call, data.datatype(), count);
      }
      if (member.isInter) {
        long from = shares.displacements[member.rank] * data.datatype().byteSize();
        return intergroup.allreduce(op, data.slice(0, shares.total()), into, from, reduction);
      }
      c.data = op.input.divide(call, data, c.type, false, false, c.sent);
      c.into = op.output.fill(into, into.overlaps(data));
      return op.run(context);
    }
  }

  /** Takes and gives the bits of one element. */
  long allreduce(long bits, Datatype datatype, Op reduction) {
    if (member.isInter) {
      MpiBuffer value =
          MpiBuffer.of(
              put(MemorySegment.ofArray(new long[1]), bits, datatype)
                  .asSlice(0, datatype.byteSize()),
              datatype);
      reduce(
          member.beginCollective("allreduce", true),
          Kind.ALLREDUCE,
          value,
          value,
          reduction,
          NO_ROOT);
      return get(value.memory, datatype);
    }
    try (Operation op = member.beginCollective("allreduce", true)) {
      Collective c = op.collective.set(Kind.ALLREDUCE, 1, datatype.element, NO_ROOT);
      c.op = reduction.operatorFor(op.call, datatype, 1);
      c.data = put(scalar, bits, datatype);
      c.into = scalarResult;
      op.run(context);
      return get(scalarResult, datatype);
    }
  }

  private static MemorySegment put(MemorySegment memory, long bits, Datatype datatype) {
    if (datatype.element == Element.INT) {
      memory.set(JAVA_INT, 0, (int) bits);
    } else {
      memory.set(JAVA_LONG, 0, bits);
    }
    return memory;
  }

  private static long get(MemorySegment memory, Datatype datatype) {
    return datatype.element == Element.INT ? memory.get(JAVA_INT, 0) : memory.get(JAVA_LONG, 0);
  }

  private static Collective describe(
      Operation op, Kind kind, MpiBuffer data, Op reduction, int root) {
    Arguments.readable(op.call, "data", data);
    Collective c = op.collective.set(kind, data.elements, data.datatype().element, root);
    c.op = reduction.operatorFor(op.call, data.datatype(), data.count());
    return c;
  }
}
