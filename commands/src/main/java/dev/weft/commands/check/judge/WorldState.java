package dev.weft.commands.check.judge;

import dev.weft.commands.check.record.RankState;
import dev.weft.mpi.record.RecordLayout.Header;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The states of a job's ranks, as far as they are known. */
public final class WorldState {
  private final List<RankState> ranks;
  private final Map<Integer, RankState> byRank = new HashMap<>();
  private final Map<Long, BitSet> members = new HashMap<>();
  private @Nullable MessageStreams streams;

  public WorldState(List<RankState> states) {
    ranks = states.stream().sorted(Comparator.comparingInt(RankState::rank)).toList();
    for (RankState state : ranks) {
      byRank.put(state.rank(), state);
      for (long comm : state.communicators().keySet()) {
        members.computeIfAbsent(comm, _ -> new BitSet()).set(state.rank());
      }
    }
  }

  public List<RankState> ranks() {
    return ranks;
  }

  /** Whether it is one job, and every rank is here. */
  public boolean isWhole() {
    return !ranks.isEmpty() && isOneJob() && ranks.size() == size();
  }

  int size() {
    return ranks.stream().mapToInt(RankState::size).max().orElse(0);
  }

  /** A script may start several, and Java and C name their collectives differently. */
  boolean isOneJob() {
    return byRank.size() == ranks.size()
        && ranks.stream().map(one -> List.of(one.size(), one.has(Header.JAVA))).distinct().count()
            <= 1;
  }

  Optional<RankState> rank(int rank) {
    return Optional.ofNullable(byRank.get(rank));
  }

  BitSet where(Predicate<RankState> test) {
    BitSet found = new BitSet();
    ranks.stream().filter(test).forEach(one -> found.set(one.rank()));
    return found;
  }

  /** Those for which {@code test} does not hold, or of which nothing is known. */
  BitSet allBut(Predicate<RankState> test) {
    BitSet others = where(test);
    others.flip(0, size());
    return others;
  }

  /** Those of the known ranks that hold this communicator. Do not change the set. */
  BitSet members(long comm) {
    return members.getOrDefault(comm, new BitSet());
  }

  MessageStreams streams() {
    if (streams == null) {
      streams = new MessageStreams(ranks);
    }
    return streams;
  }

  /** With these states in place of the ones here. */
  WorldState with(List<RankState> others) {
    Map<Integer, RankState> all = new HashMap<>(byRank);
    others.forEach(state -> all.put(state.rank(), state));
    return new WorldState(List.copyOf(all.values()));
  }

  List<String> hosts(BitSet some) {
    return ranks.stream().filter(one -> some.get(one.rank())).map(RankState::host).toList();
  }
}
