package dev.weft.mpi;

import dev.weft.mpi.engine.Collective.Kind;
import dev.weft.mpi.engine.Combiner;
import dev.weft.mpi.engine.Operator;
import dev.weft.mpi.engine.Shares;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The collective operations between the two groups of an intercommunicator. Each is one alltoallv
 * among the ranks of both, and a reduction is computed by the ranks that get its result.
 */
final class IntergroupCollectives {
  private static final MpiBuffer NOTHING = MpiBuffer.of(new byte[0]);

  private final Member member;

  IntergroupCollectives(Member member) {
    this.member = member;
  }

  /**
   * A buffer's share for each remote rank: equal ones, unless it is {@code divided} by the arrays.
   */
  List<MpiBuffer> shares(
      Operation op,
      String name,
      MpiBuffer buffer,
      boolean divided,
      int @Nullable [] counts,
      int @Nullable [] displacements) {
    Shares shares = new Shares().resize(member.peers);
    if (divided) {
      ShareArguments.read(
          op.call, "counts", counts, "displacements", displacements, name, buffer, shares);
    } else {
      ShareArguments.equal(op.call, name, buffer, shares);
    }
    return ShareArguments.slices(buffer, shares);
  }

  Request bcast(Operation op, MpiBuffer data, int root) {
    return scatter(op, root == Mpi.ROOT ? toEach(data) : List.of(), data, root);
  }

  Request scatter(Operation op, List<MpiBuffer> shares, MpiBuffer into, int root) {
    return alltoall(op, shares, only(root, into));
  }

  Request gather(Operation op, MpiBuffer data, List<MpiBuffer> shares, int root) {
    return alltoall(op, only(root, data), shares);
  }

  Request allgather(Operation op, MpiBuffer data, List<MpiBuffer> shares) {
    return alltoall(op, toEach(data), shares);
  }

  Request reduce(Operation op, MpiBuffer data, @Nullable MpiBuffer into, Op reduction, int root) {
    if (root != Mpi.ROOT) {
      if (root != Mpi.PROC_NULL) {
        describe(op, Arguments.readable(op.call, "data", data), reduction);
      }
      return gather(op, data, List.of(), root);
    }
    MpiBuffer result = Arguments.writable(op.call, "into", into);
    return gather(op, data, operands(op, result, reduction, result, 0), root);
  }

  /** {@code into} gets the result from byte {@code from} on. */
  Request allreduce(Operation op, MpiBuffer data, MpiBuffer into, long from, Op reduction) {
    return allgather(op, data, operands(op, data, reduction, into, from));
  }

  /** Room for each remote rank's data, which is like {@code model}, and is combined at the end. */
  private List<MpiBuffer> operands(
      Operation op, MpiBuffer model, Op reduction, MpiBuffer into, long from) {
    Operator operator = describe(op, model, reduction);
    Datatype element = Datatype.of(model.datatype().element);
    List<MpiBuffer> operands =
        Stream.generate(() -> MpiBuffer.allocate(Arena.ofAuto(), element, model.elements))
            .limit(member.peers)
            .toList();
    op.ending =
        () -> {
          Combiner combiner = new Combiner();
          MemorySegment sum = operands.getFirst().memory;
          for (MpiBuffer operand : operands.subList(1, operands.size())) {
            combiner.combine(
                operator,
                model.datatype().element,
                sum,
                0,
                operand.memory,
                0,
                sum,
                0,
                model.elements);
          }
          Arguments.writable(op.call, "into", into).copy(false, 0, into.byteSize(), sum, from);
        };
    return operands;
  }

  /** So that the engine compares the ranks' types and operators as in a reduction. */
  private static Operator describe(Operation op, MpiBuffer data, Op reduction) {
    op.collective.op = reduction.operatorFor(op.call, data.datatype(), data.count());
    op.collective.carriesOperands = true;
    return op.collective.op;
  }

  /** Each list has a buffer for every remote rank, or is empty. */
  Request alltoall(Operation op, List<MpiBuffer> data, List<MpiBuffer> into) {
    return DataCollectives.exchangeParts(op, Kind.ALLTOALLV, inContext(data), inContext(into))
        .run(member.context);
  }

  private List<MpiBuffer> toEach(MpiBuffer data) {
    return Collections.nCopies(member.peers, data);
  }

  /** For the ranks of the root's own group, nothing. */
  private List<MpiBuffer> only(int root, MpiBuffer buffer) {
    return IntStream.range(0, member.peers)
        .mapToObj(peer -> peer == root ? buffer : NOTHING)
        .toList();
  }

  private List<MpiBuffer> inContext(List<MpiBuffer> remote) {
    List<MpiBuffer> all = new ArrayList<>(Collections.nCopies(member.context.size(), NOTHING));
    for (int peer = 0; peer < remote.size(); peer++) {
      all.set(member.firstPeer + peer, remote.get(peer));
    }
    return all;
  }
}
