package dev.weft.commands.check.judge;

import dev.weft.commands.check.record.RankState;
import dev.weft.commands.shared.record.CallLocation;
import dev.weft.commands.shared.record.CallLocations;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Wording;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Folds the cases of a fault, on any ranks, into one detection for each pair of call sites. */
final class FaultTally {
  /**
   * One party to a fault.
   *
   * @param deed what its call does, as a predicate: "sends 4 x MPI_INT"
   */
  record Side(RankState rank, int site, String deed) {}

  private record Key(String rule, CallLocation site, @Nullable CallLocation other) {
    boolean hasPlaces() {
      return !site.file().isEmpty() && (other == null || !other.file().isEmpty());
    }

    List<String> calls() {
      return List.of(rule, site.call(), other == null ? "" : other.call());
    }
  }

  private static final class Cases {
    final List<Evidence> first = new ArrayList<>();
    final BitSet ranks = new BitSet();
    long times;
  }

  private final WorldState world;
  private final CallLocations locations;
  private final Map<Key, Cases> all = new LinkedHashMap<>();

  FaultTally(WorldState world, CallLocations locations) {
    this.world = world;
    this.locations = locations;
  }

  void add(String rule, long times, Side blamed, @Nullable Side other) {
    Key key = new Key(rule, location(blamed), other == null ? null : location(other));
    Cases cases = all.computeIfAbsent(key, _ -> new Cases());
    if (cases.first.isEmpty()) {
      cases.first.add(evidence(blamed));
      if (other != null) {
        cases.first.add(evidence(other));
      }
    }
    cases.ranks.set(blamed.rank().rank());
    cases.times += times;
  }

  /** A busy Java rank places only some of its calls. The others would repeat those findings. */
  List<Detection> detections() {
    List<List<String>> placed =
        all.keySet().stream().filter(Key::hasPlaces).map(Key::calls).toList();
    return all.entrySet().stream()
        .filter(one -> one.getKey().hasPlaces() || !placed.contains(one.getKey().calls()))
        .map(one -> detection(one.getKey(), one.getValue()))
        .toList();
  }

  private Detection detection(Key key, Cases cases) {
    List<Evidence> evidence = new ArrayList<>(cases.first);
    if (cases.times > 1) {
      String total = Wording.count(cases.times, "time") + ", on " + Wording.ranks(cases.ranks);
      evidence.add(key.site().evidence(total));
    }
    Detection detection =
        Detection.of(key.rule(), evidence.toArray(Evidence[]::new))
            .with("site", key.site())
            .on(world.hosts(cases.ranks));
    return key.other() == null ? detection : detection.with("other", key.other());
  }

  private CallLocation location(Side side) {
    return locations.of(side.rank().place(side.site()));
  }

  private Evidence evidence(Side side) {
    CallLocation at = location(side);
    return at.evidence("rank %d: %s %s".formatted(side.rank().rank(), at, side.deed()));
  }
}
