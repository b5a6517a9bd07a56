package dev.weft.commands.check.judge;

import dev.weft.commands.check.record.RankState;
import dev.weft.mpi.record.RecordLayout.Header;
import dev.weft.mpi.record.RecordLayout.Phase;
import dev.weft.mpi.record.RecordLayout.WaitState;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Ranks that can never leave their calls, whatever the others do.
 *
 * @param stuck they, and the ranks that have ended
 */
public record Deadlock(List<RankState> stuck) {
  /** Supposes that all ranks at rest are stuck, and lets go of each that another could release. */
  public static Optional<Deadlock> in(WorldState world) {
    if (!world.isOneJob() || !world.where(rank -> rank.phase() == Phase.ABORTED).isEmpty()) {
      return Optional.empty();
    }
    WaitForGraph needs = new WaitForGraph(world);
    BitSet stuck = world.where(rank -> !rank.has(Header.UNPREDICTABLE | Header.OVERFLOWED));
    thin(world, stuck, rank -> hasEnded(rank) || isHeld(rank, needs.of(rank), stuck));
    List<RankState> states = world.ranks().stream().filter(one -> stuck.get(one.rank())).toList();
    return states.stream().allMatch(Deadlock::hasEnded)
        ? Optional.empty()
        : Optional.of(new Deadlock(states));
  }

  /** Whether the ranks of an earlier one are still where they were. */
  public boolean includes(Deadlock earlier) {
    WorldState now = new WorldState(stuck);
    return earlier.stuck.stream()
        .filter(Deadlock::waits)
        .allMatch(state -> now.rank(state.rank()).equals(Optional.of(state)));
  }

  static boolean waits(RankState rank) {
    return !hasEnded(rank);
  }

  /** Takes ranks out of the set until all in it may stay. Each way in turn, for long chains. */
  static void thin(WorldState world, BitSet set, Predicate<RankState> mayStay) {
    List<RankState> order = world.ranks();
    for (int before = -1; before != set.cardinality(); order = order.reversed()) {
      before = set.cardinality();
      for (RankState rank : order) {
        if (set.get(rank.rank()) && !mayStay.test(rank)) {
          set.clear(rank.rank());
        }
      }
    }
  }

  private static boolean hasEnded(RankState rank) {
    return !rank.alive() || rank.reachedFinalize();
  }

  /**
   * A send or a collective that looks unmet may be long complete, since MPI buffers. So those prove
   * something only if the call waits for nothing else.
   */
  private static boolean isHeld(RankState rank, List<Dependency> needs, BitSet stuck) {
    boolean all = rank.waitState() == WaitState.NEEDS_ALL;
    if (needs.isEmpty() || !(all || rank.waitState() == WaitState.NEEDS_ANY)) {
      return false;
    }
    return needs.stream().allMatch(need -> need.isHopeless(stuck))
        || (all
            && needs.stream()
                .anyMatch(n -> n.deed() == Dependency.Deed.SEND && n.isHopeless(stuck)));
  }
}
