package dev.weft.commands.check.judge;

import static dev.weft.mpi.record.RecordLayout.ANY;
import static java.util.stream.Collectors.joining;

import dev.weft.commands.check.record.RankState;
import dev.weft.commands.check.record.RankState.Checksums;
import dev.weft.commands.check.record.RankState.Collective;
import dev.weft.commands.check.record.RankState.Site;
import dev.weft.commands.shared.record.CallLocation;
import dev.weft.commands.shared.record.CallLocations;
import dev.weft.commands.shared.record.RawCallSite;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Wording;
import dev.weft.mpi.record.RecordLayout.Header;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds ranks that disagree on a collective. Only the first case counts: the rest follow from it.
 */
record CollectiveMismatches(WorldState world, CallLocations locations) {
  private static final String RULE = "check-collective-mismatch";

  /** What all members must agree on. */
  record Act(String call, int root) {}

  private record Turn(long comm, int number) {}

  private record Party(RankState first, int site, BitSet ranks) {}

  /** What the rank did at that turn, if that is among its last collectives. */
  static Optional<Act> act(RankState rank, long comm, int turn) {
    return rank.recent().reversed().stream()
        .filter(one -> one.comm() == comm && one.turn() == turn)
        .findFirst()
        .filter(one -> isNamed(rank, one))
        .map(one -> act(rank, one));
  }

  /** A full record no longer says which function was called. */
  private static boolean isNamed(RankState rank, Collective collective) {
    return !rank.place(collective.site()).call().isEmpty();
  }

  /** Libraries let one rank give an offset in a file where the others use their file pointers. */
  private static Act act(RankState rank, Collective collective) {
    return new Act(
        rank.place(collective.site()).call().replace("_at_all", "_all"), collective.root());
  }

  Optional<Detection> mismatch() {
    return world.isOneJob() ? amongRecent().or(this::byChecksum) : Optional.empty();
  }

  private Optional<Detection> amongRecent() {
    Map<Turn, Map<Act, Party>> turns = new LinkedHashMap<>();
    for (RankState rank : world.ranks()) {
      for (Collective one : rank.recent().stream().filter(any -> isNamed(rank, any)).toList()) {
        turns
            .computeIfAbsent(new Turn(one.comm(), one.turn()), _ -> new LinkedHashMap<>())
            .computeIfAbsent(act(rank, one), _ -> new Party(rank, one.site(), new BitSet()))
            .ranks()
            .set(rank.rank());
      }
    }
    return turns.entrySet().stream()
        .filter(turn -> turn.getValue().size() > 1)
        .findFirst()
        .map(turn -> detection(turn.getKey(), turn.getValue()));
  }

  private Detection detection(Turn turn, Map<Act, Party> parties) {
    List<String> calls = parties.keySet().stream().map(Act::call).distinct().toList();
    Evidence[] evidence =
        parties.entrySet().stream()
            .map(party -> evidence(party.getKey(), party.getValue()))
            .toArray(Evidence[]::new);
    return Detection.of(RULE, evidence)
        .with(
            "what",
            calls.size() == 1
                ? "the root of " + calls.getFirst()
                : "a collective: " + calls.stream().limit(3).collect(joining(" against ")))
        .with(
            "detail",
            "They differ at call %s on one communicator."
                .formatted(Wording.number(Integer.toUnsignedLong(turn.number()))));
  }

  private Evidence evidence(Act act, Party party) {
    String root = act.root() == ANY ? "" : ", with root " + act.root();
    CallLocation place = locations.of(party.first().place(party.site()));
    return place.evidence(Wording.ranks(party.ranks()) + ": " + place + root);
  }

  private Optional<Detection> byChecksum() {
    List<CallLocation> suspects = unbalanced(Checksums::calls);
    String calls =
        suspects.stream().map(CallLocation::call).distinct().limit(3).collect(joining(", "));
    return detection(RULE, suspects, "the ranks did not all make the same calls")
        .map(
            found ->
                found
                    .with("what", calls)
                    .with(
                        "detail",
                        "Somewhere in the run, they differ in its root, its order or the number of calls."));
  }

  /** For collectives that are no longer among the last, or have a count for each member. */
  Optional<Detection> argumentsByChecksum() {
    String rule = CollectiveArguments.RULE;
    return detection(rule, unbalanced(Checksums::sizes), "the ranks' amounts or operators differ")
        .or(
            () ->
                detection(rule, unbalanced(Checksums::types), "the ranks' type signatures differ"));
  }

  private static Optional<Detection> detection(
      String rule, List<CallLocation> suspects, String words) {
    Evidence[] evidence =
        suspects.stream()
            .map(place -> place.evidence(place + ": " + words))
            .toArray(Evidence[]::new);
    return suspects.stream()
        .findFirst()
        .map(first -> Detection.of(rule, evidence).with("site", first));
  }

  /**
   * The checksums cover the whole run, but say something only once every rank has come to its end.
   * A function of which some site has none is left out.
   */
  private List<CallLocation> unbalanced(Function<Checksums, @Nullable Long> checksum) {
    if (!world.isWhole()
        || !world.where(one -> !one.reachedFinalize() || one.has(Header.OVERFLOWED)).isEmpty()) {
      return List.of();
    }
    Map<String, Long> byCall = new HashMap<>();
    Map<RawCallSite, Long> byPlace = new LinkedHashMap<>();
    Set<String> unknown = new HashSet<>();
    for (RankState rank : world.ranks()) {
      for (Site site : rank.sites()) {
        Long sum = checksum.apply(site.checksums());
        if (sum == null) {
          unknown.add(site.place().call());
        } else {
          byCall.merge(site.place().call(), sum, Long::sum);
          byPlace.merge(site.place(), sum, Long::sum);
        }
      }
    }
    byCall.keySet().removeAll(unknown);
    return byPlace.entrySet().stream()
        .filter(one -> one.getValue() != 0 && byCall.getOrDefault(one.getKey().call(), 0L) != 0)
        .map(one -> locations.of(one.getKey()))
        .distinct()
        .toList();
  }
}
