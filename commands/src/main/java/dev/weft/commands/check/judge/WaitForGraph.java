package dev.weft.commands.check.judge;

import static dev.weft.mpi.record.RecordLayout.ANY;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.weft.commands.check.judge.Dependency.Deed;
import dev.weft.commands.check.record.RankState;
import dev.weft.commands.check.record.RankState.Membership;
import dev.weft.commands.check.record.RankState.Operation;
import dev.weft.mpi.record.CheckLayout.Entry;
import dev.weft.mpi.record.RecordLayout.Phase;
import dev.weft.mpi.record.RecordLayout.WaitState;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Whom each rank waits for. Wherever a record leaves doubt, a need does not count as unmet. */
final class WaitForGraph {
  /** The collectives that no rank can leave before all have entered. */
  private static final Pattern OF_ALL =
      Pattern.compile("(?i)(MPI_)?i?(barrier|allreduce|allgather|alltoall)");

  private record Envelope(long comm, int peer, int tag) {}

  private record Meeting(long comm, int turn, Optional<CollectiveMismatches.Act> act) {}

  private final WorldState world;
  private final BitSet notFinalizing;
  private final Map<Meeting, BitSet> absent = new HashMap<>();
  private final Map<Integer, List<Dependency>> byRank = new HashMap<>();

  WaitForGraph(WorldState world) {
    this.world = world;
    notFinalizing = world.allBut(RankState::reachedFinalize);
  }

  List<Dependency> of(RankState rank) {
    return byRank.computeIfAbsent(rank.rank(), _ -> find(rank));
  }

  /** Those that are known to be unmet, if any are. */
  List<Dependency> pressing(RankState rank) {
    List<Dependency> unmet = of(rank).stream().filter(Dependency::unmet).toList();
    return unmet.isEmpty() ? of(rank) : unmet;
  }

  BitSet awaitedBy(RankState rank) {
    BitSet peers = new BitSet();
    pressing(rank).forEach(need -> peers.or(need.peers()));
    return peers;
  }

  private List<Dependency> find(RankState rank) {
    if (rank.phase() == Phase.FINALIZING) {
      return List.of(new Dependency(Deed.FINALIZE, notFinalizing, ANY, true, true));
    }
    int wanted =
        rank.waitState() == WaitState.POLLING ? Entry.AWAITED | Entry.POLLED : Entry.AWAITED;
    List<Operation> awaited = rank.operations().stream().filter(one -> one.has(wanted)).toList();
    Map<Envelope, Long> alike =
        awaited.stream()
            .filter(one -> one.has(Entry.RECEIVE) && !one.has(Entry.UNSURE))
            .collect(groupingBy(WaitForGraph::envelope, counting()));
    boolean all = rank.waitState() == WaitState.NEEDS_ALL;
    return awaited.stream()
        .distinct()
        .map(one -> need(rank, one, all ? alike.getOrDefault(envelope(one), 1L) : 1))
        .toList();
  }

  private static Envelope envelope(Operation one) {
    return new Envelope(one.comm(), one.peer(), one.tag());
  }

  /**
   * Finds the need of one operation.
   *
   * @param wanted how many messages of its envelope the call needs
   */
  private Dependency need(RankState rank, Operation operation, long wanted) {
    if (operation.comm() == 0 || operation.has(Entry.UNSURE)) {
      return new Dependency(Deed.JOIN, new BitSet(), ANY, false, false);
    }
    if (operation.has(Entry.COLLECTIVE)) {
      return collective(rank, operation);
    }
    return operation.has(Entry.SEND) ? send(rank, operation) : receive(rank, operation, wanted);
  }

  private Dependency send(RankState rank, Operation send) {
    boolean unmet =
        world
            .rank(send.peer())
            .filter(peer -> isUnreceived(send, rank, peer))
            .filter(peer -> peer.operations().stream().noneMatch(one -> takes(one, rank, send)))
            .isPresent();
    return new Dependency(Deed.RECEIVE, only(send.peer()), send.tag(), unmet, true);
  }

  /** A count that has wrapped to a great one means that more were received than sent. */
  private boolean isUnreceived(Operation send, RankState sender, RankState receiver) {
    long open = world.streams().underWay(sender, receiver, send.comm(), send.tag());
    return open > 0 && open <= Short.MAX_VALUE;
  }

  private static boolean takes(Operation receive, RankState sender, Operation send) {
    return receive.has(Entry.RECEIVE)
        && receive.comm() == send.comm()
        && (receive.peer() == ANY || receive.peer() == sender.rank())
        && (receive.tag() == ANY || receive.tag() == send.tag());
  }

  private Dependency receive(RankState rank, Operation receive, long wanted) {
    boolean anyone = receive.peer() == ANY;
    BitSet senders = anyone ? world.members(receive.comm()) : only(receive.peer());
    boolean known =
        anyone ? knowsAll(rank, receive.comm()) : world.rank(receive.peer()).isPresent();
    long underWay =
        senders.stream()
            .mapToObj(world::rank)
            .flatMap(Optional::stream)
            .mapToLong(peer -> world.streams().underWay(peer, rank, receive.comm(), receive.tag()))
            .sum();
    return new Dependency(Deed.SEND, senders, receive.tag(), known && underWay < wanted, !anyone);
  }

  private Dependency collective(RankState rank, Operation call) {
    Meeting meeting =
        new Meeting(
            call.comm(), call.turn(), CollectiveMismatches.act(rank, call.comm(), call.turn()));
    BitSet peers = absent.computeIfAbsent(meeting, _ -> world.where(one -> misses(one, meeting)));
    // Another collective may be waiting for a rank that computes, and need none of the stuck ones.
    boolean each = OF_ALL.matcher(rank.place(call.site()).call()).matches();
    boolean unmet = !peers.isEmpty() && (each || knowsAll(rank, call.comm()));
    return new Dependency(Deed.JOIN, peers, ANY, unmet, each);
  }

  /** It has not come that far, or has made another call in its place. */
  private static boolean misses(RankState rank, Meeting meeting) {
    Membership membership = rank.communicators().get(meeting.comm());
    if (membership == null) {
      return false;
    }
    Optional<CollectiveMismatches.Act> own =
        CollectiveMismatches.act(rank, meeting.comm(), meeting.turn());
    return membership.turn() - meeting.turn() < 0
        || (own.isPresent() && meeting.act().isPresent() && !own.equals(meeting.act()));
  }

  private boolean knowsAll(RankState rank, long comm) {
    Membership own = rank.communicators().get(comm);
    return own != null && world.members(comm).cardinality() == own.size();
  }

  private static BitSet only(int rank) {
    BitSet one = new BitSet();
    one.set(rank);
    return one;
  }
}
