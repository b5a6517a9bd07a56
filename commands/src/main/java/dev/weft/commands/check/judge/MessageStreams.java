package dev.weft.commands.check.judge;

import static dev.weft.mpi.record.RecordLayout.ANY;

import dev.weft.commands.check.record.RankHistory.Flow;
import dev.weft.commands.check.record.RankState;
import dev.weft.mpi.record.CheckLayout.Entry;
import dev.weft.mpi.record.CheckLayout.Traffic;
import dev.weft.mpi.record.RecordLayout.Header;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The job's messages by their envelope. Within one envelope, MPI keeps their order. */
final class MessageStreams {
  record Envelope(long comm, int from, int to, int tag) {
    /** Whether a receive of the destination could take such a message. */
    boolean fits(long itsComm, int source, int itsTag) {
      return itsComm == comm
          && (source == ANY || source == from)
          && (itsTag == ANY || itsTag == tag);
    }
  }

  record Stream(List<Flow> sent, List<Flow> received) {}

  private final Map<Envelope, Stream> all = new LinkedHashMap<>();

  /** Sent less received; under the tag {@code ANY}, that of all tags. */
  private final Map<Envelope, Long> balance = new HashMap<>();

  private final Map<Integer, List<Flow>> doubts = new HashMap<>();

  MessageStreams(List<RankState> ranks) {
    for (RankState rank : ranks) {
      for (Flow flow : rank.history().flows()) {
        if ((flow.kind() & Entry.UNSURE) != 0) {
          doubts.computeIfAbsent(rank.rank(), _ -> new ArrayList<>()).add(flow);
          continue;
        }
        boolean sends = flow.kind() == Entry.SEND;
        Envelope key = envelope(rank, flow.kind(), flow.comm(), flow.peer(), flow.tag());
        Stream stream =
            all.computeIfAbsent(key, _ -> new Stream(new ArrayList<>(), new ArrayList<>()));
        (sends ? stream.sent() : stream.received()).add(flow);
        long messages = sends ? flow.messages() : -flow.messages();
        balance.merge(key, messages, Long::sum);
        balance.merge(new Envelope(key.comm(), key.from(), key.to(), ANY), messages, Long::sum);
      }
    }
  }

  static Envelope envelope(RankState rank, int kind, long comm, int peer, int tag) {
    return kind == Entry.SEND
        ? new Envelope(comm, rank.rank(), peer, tag)
        : new Envelope(comm, peer, rank.rank(), tag);
  }

  Map<Envelope, Stream> all() {
    return all;
  }

  static boolean isExact(RankState sender, RankState receiver) {
    return !sender.has(Header.FLOWS_FULL) && !receiver.has(Header.FLOWS_FULL);
  }

  /**
   * How many messages were sent and not received. Where a table of flows is full, the figure may
   * include those of other tags and communicators.
   */
  long underWay(RankState sender, RankState receiver, long comm, int tag) {
    if (isExact(sender, receiver)) {
      long open = balance.getOrDefault(new Envelope(comm, sender.rank(), receiver.rank(), tag), 0L);
      // More received than sent: the counts are not whole, so anything may be under way.
      return open < 0 ? Integer.MAX_VALUE : open;
    }
    return tag == ANY
        ? underWay(sender, receiver)
        : inLane(sender, receiver, Traffic.lane(comm, tag));
  }

  /** With any tag, on any communicator. */
  static long underWay(RankState sender, RankState receiver) {
    return IntStream.range(0, Traffic.LANES)
        .mapToLong(lane -> inLane(sender, receiver, lane))
        .sum();
  }

  /** Whether a cancelled, freed or failed call may have moved or withdrawn such a message. */
  boolean isInDoubt(Envelope key) {
    return doubts.getOrDefault(key.to(), List.of()).stream()
            .anyMatch(
                one ->
                    (one.kind() & Entry.RECEIVE) != 0
                        && key.fits(one.comm(), one.peer(), one.tag()))
        || doubts.getOrDefault(key.from(), List.of()).stream()
            .anyMatch(
                one ->
                    (one.kind() & Entry.SEND) != 0
                        && key.equals(new Envelope(one.comm(), key.from(), one.peer(), one.tag())));
  }

  private static int inLane(RankState sender, RankState receiver, int lane) {
    RankState.Traffic out = sender.traffic().get(receiver.rank());
    RankState.Traffic in = receiver.traffic().get(sender.rank());
    int sent = out == null ? 0 : out.sent().getOrDefault(lane, 0);
    int received = in == null ? 0 : in.received().getOrDefault(lane, 0);
    return (sent - received) & 0xffff;
  }
}
