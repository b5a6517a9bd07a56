package dev.weft.ranks.bench;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Op;
import dev.weft.mpi.Request;
import dev.weft.ranks.probe.Probe;
import dev.weft.ranks.record.RankLifecycle;
import dev.weft.ranks.record.RankRecord;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The ranks of a job and their hosts. Every rank must make the same calls. */
final class RankLayout {
  private static final long SHORTEST_NAP = 50_000;
  private static final long LONGEST_NAP = 2_000_000;

  /** More would leave the host nothing for MPI itself. */
  static final double USABLE_MEMORY = 0.8;

  final Communicator world;

  /** For each rank, the lowest rank on its host. */
  private final int[] hostOf;

  RankLayout(Communicator world) {
    this.world = world;
    long[] names = Probe.hostOfEachRank(world);
    Map<Long, Integer> firsts = new HashMap<>();
    hostOf = new int[names.length];
    Arrays.setAll(hostOf, rank -> firsts.computeIfAbsent(names[rank], _ -> rank));
  }

  int ranksOnMyHost() {
    return (int) Arrays.stream(hostOf).filter(host -> host == hostOf[world.rank()]).count();
  }

  Communicator onMyHost() {
    return world.split(hostOf[world.rank()], world.rank());
  }

  /** Rank 0, and the first rank of the next host or else rank 1. */
  int[] distantPair() {
    return new int[] {0, Arrays.stream(hostOf).filter(host -> host != 0).findFirst().orElse(1)};
  }

  /** An even number of ranks, in an order that puts the two halves on different hosts. */
  int[] halves() {
    int[] byHost =
        IntStream.range(0, hostOf.length)
            .boxed()
            .sorted(Comparator.comparingInt(rank -> hostOf[rank]))
            .mapToInt(Integer::intValue)
            .toArray();
    int pairs = byHost.length / 2;
    return IntStream.range(0, byHost.length)
        .filter(place -> place < pairs || place >= byHost.length - pairs)
        .map(place -> byHost[place])
        .toArray();
  }

  /**
   * Lets the members work, numbered in this order, while the other ranks sleep.
   *
   * @param members this rank's team, if it has one; other ranks may name other teams
   */
  void among(int[] members, Consumer<Communicator> work) {
    int place =
        IntStream.range(0, members.length)
            .filter(at -> members[at] == world.rank())
            .findFirst()
            .orElse(-1);
    try (Communicator team = world.split(place < 0 ? world.size() : members[0], place)) {
      if (place >= 0) {
        work.accept(team);
      }
      rest();
    }
  }

  /** A barrier that leaves the cores to those who still work, where MPI's own would spin. */
  void rest() {
    Request barrier = world.ibarrier();
    for (long nap = SHORTEST_NAP; !barrier.test(); nap = Math.min(2 * nap, LONGEST_NAP)) {
      LockSupport.parkNanos(nap);
    }
  }

  /** Whether every host has room for so many bytes a rank. If not, the step is reported skipped. */
  boolean hasRoom(BenchStep step, long bytesPerRank) {
    long needs = bytesPerRank * ranksOnMyHost();
    return allHaveRoom(
        world, step, needs > USABLE_MEMORY * HostStatistics.HERE.freeMemory() ? needs : 0);
  }

  /** As {@link #hasRoom}, from the bytes that this rank's host cannot give, or 0. */
  static boolean allHaveRoom(Communicator world, BenchStep step, long unmetHere) {
    long unmet = world.allreduce(unmetHere, Op.MAX);
    if (unmet > 0 && world.rank() == 0) {
      RankRecord.of(BenchRanks.SKIPPED).with("step", step).with("needs", unmet).print();
    }
    return unmet == 0;
  }

  /** Whether all of the team found their data intact. Each rank that did not says so. */
  boolean allIntact(Communicator team, BenchStep step, boolean intact) {
    if (!intact) {
      RankLifecycle.record(BenchRanks.CORRUPT, world).with("step", step).print();
    }
    return team.allreduce(intact ? 0 : 1, Op.MAX) == 0;
  }

  /** Prints the record once for the whole job. */
  void report(RankRecord record) {
    if (world.rank() == 0) {
      record.print();
    }
  }
}
