package dev.weft.commands.check.judge;

import static dev.weft.mpi.record.RecordLayout.ANY;

import dev.weft.commands.check.record.DataSignature;
import dev.weft.commands.check.record.RankHistory;
import dev.weft.commands.check.record.RankHistory.Flow;
import dev.weft.commands.check.record.RankState;
import dev.weft.commands.check.record.RankState.Collective;
import dev.weft.commands.check.record.RankState.Membership;
import dev.weft.commands.check.record.RankState.Operation;
import dev.weft.commands.check.record.RankState.Site;
import dev.weft.commands.check.record.RankState.Traffic;
import dev.weft.commands.shared.record.RawCallSite;
import dev.weft.mpi.record.BasicType;
import dev.weft.mpi.record.CheckLayout;
import dev.weft.mpi.record.CheckLayout.Entry;
import dev.weft.mpi.record.RecordLayout.Phase;
import dev.weft.mpi.record.RecordLayout.WaitState;
import dev.weft.mpi.record.Reduction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Builds the state of a rank that has one communicator, and is in one call. */
final class Rank {
  private static final long WORLD = 7;

  private final int rank;
  private final int size;
  private final List<Operation> operations = new ArrayList<>();
  private final List<Collective> recent = new ArrayList<>();
  private final Map<Integer, Traffic> traffic = new HashMap<>();
  private final List<Flow> flows = new ArrayList<>();
  private String call = "MPI_Waitall";
  private int line = 1;
  private int flags;
  private Phase phase = Phase.RUNNING;
  private WaitState waitState = WaitState.NEEDS_ALL;

  Rank(int rank, int size) {
    this.rank = rank;
    this.size = size;
  }

  static WorldState world(Rank... ranks) {
    return world(Stream.of(ranks));
  }

  static WorldState world(Stream<Rank> ranks) {
    return new WorldState(ranks.map(Rank::state).toList());
  }

  Rank receives(int peer, int tag) {
    return has(Entry.RECEIVE | Entry.AWAITED, peer, tag);
  }

  Rank sends(int peer, int tag) {
    return hasSent(peer, tag).has(Entry.SEND | Entry.AWAITED, peer, tag);
  }

  Rank has(int entryFlags, int peer, int tag) {
    operations.add(new Operation(entryFlags, 1, WORLD, recent.size(), peer, tag));
    return this;
  }

  Rank hasSent(int peer, int tag) {
    flows.add(new Flow(Entry.SEND, WORLD, peer, tag, 1, BasicType.INT, 1, 0));
    with(peer).sent().merge(CheckLayout.Traffic.lane(WORLD, tag), 1, Integer::sum);
    return this;
  }

  Rank hasReceived(int peer, int tag) {
    flows.add(new Flow(Entry.RECEIVE, WORLD, peer, tag, 1, BasicType.INT, 1, 0));
    with(peer).received().merge(CheckLayout.Traffic.lane(WORLD, tag), 1, Integer::sum);
    return this;
  }

  Rank joins(String collective) {
    call = collective;
    recent.add(
        new Collective(
            WORLD,
            recent.size() + 1,
            1,
            ANY,
            Reduction.NONE,
            DataSignature.UNKNOWN,
            DataSignature.UNKNOWN));
    return has(Entry.COLLECTIVE | Entry.AWAITED, 0, 0);
  }

  Rank finalizes() {
    call = "MPI_Finalize";
    phase = Phase.FINALIZING;
    return waitState(WaitState.INSIDE);
  }

  Rank waitState(WaitState other) {
    waitState = other;
    return this;
  }

  Rank flag(int flag) {
    flags |= flag;
    return this;
  }

  Rank atLine(int other) {
    line = other;
    return this;
  }

  private Traffic with(int peer) {
    return traffic.computeIfAbsent(peer, _ -> new Traffic(new HashMap<>(), new HashMap<>()));
  }

  private RankState state() {
    Site site =
        new Site(
            new RawCallSite(call, "app.c", "main", 0, line, true),
            0,
            0,
            0,
            List.of(),
            new RankState.Checksums(0, 0L, 0L));
    Map<Long, Membership> world = Map.of(WORLD, new Membership(size, recent.size()));
    return new RankState(
        "node1",
        rank,
        size,
        true,
        flags,
        phase,
        waitState,
        1,
        List.of(site, site),
        operations,
        world,
        recent,
        traffic,
        new RankHistory(flows, List.of(), List.of(), List.of(), List.of(), List.of(), null));
  }
}
