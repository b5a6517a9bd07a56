package dev.weft.ranks.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Pairs of hosts, in rounds in which no host is in two pairs. */
public final class PairRounds {
  /** Up to so many hosts, every pair is measured. */
  public static final int MOST_HOSTS_IN_FULL = 32;

  /** Of more hosts, each meets about so many others. */
  public static final int SAMPLED_ROUNDS = 16;

  private PairRounds() {}

  /** By their ranks, the lower first. */
  public record Pair(int one, int other) {
    boolean has(int rank) {
      return rank == one || rank == other;
    }
  }

  /** As in a tournament: one seat stays, the others move round, and an odd host out rests. */
  public static List<List<Pair>> of(int hosts) {
    int turning = hosts - 1 + hosts % 2;
    int rounds = hosts > MOST_HOSTS_IN_FULL ? SAMPLED_ROUNDS : turning;
    return IntStream.range(0, rounds)
        .mapToObj(round -> round(round * turning / rounds, turning, hosts))
        .toList();
  }

  private static List<Pair> round(int turn, int turning, int hosts) {
    List<Pair> pairs = new ArrayList<>();
    if (turning < hosts) {
      pairs.add(new Pair(turn, turning));
    }
    for (int seat = 1; seat <= turning / 2; seat++) {
      int one = (turn + seat) % turning;
      int other = Math.floorMod(turn - seat, turning);
      pairs.add(new Pair(Math.min(one, other), Math.max(one, other)));
    }
    return pairs;
  }
}
