package dev.weft.mpi;

import static dev.weft.mpi.Arguments.refuse;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An ordered set of the job's processes. It is a plain value, which needs no freeing: two groups
 * are equal if they have the same processes in the same order.
 *
 * @see Communicator#group
 */
public final class Group {
  /** The group of no process. */
  public static final Group EMPTY = new Group(new int[0], Mpi.UNDEFINED);

  /** Each process, by its rank in the world. */
  private final int[] members;

  /** This process, likewise, unless no group of it has gone into this one. */
  private final int own;

  private final Map<Integer, Integer> ranks = new HashMap<>();

  Group(int[] members, int own) {
    this.members = members;
    this.own = own;
    for (int rank = 0; rank < members.length; rank++) {
      ranks.put(members[rank], rank);
    }
  }

  /** The number of processes. */
  public int size() {
    return members.length;
  }

  /** Whether it has no process. */
  public boolean isEmpty() {
    return members.length == 0;
  }

  /** This process's rank in it, or {@link Mpi#UNDEFINED}. */
  public int rank() {
    return ranks.getOrDefault(own, Mpi.UNDEFINED);
  }

  /** The rank in {@code other} of each of these ranks, or {@link Mpi#UNDEFINED}. */
  public int[] translateRanks(Group other, int... ranks) {
    return Arrays.stream(ranks)
        .map(
            rank ->
                rank == Mpi.PROC_NULL
                    ? rank
                    : other.ranks.getOrDefault(member("translateRanks", rank), Mpi.UNDEFINED))
        .toArray();
  }

  /** The group of these ranks, in this order. */
  public Group include(int... ranks) {
    return select("include", ranks);
  }

  /** The group of all but these ranks. */
  public Group exclude(int... ranks) {
    return difference(select("exclude", ranks));
  }

  /** These processes, and then those that only {@code other} has. */
  public Group union(Group other) {
    return new Group(
        IntStream.concat(Arrays.stream(members), Arrays.stream(other.members)).distinct().toArray(),
        Math.max(own, other.own));
  }

  /** Those of these processes that {@code other} has too. */
  public Group intersection(Group other) {
    return new Group(Arrays.stream(members).filter(other.ranks::containsKey).toArray(), own);
  }

  /** Those of these processes that {@code other} lacks. */
  public Group difference(Group other) {
    return new Group(
        Arrays.stream(members).filter(member -> !other.ranks.containsKey(member)).toArray(), own);
  }

  /** Whether {@code other} has the same processes, in any order. */
  public boolean isSimilarTo(Group other) {
    return ranks.keySet().equals(other.ranks.keySet());
  }

  /** The rank in {@code whole} of each of these processes. */
  int[] ranksIn(String call, Group whole) {
    if (!difference(whole).isEmpty()) {
      throw refuse(call, "the group has a process that is not a rank of the communicator");
    }
    return translateRanks(whole, IntStream.range(0, size()).toArray());
  }

  private Group select(String call, int[] chosen) {
    Group group = new Group(Arrays.stream(chosen).map(rank -> member(call, rank)).toArray(), own);
    if (group.ranks.size() < group.size()) {
      throw refuse(call, "ranks=%s names a rank twice", Arrays.toString(chosen));
    }
    return group;
  }

  private int member(String call, int rank) {
    Arguments.rank(call, "rank", rank, members.length);
    return members[rank];
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Group group && Arrays.equals(members, group.members);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(members);
  }

  @Override
  public String toString() {
    return "Group" + Arrays.toString(members);
  }
}
