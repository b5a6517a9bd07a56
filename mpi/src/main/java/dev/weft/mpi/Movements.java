package dev.weft.mpi;

import static java.lang.foreign.MemorySegment.NULL;

import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Shares;
import dev.weft.mpi.record.Recording;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * Checks and stages the collective operations that only move data. Where a call is in place, one of
 * its two buffers gets a stand-in, so engines never see memory that overlaps.
 */
final class Movements {
  private final Member member;
  private final Context context;
  private final Operand input;
  private final Operand output;
  private final Shares sent;
  private final Shares received;

  Movements(Member member) {
    this.member = member;
    context = member.context;
    input = member.input;
    output = member.output;
    sent = new Shares(member.size);
    received = new Shares(member.size);
  }

  void bcast(MpiBuffer data, int root) {
    boolean isRoot = checkBcast("bcast", data, root);
    try {
      context.bcast(isRoot ? input.read(data) : output.fill(data), data.count(), type(data), root);
      output.deliver(data, data.bytes());
    } finally {
      release(data, data);
    }
  }

  Request ibcast(MpiBuffer data, int root) {
    boolean isRoot = checkBcast("ibcast", data, root);
    Recording.receivesInto(data.memory);
    Errand errand = member.job.errand();
    MemorySegment memory = isRoot ? errand.input.toRead(data) : errand.output.toFill(data);
    return errand.started("ibcast", context.ibcast(memory, data.count(), type(data), root));
  }

  private boolean checkBcast(String call, MpiBuffer data, int root) {
    boolean isRoot = enter(call, root);
    if (isRoot) {
      Arguments.readable(call, "data", data);
    } else {
      Arguments.writable(call, "data", data);
    }
    return isRoot;
  }

  /** With {@link Context#ALL} as the root, this is allgather. */
  void gather(String call, MpiBuffer data, @Nullable MpiBuffer into, int root) {
    Arguments.readable(call, "data", data);
    try {
      if (root != Context.ALL && root != member.rank) {
        context.gather(input.read(data), NULL, data.count(), type(data), root);
        return;
      }
      MpiBuffer all = Arguments.writable(call, "into", into);
      Arguments.spans(call, "into", all, member.size, "data", data);
      context.gather(readApart(data, all), output.fill(all), data.count(), type(data), root);
      output.deliver(all, all.bytes());
    } finally {
      release(data, into);
    }
  }

  /** With {@link Context#ALL} as the root, this is allgatherv. */
  void gatherv(
      String call,
      MpiBuffer data,
      @Nullable MpiBuffer into,
      int @Nullable [] counts,
      int @Nullable [] displacements,
      int root) {
    Arguments.readable(call, "data", data);
    try {
      if (root != Context.ALL && root != member.rank) {
        context.gatherv(input.read(data), data.count(), NULL, received, type(data), root);
        return;
      }
      MpiBuffer all = Arguments.writable(call, "into", into);
      Arguments.sameType(call, "into", all, "data", data);
      long extent =
          ShareArguments.read(
              call, "counts", counts, "displacements", displacements, "into", all, received);
      ShareArguments.own(call, "counts", received, member.rank, "data", data);
      MemorySegment to = writeShares(all, displacements);
      context.gatherv(readApart(data, all), data.count(), to, received, type(data), root);
      output.deliver(all, type(all).bytes(extent));
    } finally {
      release(data, into);
    }
  }

  void scatter(@Nullable MpiBuffer data, MpiBuffer into, int root) {
    String call = "scatter";
    boolean isRoot = enter(call, root);
    Arguments.writable(call, "into", into);
    try {
      if (isRoot) {
        MpiBuffer all = Arguments.readable(call, "data", data);
        Arguments.spans(call, "data", all, member.size, "into", into);
        context.scatter(input.read(all), writeApart(into, all), into.count(), type(into), root);
      } else {
        context.scatter(NULL, output.fill(into), into.count(), type(into), root);
      }
      output.deliver(into, into.bytes());
    } finally {
      release(data, into);
    }
  }

  void scatterv(
      @Nullable MpiBuffer data,
      int @Nullable [] counts,
      int @Nullable [] displacements,
      MpiBuffer into,
      int root) {
    String call = "scatterv";
    boolean isRoot = enter(call, root);
    Arguments.writable(call, "into", into);
    try {
      if (isRoot) {
        MpiBuffer all = Arguments.readable(call, "data", data);
        Arguments.sameType(call, "into", into, "data", all);
        ShareArguments.read(
            call, "counts", counts, "displacements", displacements, "data", all, sent);
        ShareArguments.own(call, "counts", sent, root, "into", into);
        MemorySegment to = writeApart(into, all);
        context.scatterv(input.read(all), sent, to, into.count(), type(into), root);
      } else {
        context.scatterv(NULL, sent, output.fill(into), into.count(), type(into), root);
      }
      output.deliver(into, into.bytes());
    } finally {
      release(data, into);
    }
  }

  void alltoall(MpiBuffer data, MpiBuffer into) {
    String call = "alltoall";
    checkExchange(call, data, into);
    Arguments.spans(call, "into", into, 1, "data", data);
    if (data.count() % member.size != 0) {
      throw Arguments.refuse(
          call, "data has count=%d, which %d ranks cannot share", data.count(), member.size);
    }
    try {
      long each = data.count() / member.size;
      context.alltoall(readApart(data, into), output.fill(into), each, type(data));
      output.deliver(into, into.bytes());
    } finally {
      release(data, into);
    }
  }

  void alltoallv(
      MpiBuffer data,
      int[] sendCounts,
      int @Nullable [] sendDispls,
      MpiBuffer into,
      int[] recvCounts,
      int @Nullable [] recvDispls) {
    String call = "alltoallv";
    checkExchange(call, data, into);
    Arguments.sameType(call, "into", into, "data", data);
    ShareArguments.read(
        call, "sendCounts", sendCounts, "sendDisplacements", sendDispls, "data", data, sent);
    long extent =
        ShareArguments.read(
            call,
            "recvCounts",
            recvCounts,
            "recvDisplacements",
            recvDispls,
            "into",
            into,
            received);
    int me = member.rank;
    if (sent.counts[me] != received.counts[me]) {
      throw Arguments.refuse(
          call,
          "sendCounts[%d]=%d, but recvCounts[%1$d]=%d",
          me,
          sent.counts[me],
          received.counts[me]);
    }
    try {
      MemorySegment to = writeShares(into, recvDispls);
      context.alltoallv(readApart(data, into), sent, to, received, type(data));
      output.deliver(into, type(into).bytes(extent));
    } finally {
      release(data, into);
    }
  }

  /** Admits a call that has a root, and says whether this rank is it. */
  boolean enter(String call, int root) {
    member.enter(call);
    Arguments.rank(call, "root", root, member.size);
    return root == member.rank;
  }

  private void checkExchange(String call, MpiBuffer data, MpiBuffer into) {
    member.enter(call);
    Arguments.readable(call, "data", data);
    Arguments.writable(call, "into", into);
  }

  private MemorySegment readApart(MpiBuffer data, MpiBuffer into) {
    return data.overlaps(into) ? input.copyOf(data) : input.read(data);
  }

  private MemorySegment writeApart(MpiBuffer into, MpiBuffer data) {
    return into.overlaps(data) ? output.roomToFill(into) : output.fill(into);
  }

  /** Displacements can leave gaps, whose contents a stand-in has to keep. */
  private MemorySegment writeShares(MpiBuffer into, int @Nullable [] displacements) {
    return displacements == null ? output.fill(into) : output.read(into);
  }

  private void release(@Nullable MpiBuffer data, @Nullable MpiBuffer into) {
    input.release(data);
    output.release(into);
  }

  private static Element type(MpiBuffer buffer) {
    return buffer.datatype().element;
  }
}
