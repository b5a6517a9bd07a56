package dev.weft.commands.check.judge;

import dev.weft.commands.check.judge.FaultTally.Side;
import dev.weft.commands.check.record.RankHistory.Access;
import dev.weft.commands.check.record.RankHistory.Exposure;
import dev.weft.commands.check.record.RankState;
import dev.weft.diagnose.report.Wording;
import dev.weft.mpi.record.CheckLayout;
import dev.weft.mpi.record.RecordLayout.Header;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Holds one-sided calls against their targets' windows, and against each other. */
final class RmaFaults {
  private static final int WRITES = CheckLayout.Access.WRITES;
  private static final int ATOMIC = CheckLayout.Access.ATOMIC;

  private record Target(long window, int rank) {}

  private record Memory(RankState owner, Exposure exposure) {}

  /** Between two fences, it is that of all ranks; any other epoch is one origin's own. */
  private record Epoch(Target target, int fence, int origin, int syncs) {}

  /** A call, and where its displacement lies in the target's memory. */
  private record Placed(RankState origin, Access access, Memory memory) {
    long base() {
      return access.displacement() * memory.exposure().unit();
    }

    long start() {
      return base() + access.start();
    }

    long solidEnd() {
      return base() + access.solidEnd();
    }

    Side side(long end) {
      String verb = (access.flags() & WRITES) != 0 ? "writes" : "reads";
      return new Side(
          origin,
          access.site(),
          "%s bytes %s to %s of rank %d"
              .formatted(verb, Wording.number(start()), Wording.number(end - 1), access.target()));
    }
  }

  private final WorldState world;
  private final FaultTally tally;
  private final Map<Target, Memory> memories = new HashMap<>();

  RmaFaults(WorldState world, FaultTally tally) {
    this.world = world;
    this.tally = tally;
    for (RankState rank : world.ranks()) {
      for (Exposure one : rank.history().exposures()) {
        memories.put(new Target(one.window(), rank.rank()), new Memory(rank, one));
      }
    }
  }

  void find() {
    Map<Epoch, List<Placed>> epochs = new LinkedHashMap<>();
    for (RankState rank : world.ranks()) {
      Set<Access> known = new LinkedHashSet<>(rank.history().furthest());
      known.addAll(rank.history().accesses());
      known.forEach(access -> place(rank, access).ifPresent(this::checkBounds));
      for (Access access : rank.history().accesses()) {
        Target target = new Target(access.window(), access.target());
        boolean fenced = access.fence() != 0;
        Epoch epoch =
            new Epoch(
                target, access.fence(), fenced ? 0 : rank.rank(), fenced ? 0 : access.syncs());
        // One thread's flush may fall between the calls of another.
        if (access.solidEnd() > access.start() && (fenced || !rank.has(Header.UNORDERED))) {
          place(rank, access).ifPresent(epochs.computeIfAbsent(epoch, _ -> new ArrayList<>())::add);
        }
      }
    }
    epochs.values().forEach(this::findConflicts);
  }

  private Optional<Placed> place(RankState origin, Access access) {
    return Optional.ofNullable(memories.get(new Target(access.window(), access.target())))
        .map(memory -> new Placed(origin, access, memory));
  }

  private void checkBounds(Placed call) {
    Exposure exposure = call.memory().exposure();
    long end = call.base() + call.access().end();
    if (exposure.size() >= 0 && (call.start() < 0 || end > exposure.size())) {
      String deed = "gave the window " + Wording.count(exposure.size(), "byte");
      tally.add(
          "check-outside-window",
          1,
          call.side(end),
          new Side(call.memory().owner(), exposure.site(), deed));
    }
  }

  /** In the order of their starts, each against the one of each kind that reaches furthest. */
  private void findConflicts(List<Placed> calls) {
    Map<Integer, Placed> furthest = new HashMap<>();
    for (Placed call : calls.stream().sorted(Comparator.comparingLong(Placed::start)).toList()) {
      int kind = call.access().flags() & (WRITES | ATOMIC);
      furthest.forEach(
          (otherKind, other) -> {
            boolean clash = ((kind | otherKind) & WRITES) != 0 && (kind & otherKind & ATOMIC) == 0;
            if (clash && other.solidEnd() > call.start()) {
              tally.add(
                  "check-access-conflict",
                  1,
                  call.side(call.solidEnd()),
                  other.side(other.solidEnd()));
            }
          });
      furthest.merge(kind, call, (one, other) -> one.solidEnd() > other.solidEnd() ? one : other);
    }
  }
}
