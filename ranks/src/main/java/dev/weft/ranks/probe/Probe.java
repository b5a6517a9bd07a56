package dev.weft.ranks.probe;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.ranks.record.RankLifecycle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Exchanges data between the most distant ranks: one rank of each host with one of the next host,
 * or two ranks where there is one host.
 */
public final class Probe {
  /**
   * The record of one side of an exchange: {@code peer}, {@code latency} in microseconds, {@code
   * bandwidth} in MB/s, {@code waited}, {@code intact}, and the fields of its traffic.
   */
  public static final String EXCHANGE = "exchange";

  /** The argument that makes the ranks only report that they have joined. */
  public static final String ROLL_CALL = "roll-call";

  private Probe() {}

  /** Two ranks, of which the first leads. */
  record Pair(int leader, int follower) {}

  public static void main(String[] arguments) {
    RankLifecycle.run(List.of(arguments).contains(ROLL_CALL) ? _ -> {} : Probe::exchange);
  }

  /** Every rank must call it. Those that take no part return at once. */
  public static void exchange(Communicator world) {
    for (Pair pair : pairs(hostOfEachRank(world))) {
      if (world.rank() == pair.leader || world.rank() == pair.follower) {
        new PingPong(world, pair).measure().print();
      }
    }
  }

  /** A number for each rank, which is the same for the ranks of one host. */
  public static long[] hostOfEachRank(Communicator world) {
    // Unlike hashCode, a large multiplier keeps names such as r1n40 and r2n09 apart.
    long[] mine = {
      Mpi.processorName().chars().asLongStream().reduce(0, (hash, c) -> hash * 1_000_003 + c)
    };
    long[] all = new long[world.size()];
    world.allgather(MpiBuffer.of(mine), MpiBuffer.of(all));
    return all;
  }

  /** Pairs run at the same time, except that an odd host out waits for the one before it. */
  static List<Pair> pairs(long[] hostOfRank) {
    Set<Long> seen = new HashSet<>();
    int[] firsts =
        IntStream.range(0, hostOfRank.length).filter(r -> seen.add(hostOfRank[r])).toArray();
    if (firsts.length == 1) {
      return hostOfRank.length > 1 ? List.of(new Pair(0, 1)) : List.of();
    }
    List<Pair> pairs = new ArrayList<>();
    for (int i = 0; i < firsts.length; i += 2) {
      int leader = Math.min(i, firsts.length - 2);
      pairs.add(new Pair(firsts[leader], firsts[leader + 1]));
    }
    return pairs;
  }
}
