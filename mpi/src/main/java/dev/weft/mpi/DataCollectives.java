package dev.weft.mpi;

import static dev.weft.mpi.Arguments.refuse;
import static dev.weft.mpi.engine.Collective.NO_ROOT;

import dev.weft.mpi.engine.Collective;
import dev.weft.mpi.engine.Collective.Kind;
import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Shares;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Checks and stages the collective operations that only move data. Each method serves the blocking
 * and the non-blocking form. Where a call is in place, one of its two buffers gets a stand-in, so
 * engines never see memory that overlaps.
 */
final class DataCollectives {
  private final Member member;
  private final Context context;
  private final IntergroupCollectives intergroup;

  DataCollectives(Member member) {
    this.member = member;
    context = member.context;
    intergroup = new IntergroupCollectives(member);
  }

  Request barrier(Operation op) {
    try (op) {
      op.collective.set(Kind.BARRIER, 0, Element.BYTE, NO_ROOT);
      return op.run(context);
    }
  }

  Request bcast(Operation op, MpiBuffer data, int root) {
    try (op) {
      boolean isRoot = member.isRoot(op.call, root);
      if (member.isInter) {
        return intergroup.bcast(op, data, root);
      }
      MpiBuffer checked =
          isRoot
              ? Arguments.readable(op.call, "data", data)
              : Arguments.writable(op.call, "data", data);
      describe(op, Kind.BCAST, checked, checked, root).into =
          isRoot ? op.input.read(checked, false) : op.output.fill(checked, false);
      return op.run(context);
    }
  }

  /**
   * Serves the four kinds of gather. Those to all ignore the root, and those without a V the
   * arrays.
   */
  Request gather(
      Operation op,
      Kind kind,
      MpiBuffer data,
      @Nullable MpiBuffer into,
      int @Nullable [] counts,
      int @Nullable [] displacements,
      int root) {
    try (op) {
      String call = op.call;
      boolean toAll = kind == Kind.ALLGATHER || kind == Kind.ALLGATHERV;
      boolean collects = toAll || member.isRoot(call, root);
      if (member.isInter) {
        List<MpiBuffer> shares =
            collects
                ? intergroup.shares(
                    op,
                    "into",
                    Arguments.writable(call, "into", into),
                    kind.isDivided(),
                    counts,
                    displacements)
                : List.of();
        return toAll
            ? intergroup.allgather(op, data, shares)
            : intergroup.gather(op, data, shares, root);
      }
      Arguments.readable(call, "data", data);
      if (!collects) {
        describe(op, kind, data, data, root).data = op.input.read(data, false);
        return op.run(context);
      }
      MpiBuffer all = Arguments.writable(call, "into", into);
      Collective c = describe(op, kind, data, all, toAll ? NO_ROOT : root);
      if (kind.isDivided()) {
        Arguments.sameType(call, "into", all, "data", data);
        ShareArguments.read(
            call,
            "counts",
            counts,
            "displacements",
            displacements,
            "into",
            all,
            op.output.shares.resize(member.size));
        ShareArguments.own(call, op.output.shares, all, member.rank, "data", data);
        c.into = op.output.divide(call, all, c.type, true, false, c.received);
      } else {
        Arguments.spans(call, "into", all, member.size, "data", data);
        c.into = op.output.fill(all, false);
      }
      c.data = op.input.read(data, data.overlaps(all));
      return op.run(context);
    }
  }

  Request scatter(
      Operation op,
      Kind kind,
      @Nullable MpiBuffer data,
      int @Nullable [] counts,
      int @Nullable [] displacements,
      MpiBuffer into,
      int root) {
    try (op) {
      String call = op.call;
      boolean isRoot = member.isRoot(call, root);
      if (member.isInter) {
        List<MpiBuffer> shares =
            isRoot
                ? intergroup.shares(
                    op,
                    "data",
                    Arguments.readable(call, "data", data),
                    kind.isDivided(),
                    counts,
                    displacements)
                : List.of();
        return intergroup.scatter(op, shares, into, root);
      }
      Arguments.writable(call, "into", into);
      if (!isRoot) {
        describe(op, kind, into, into, root).into = op.output.fill(into, false);
        return op.run(context);
      }
      MpiBuffer all = Arguments.readable(call, "data", data);
      Collective c = describe(op, kind, into, all, root);
      if (kind.isDivided()) {
        Arguments.sameType(call, "into", into, "data", all);
        ShareArguments.read(
            call,
            "counts",
            counts,
            "displacements",
            displacements,
            "data",
            all,
            op.input.shares.resize(member.size));
        ShareArguments.own(call, op.input.shares, all, root, "into", into);
        c.data = op.input.divide(call, all, c.type, false, false, c.sent);
      } else {
        Arguments.spans(call, "data", all, member.size, "into", into);
        c.data = op.input.read(all, false);
      }
      c.into = op.output.fill(into, into.overlaps(all));
      return op.run(context);
    }
  }

  Request alltoall(Operation op, MpiBuffer data, MpiBuffer into) {
    try (op) {
      String call = op.call;
      checkPair(call, data, into);
      if (member.isInter) {
        return intergroup.alltoall(
            op,
            intergroup.shares(op, "data", data, false, null, null),
            intergroup.shares(op, "into", into, false, null, null));
      }
      Arguments.spans(call, "into", into, 1, "data", data);
      ShareArguments.each(call, "data", data, member.size);
      ShareArguments.each(call, "into", into, member.size);
      Collective c = describe(op, Kind.ALLTOALL, data, into, NO_ROOT);
      c.count /= member.size;
      c.data = op.input.read(data, data.overlaps(into));
      c.into = op.output.fill(into, false);
      return op.run(context);
    }
  }

  Request alltoallv(
      Operation op,
      MpiBuffer data,
      int[] sendCounts,
      int @Nullable [] sendDisplacements,
      MpiBuffer into,
      int[] recvCounts,
      int @Nullable [] recvDisplacements) {
    try (op) {
      String call = op.call;
      checkPair(call, data, into);
      Shares sent = op.input.shares.resize(member.peers);
      Shares received = op.output.shares.resize(member.peers);
      ShareArguments.read(
          call,
          "sendCounts",
          sendCounts,
          "sendDisplacements",
          sendDisplacements,
          "data",
          data,
          sent);
      ShareArguments.read(
          call,
          "recvCounts",
          recvCounts,
          "recvDisplacements",
          recvDisplacements,
          "into",
          into,
          received);
      if (member.isInter) {
        return intergroup.alltoall(
            op, ShareArguments.slices(data, sent), ShareArguments.slices(into, received));
      }
      int me = member.rank;
      if (sent.counts[me] * data.datatype().byteSize()
          != received.counts[me] * into.datatype().byteSize()) {
        throw refuse(
            call,
            "sendCounts[%d]=%d, but recvCounts[%1$d]=%d",
            me,
            sent.counts[me],
            received.counts[me]);
      }
      return exchangeShares(op, Kind.ALLTOALLV, data, into).run(context);
    }
  }

  Request alltoallw(Operation op, List<MpiBuffer> data, List<MpiBuffer> into) {
    try (op) {
      Arguments.entries(op.call, "data", data.size(), member.peers, "ranks");
      Arguments.entries(op.call, "into", into.size(), member.peers, "ranks");
      if (member.isInter) {
        return intergroup.alltoall(op, data, into);
      }
      Collective c = exchangeParts(op, Kind.ALLTOALLV, data, into).collective;
      int me = member.rank;
      if (c.sent.counts[me] != c.received.counts[me]) {
        throw refuse(
            op.call,
            "data[%d] has %d bytes, but into[%1$d] has %d",
            me,
            c.type.bytes(c.sent.counts[me]),
            c.type.bytes(c.received.counts[me]));
      }
      return op.run(context);
    }
  }

  static void checkPair(String call, MpiBuffer data, MpiBuffer into) {
    Arguments.sameType(
        call,
        "into",
        Arguments.writable(call, "into", into),
        "data",
        Arguments.readable(call, "data", data));
  }

  /** Describes an exchange of the shares that the two sides of {@code op} hold. */
  static Operation exchangeShares(Operation op, Kind kind, MpiBuffer data, MpiBuffer into) {
    Collective c = describe(op, kind, data, into, NO_ROOT);
    // Among neighbors the native engine makes several calls, between which an arena could be
    // closed.
    boolean inSteps = kind == Kind.NEIGHBOR;
    boolean copiesData = data.overlaps(into) || (inSteps && data.kind() == MpiBuffer.Kind.NATIVE);
    c.data = op.input.divide(op.call, data, c.type, false, copiesData, c.sent);
    c.into =
        op.output.divide(
            op.call,
            into,
            c.type,
            true,
            inSteps && into.kind() == MpiBuffer.Kind.NATIVE,
            c.received);
    return op;
  }

  /** Describes an exchange with a buffer for each share: as bytes, unless all have one element. */
  static Operation exchangeParts(
      Operation op, Kind kind, List<MpiBuffer> data, List<MpiBuffer> into) {
    List<MpiBuffer> sent =
        data.stream().map(part -> Arguments.readable(op.call, "data", part)).toList();
    List<MpiBuffer> filled =
        into.stream().map(part -> Arguments.writable(op.call, "into", part)).toList();
    List<Element> elements =
        Stream.concat(sent.stream(), filled.stream())
            .filter(part -> part.elements > 0)
            .map(part -> part.datatype().element)
            .distinct()
            .toList();
    Collective c =
        op.collective.set(
            kind, 0, elements.size() == 1 ? elements.getFirst() : Element.BYTE, NO_ROOT);
    c.data = op.input.join(op.call, sent, c.type, false, c.sent);
    c.into = op.output.join(op.call, filled, c.type, true, c.received);
    return op;
  }

  /** {@code share} is this rank's. */
  private static Collective describe(
      Operation op, Kind kind, MpiBuffer share, MpiBuffer other, int root) {
    Element own = share.datatype().element;
    // Mixed elements travel as bytes, and so then must those that they meet.
    Element type = own == other.datatype().element ? own : Element.BYTE;
    return op.collective.set(kind, type.count(share.byteSize()), type, root);
  }
}
