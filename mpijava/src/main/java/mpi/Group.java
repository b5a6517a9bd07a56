package mpi;

import dev.weft.mpi.Mpi;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An ordered set of the job's processes. */
public final class Group implements Freeable {
  private dev.weft.mpi.@Nullable Group members;

  Group(dev.weft.mpi.@Nullable Group members) {
    this.members = members;
  }

  dev.weft.mpi.Group live() {
    if (members == null) {
      throw new MPIException(MPI.ERR_GROUP, "the group is null or freed");
    }
    return members;
  }

  public int getSize() {
    return live().size();
  }

  public int getRank() {
    return fromLibrary(live().rank());
  }

  private static int fromLibrary(int rank) {
    return rank == Mpi.UNDEFINED ? MPI.UNDEFINED : rank;
  }

  @Override
  public void free() {
    members = equals(MPI.GROUP_EMPTY) ? members : null;
  }

  public boolean isNull() {
    return members == null;
  }

  public static int[] translateRanks(Group group1, int[] ranks1, Group group2) {
    int[] ranks =
        MPIException.translating(() -> group1.live().translateRanks(group2.live(), ranks1));
    return Arrays.stream(ranks).map(Group::fromLibrary).toArray();
  }

  public static int compare(Group group1, Group group2) {
    return group1.live().equals(group2.live())
        ? MPI.IDENT
        : group1.live().isSimilarTo(group2.live()) ? MPI.SIMILAR : MPI.UNEQUAL;
  }

  public static Group union(Group group1, Group group2) {
    return new Group(group1.live().union(group2.live()));
  }

  public static Group intersection(Group group1, Group group2) {
    return new Group(group1.live().intersection(group2.live()));
  }

  public static Group difference(Group group1, Group group2) {
    return new Group(group1.live().difference(group2.live()));
  }

  public Group incl(int[] ranks) {
    return new Group(MPIException.translating(() -> live().include(ranks)));
  }

  public Group excl(int[] ranks) {
    return new Group(MPIException.translating(() -> live().exclude(ranks)));
  }

  /** Each range is a first rank, a last one and a stride. */
  public Group rangeIncl(int[][] ranges) {
    return incl(ranksOf(ranges));
  }

  public Group rangeExcl(int[][] ranges) {
    return excl(ranksOf(ranges));
  }

  private int[] ranksOf(int[][] ranges) {
    IntStream.Builder ranks = IntStream.builder();
    for (int[] range : ranges) {
      if (range[2] == 0) {
        throw new MPIException(
            MPI.ERR_ARG, "the range " + Arrays.toString(range) + " has a stride of 0");
      }
      // One more than the group has is enough to be refused.
      long steps = Math.min(Math.floorDiv((long) range[1] - range[0], range[2]), getSize());
      for (int step = 0; step <= steps; step++) {
        ranks.add(range[0] + step * range[2]);
      }
    }
    return ranks.build().toArray();
  }

  public int Size() {
    return getSize();
  }

  public int Rank() {
    return getRank();
  }

  public void Free() {
    free();
  }

  public static int[] Translate_ranks(Group group1, int[] ranks1, Group group2) {
    return translateRanks(group1, ranks1, group2);
  }

  public static int Compare(Group group1, Group group2) {
    return compare(group1, group2);
  }

  public static Group Union(Group group1, Group group2) {
    return union(group1, group2);
  }

  public static Group Intersection(Group group1, Group group2) {
    return intersection(group1, group2);
  }

  public static Group Difference(Group group1, Group group2) {
    return difference(group1, group2);
  }

  public Group Incl(int[] ranks) {
    return incl(ranks);
  }

  public Group Excl(int[] ranks) {
    return excl(ranks);
  }

  public Group Range_incl(int[][] ranges) {
    return rangeIncl(ranges);
  }

  public Group Range_excl(int[][] ranges) {
    return rangeExcl(ranges);
  }
}
