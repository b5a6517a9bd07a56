package dev.weft.commands.check.judge;

import dev.weft.commands.check.judge.MessageStreams.Envelope;
import dev.weft.commands.check.record.RankHistory.Event;
import dev.weft.commands.check.record.RankState;
import dev.weft.mpi.record.CheckLayout.Entry;
import dev.weft.mpi.record.RecordLayout.Header;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Which send went to which receive, among the last that the logs hold. Where all messages of an
 * envelope have arrived, its last send went to its last receive, and so on backwards.
 */
final class MessageMatching {
  record Call(RankState rank, Event event) {}

  record Pair(Call send, Call receive) {}

  private final Map<Envelope, List<Call>> sends = new LinkedHashMap<>();
  private final List<Pair> pairs = new ArrayList<>();

  MessageMatching(WorldState world) {
    Map<Envelope, List<Call>> receives = new LinkedHashMap<>();
    for (RankState rank : world.ranks()) {
      for (Event event : isOrdered(rank) ? rank.history().log() : List.<Event>of()) {
        if (event.kind() == Entry.SEND || event.received()) {
          Envelope key =
              MessageStreams.envelope(rank, event.kind(), event.comm(), event.peer(), event.tag());
          (event.kind() == Entry.SEND ? sends : receives)
              .computeIfAbsent(key, _ -> new ArrayList<>())
              .add(new Call(rank, event));
        }
      }
    }
    receives.forEach((key, taken) -> pair(world, key, sent(key), taken));
  }

  static boolean isOrdered(RankState rank) {
    return !rank.has(Header.UNORDERED | Header.UNCOUNTED | Header.OVERFLOWED);
  }

  List<Pair> pairs() {
    return pairs;
  }

  /** The oldest first. */
  List<Call> sent(Envelope key) {
    return sends.getOrDefault(key, List.of());
  }

  private void pair(WorldState world, Envelope key, List<Call> sent, List<Call> taken) {
    if (sent.isEmpty()) {
      return;
    }
    RankState sender = sent.getFirst().rank();
    RankState receiver = taken.getFirst().rank();
    if (sender.reachedFinalize()
        && receiver.reachedFinalize()
        && world.streams().underWay(sender, receiver, key.comm(), key.tag()) == 0) {
      for (int back = Math.min(sent.size(), taken.size()); back > 0; back--) {
        pairs.add(new Pair(sent.get(sent.size() - back), taken.get(taken.size() - back)));
      }
    }
  }
}
