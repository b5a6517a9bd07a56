package dev.weft.commands.check.judge;

import dev.weft.commands.check.judge.FaultTally.Side;
import dev.weft.commands.check.record.DataSignature;
import dev.weft.commands.check.record.RankState;
import dev.weft.commands.check.record.RankState.Collective;
import dev.weft.mpi.record.Reduction;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** Compares the amounts, signatures and operators within each of the last collectives. */
record CollectiveArguments(WorldState world, FaultTally tally) {
  static final String RULE = "check-collective-arguments";

  private record Turn(long comm, int number, String call, int root) {}

  /** What one rank says of the data between two members. */
  private record Claim(RankState rank, Collective call, DataSignature payload, String verb) {
    Side side() {
      Reduction op = call.operator();
      String operator = op == Reduction.USER ? "an operator of its own" : "MPI_" + op;
      String data = payload.hasSize() ? payload.toString() : "data";
      return new Side(
          rank, call.site(), verb + " " + data + (op == Reduction.NONE ? "" : " with " + operator));
    }
  }

  /** Gives whether any differ. */
  boolean find() {
    Map<Turn, List<Claim>> turns = new LinkedHashMap<>();
    for (RankState rank : world.ranks()) {
      for (Collective one : rank.recent()) {
        Turn turn = new Turn(one.comm(), one.turn(), rank.place(one.site()).call(), one.root());
        List<Claim> claims = turns.computeIfAbsent(turn, _ -> new ArrayList<>());
        claims.add(new Claim(rank, one, one.sent(), one.received().hasSize() ? "sends" : "passes"));
        claims.add(new Claim(rank, one, one.received(), "receives"));
      }
    }
    turns.keySet().removeIf(turn -> turn.call().isEmpty());
    return turns.values().stream().filter(this::blame).count() > 0;
  }

  private boolean blame(List<Claim> claims) {
    return blame(
            claims,
            one -> one.payload().hasSize(),
            (one, other) -> one.payload().bytes() != other.payload().bytes())
        || blame(
            claims,
            one -> one.payload().basic().isTyped(),
            (one, other) -> one.payload().clashesWith(other.payload()))
        || blame(
            claims, _ -> true, (one, other) -> one.call().operator() != other.call().operator());
  }

  private boolean blame(List<Claim> all, Predicate<Claim> known, BiPredicate<Claim, Claim> differ) {
    List<Claim> claims = all.stream().filter(known).toList();
    Optional<Claim> odd =
        claims.stream().filter(one -> differ.test(claims.getFirst(), one)).findFirst();
    odd.ifPresent(one -> tally.add(RULE, 1, one.side(), claims.getFirst().side()));
    return odd.isPresent();
  }
}
