package dev.weft.measure.check.judge;

import dev.weft.diagnose.report.Wording;
import dev.weft.diagnose.rules.Sighting;
import dev.weft.measure.check.record.RankState;
import dev.weft.measure.check.record.RankState.Site;
import dev.weft.measure.record.Location;
import dev.weft.measure.record.Locations;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers the receives into memory that a pending operation still used. */
record Overlaps(World world, Locations locations) {
  private record Pair(Location receive, Location pending) {}

  List<Sighting> sightings() {
    Map<Pair, BitSet> ranks = new LinkedHashMap<>();
    Map<Pair, Long> times = new HashMap<>();
    for (RankState rank : world.ranks()) {
      for (Site site : rank.sites()) {
        if (site.overlaps() > 0) {
          Pair pair =
              new Pair(locations.of(site.place()), locations.of(rank.place(site.overlappedSite())));
          ranks.computeIfAbsent(pair, _ -> new BitSet()).set(rank.rank());
          times.merge(pair, site.overlaps(), Long::sum);
        }
      }
    }
    return ranks.entrySet().stream()
        .map(one -> sighting(one.getKey(), one.getValue(), times.getOrDefault(one.getKey(), 0L)))
        .toList();
  }

  private Sighting sighting(Pair pair, BitSet ranks, long times) {
    return Sighting.of(
            "check-buffer-in-use",
            pair.receive().evidence(Wording.count(times, "time") + ", on " + Wording.ranks(ranks)),
            pair.pending().evidence("still pending: " + pair.pending()))
        .with("site", pair.receive())
        .with("pending", pair.pending())
        .on(world.hosts(ranks));
  }
}
