package dev.weft.mpi;

import static dev.weft.mpi.Arguments.refuse;

import dev.weft.mpi.engine.Context;
import java.util.Arrays;

/**
 * This rank as a member of one communicator. The context of an intercommunicator has the ranks of
 * both groups, one after the other.
 */
final class Member extends Handle {
  final Context context;
  final int rank;
  final int size;

  /** How many ranks it can address: those of the remote group, if there is one. */
  final int peers;

  /** The context's number for the first of those. */
  final int firstPeer;

  final boolean isInter;

  Member(Job job, Context context) {
    this(job, context, 0, context.size());
  }

  /** The local group is the context's {@code size} ranks from {@code first} on. */
  Member(Job job, Context context, int first, int size) {
    super(job, "communicator", context::free);
    this.context = context;
    this.size = size;
    rank = context.rank() - first;
    isInter = size < context.size();
    peers = isInter ? context.size() - size : size;
    firstPeer = isInter && first == 0 ? size : 0;
  }

  /** The context's number for this group's rank 0. */
  int first() {
    return context.rank() - rank;
  }

  /** Checks a root, and says whether this rank is it. */
  boolean isRoot(String call, int root) {
    if (!isInter || (root != Mpi.ROOT && root != Mpi.PROC_NULL)) {
      Arguments.rank(call, "root", root, peers);
    }
    return root == (isInter ? Mpi.ROOT : rank);
  }

  void requireOneGroup(String call) {
    if (isInter) {
      throw refuse(call, "is not defined on an intercommunicator");
    }
  }

  /** The world's ranks of so many of the context's. */
  Group group(String call, int from, int count) {
    try (Operation _ = begin(call, true)) {
      int[] members = context.members();
      return new Group(Arrays.copyOfRange(members, from, from + count), members[context.rank()]);
    }
  }
}
