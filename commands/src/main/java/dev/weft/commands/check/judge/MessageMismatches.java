package dev.weft.commands.check.judge;

import dev.weft.commands.check.judge.FaultTally.Side;
import dev.weft.commands.check.judge.MessageMatching.Call;
import dev.weft.commands.check.judge.MessageMatching.Pair;
import dev.weft.commands.check.judge.MessageStreams.Envelope;
import dev.weft.commands.check.judge.MessageStreams.Stream;
import dev.weft.commands.check.record.DataSignature;
import dev.weft.commands.check.record.RankHistory.Event;
import dev.weft.commands.check.record.RankHistory.Flow;
import dev.weft.commands.check.record.RankState;
import dev.weft.commands.check.record.RankState.Operation;
import dev.weft.diagnose.report.Wording;
import dev.weft.mpi.record.BasicType;
import dev.weft.mpi.record.CheckLayout.Entry;
import dev.weft.mpi.record.RecordLayout.Header;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Compares what was sent with what was received. */
record MessageMismatches(WorldState world, MessageMatching matching, FaultTally tally) {
  private static final String MISMATCH = "check-type-mismatch";

  void find() {
    Set<Envelope> blamed = new HashSet<>();
    for (Pair pair : matching.pairs()) {
      Event send = pair.send().event();
      if (send.payload().clashesWith(pair.receive().event().payload())) {
        blame(MISMATCH, pair.send(), pair.receive());
        blamed.add(new Envelope(send.comm(), pair.send().rank().rank(), send.peer(), send.tag()));
      }
    }
    Map<Integer, List<Envelope>> unreceived = new HashMap<>();
    for (Map.Entry<Envelope, Stream> one : world.streams().all().entrySet()) {
      Envelope key = one.getKey();
      RankState sender =
          world.rank(key.from()).filter(MessageMismatches::hasAllCounts).orElse(null);
      RankState receiver =
          world.rank(key.to()).filter(MessageMismatches::hasAllCounts).orElse(null);
      if (sender == null || receiver == null) {
        continue;
      }
      if (!blamed.contains(key)) {
        compareTypes(key, one.getValue(), sender, receiver);
      }
      if (open(one.getValue()) > 0 && !world.streams().isInDoubt(key)) {
        unreceived.computeIfAbsent(key.to(), _ -> new ArrayList<>()).add(key);
        findLost(key, one.getValue(), sender, receiver);
      }
    }
    unreceived.forEach((to, keys) -> world.rank(to).ifPresent(rank -> findTruncated(rank, keys)));
  }

  private static boolean hasAllCounts(RankState rank) {
    return (!rank.alive() || rank.reachedFinalize())
        && !rank.has(Header.FLOWS_FULL | Header.UNCOUNTED | Header.OVERFLOWED);
  }

  private static long open(Stream stream) {
    return count(stream.sent(), _ -> true) - count(stream.received(), _ -> true);
  }

  private static long count(List<Flow> flows, Predicate<Flow> test) {
    return flows.stream().filter(test).mapToLong(Flow::messages).sum();
  }

  private static Predicate<Flow> like(Flow flow) {
    return other -> other.basic().representation() == flow.basic().representation();
  }

  /** Over the whole run, in no order: more were received as some type than could have had it. */
  private void compareTypes(Envelope key, Stream stream, RankState sender, RankState receiver) {
    Predicate<Flow> untyped = flow -> !flow.basic().isTyped();
    for (Flow taken : stream.received().stream().filter(untyped.negate()).toList()) {
      long excess =
          count(stream.received(), like(taken)) - count(stream.sent(), like(taken).or(untyped));
      Optional<Flow> culprit =
          stream.sent().stream()
              .filter(untyped.negate())
              .filter(
                  sent ->
                      excess > 0
                          ? count(stream.sent(), like(sent)) > count(stream.received(), like(sent))
                          : like(taken).test(sent) && hashesDiffer(stream))
              .findFirst();
      if (culprit.isPresent() && (excess > 0 || taken.basic() == BasicType.MIXED)) {
        tally.add(
            MISMATCH,
            Math.clamp(excess, 1, Math.max(1, taken.messages())),
            new Side(receiver, taken.site(), "receives " + name(taken.basic())),
            new Side(
                sender,
                culprit.get().site(),
                "sends " + name(culprit.get().basic()) + tag(key.tag())));
      }
    }
  }

  private static boolean hashesDiffer(Stream stream) {
    Predicate<Flow> untyped = flow -> !flow.basic().isTyped();
    return open(stream) == 0
        && count(stream.sent(), untyped) + count(stream.received(), untyped) == 0
        && stream.sent().stream().mapToLong(Flow::checksum).sum()
            != stream.received().stream().mapToLong(Flow::checksum).sum();
  }

  private static String name(BasicType basic) {
    return basic == BasicType.MIXED ? "a mix of types" : basic.inMpi();
  }

  private static String tag(int tag) {
    return " (tag " + tag + ")";
  }

  private void findLost(Envelope key, Stream stream, RankState sender, RankState receiver) {
    if (!sender.reachedFinalize()
        || !receiver.reachedFinalize()
        || !takers(receiver, key).isEmpty()
        || stream.sent().isEmpty()) {
      return;
    }
    // Those that are left are the last.
    List<Call> logged = matching.sent(key);
    int site = logged.isEmpty() ? stream.sent().getLast().site() : logged.getLast().event().site();
    String lost = Wording.count(open(stream), "message");
    tally.add(
        "check-message-lost",
        open(stream),
        new Side(sender, site, "sends to rank " + key.to() + tag(key.tag())),
        new Side(receiver, receiver.site(), "leaves " + lost + " of those unreceived"));
  }

  private static List<Operation> takers(RankState rank, Envelope key) {
    return rank.operations().stream()
        .filter(one -> one.has(Entry.RECEIVE) && key.fits(one.comm(), one.peer(), one.tag()))
        .toList();
  }

  /** MPI ends a rank in the receive that is too short, so that receive is never counted. */
  private void findTruncated(RankState rank, List<Envelope> unreceived) {
    if (rank.reachedFinalize() || !MessageMatching.isOrdered(rank)) {
      return;
    }
    for (Event event : rank.history().log()) {
      if (event.kind() != Entry.RECEIVE || event.received() || !event.payload().hasSize()) {
        continue;
      }
      List<Envelope> fitting =
          unreceived.stream()
              .filter(key -> key.fits(event.comm(), event.peer(), event.tag()))
              .limit(2)
              .toList();
      if (fitting.size() == 1 && isNextTaker(rank, event, fitting.getFirst())) {
        oldestUnreceived(fitting.getFirst())
            .filter(send -> send.event().payload().bytes() > event.payload().bytes())
            .ifPresent(send -> blame("check-message-truncated", send, new Call(rank, event)));
      }
    }
  }

  /** It is the only pending receive for that envelope, and none that was posted later has ended. */
  private static boolean isNextTaker(RankState rank, Event event, Envelope key) {
    List<Operation> takers = takers(rank, key);
    return takers.size() == 1
        && takers.getFirst().has(Entry.AWAITED)
        && rank.history().log().stream()
            .filter(one -> one.number() > event.number() && one.kind() == Entry.RECEIVE)
            .noneMatch(one -> key.fits(one.comm(), one.peer(), one.tag()));
  }

  private Optional<Call> oldestUnreceived(Envelope key) {
    List<Call> sent = matching.sent(key);
    return Optional.ofNullable(world.streams().all().get(key))
        .map(stream -> sent.size() - open(stream))
        .filter(index -> index >= 0)
        .map(index -> sent.get(index.intValue()));
  }

  private void blame(String rule, Call send, Call receive) {
    DataSignature room = receive.event().payload();
    tally.add(
        rule,
        1,
        new Side(receive.rank(), receive.event().site(), "receives " + room),
        new Side(
            send.rank(),
            send.event().site(),
            "sends " + send.event().payload() + tag(send.event().tag())));
  }
}
