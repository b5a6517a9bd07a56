package dev.weft.commands.check.judge;

import dev.weft.commands.check.judge.MessageMatching.Call;
import dev.weft.commands.check.judge.MessageMatching.Pair;
import dev.weft.commands.check.record.RankHistory.Event;
import dev.weft.commands.check.record.RankState;
import dev.weft.commands.shared.record.CallLocation;
import dev.weft.commands.shared.record.CallLocations;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.report.Evidence;
import dev.weft.mpi.record.CheckLayout.Entry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Plays the logs again on an MPI that buffers nothing and whose collectives all synchronise, as the
 * standard allows. Ranks that get stuck there are in a deadlock which only buffering has hidden.
 * What the logs lack holds nobody up.
 */
final class UnbufferedReplay {
  private static final int MOST_SHOWN = 4;

  private record Turn(long comm, int number) {}

  /** A call that cannot end before the other has started. */
  private record Wait(Call call, Call awaited) {}

  private final WorldState world;

  /** For each event, the calls that it needs and that may not have started yet. */
  private final IdentityHashMap<Event, Deque<Call>> needs = new IdentityHashMap<>();

  /** For each rank, the events that must end, by the number of the event that they hold up. */
  private final Map<Integer, NavigableMap<Long, Deque<Call>>> waits = new HashMap<>();

  private final Map<Integer, Wait> stuck = new TreeMap<>();

  UnbufferedReplay(WorldState world, MessageMatching matching) {
    this.world = world;
    for (Pair pair : matching.pairs()) {
      needs.put(pair.send().event(), new ArrayDeque<>(List.of(pair.receive())));
      needs.put(pair.receive().event(), new ArrayDeque<>(List.of(pair.send())));
    }
    Map<Turn, Deque<Call>> collectives = new HashMap<>();
    for (RankState rank : world.ranks().stream().filter(MessageMatching::isOrdered).toList()) {
      NavigableMap<Long, Deque<Call>> own = new TreeMap<>();
      waits.put(rank.rank(), own);
      for (Event event : rank.history().log()) {
        Call call = new Call(rank, event);
        if (event.kind() == Entry.COLLECTIVE) {
          Deque<Call> members =
              collectives.computeIfAbsent(
                  new Turn(event.comm(), event.tag()), _ -> new ArrayDeque<>());
          members.add(call);
          needs.put(event, members);
        }
        if (event.blocks() > event.number()) {
          own.computeIfAbsent(event.blocks(), _ -> new ArrayDeque<>()).add(call);
        }
      }
    }
  }

  Optional<Detection> deadlock(CallLocations locations) {
    Deque<Integer> ready = new ArrayDeque<>(waits.keySet());
    Map<Integer, List<Integer>> sleepers = new HashMap<>();
    while (!ready.isEmpty()) {
      int rank = ready.remove();
      NavigableMap<Long, Deque<Call>> own = waitsOf(rank);
      int before = own.size();
      stuck.remove(rank);
      advance(own)
          .ifPresent(
              wait -> {
                stuck.put(rank, wait);
                sleepers
                    .computeIfAbsent(wait.awaited().rank().rank(), _ -> new ArrayList<>())
                    .add(rank);
              });
      if (own.size() < before) {
        Optional.ofNullable(sleepers.remove(rank)).ifPresent(ready::addAll);
      }
    }
    return stuck.values().stream().findFirst().map(first -> detection(cycleFrom(first), locations));
  }

  private NavigableMap<Long, Deque<Call>> waitsOf(int rank) {
    return waits.computeIfAbsent(rank, _ -> new TreeMap<>());
  }

  /** Lets a rank go as far as it can, and gives what holds it there. */
  private Optional<Wait> advance(NavigableMap<Long, Deque<Call>> own) {
    for (; !own.isEmpty(); own.pollFirstEntry()) {
      for (Deque<Call> calls = own.firstEntry().getValue(); !calls.isEmpty(); calls.remove()) {
        Deque<Call> needed = needs.getOrDefault(calls.element().event(), new ArrayDeque<>());
        while (!needed.isEmpty() && hasStarted(needed.element())) {
          needed.remove();
        }
        if (!needed.isEmpty()) {
          return Optional.of(new Wait(calls.element(), needed.element()));
        }
      }
    }
    return Optional.empty();
  }

  private boolean hasStarted(Call call) {
    NavigableMap<Long, Deque<Call>> own = waitsOf(call.rank().rank());
    return own.isEmpty() || call.event().number() < own.firstKey();
  }

  private List<Wait> cycleFrom(Wait first) {
    Map<Integer, Wait> path = new LinkedHashMap<>();
    Wait wait = first;
    while (path.putIfAbsent(wait.call().rank().rank(), wait) == null) {
      wait = stuck.getOrDefault(wait.awaited().rank().rank(), wait);
    }
    int start = wait.call().rank().rank();
    return path.values().stream().dropWhile(one -> one.call().rank().rank() != start).toList();
  }

  private Detection detection(List<Wait> cycle, CallLocations locations) {
    List<Integer> ranks = cycle.stream().map(wait -> wait.call().rank().rank()).toList();
    BitSet involved = new BitSet();
    ranks.forEach(involved::set);
    Call blamed =
        cycle.stream()
            .map(Wait::call)
            .filter(call -> call.event().kind() != Entry.RECEIVE)
            .findFirst()
            .orElse(cycle.getFirst().call());
    Evidence[] evidence =
        cycle.stream()
            .limit(MOST_SHOWN)
            .map(wait -> evidence(wait, locations))
            .toArray(Evidence[]::new);
    return Detection.of("check-potential-deadlock", evidence)
        .with("site", location(blamed, locations))
        .with("cycle", new WaitCycle(ranks))
        .on(world.hosts(involved));
  }

  private static Evidence evidence(Wait wait, CallLocations locations) {
    CallLocation at = location(wait.call(), locations);
    return at.evidence(
        "rank %d: %s\n  would wait for rank %d to reach %s"
            .formatted(
                wait.call().rank().rank(),
                at,
                wait.awaited().rank().rank(),
                location(wait.awaited(), locations)));
  }

  private static CallLocation location(Call call, CallLocations locations) {
    return locations.of(call.rank().place(call.event().site()));
  }
}
