package dev.weft.commands.check.judge;

import dev.weft.commands.check.record.RankState;
import dev.weft.commands.check.record.RankState.Site;
import dev.weft.commands.shared.record.CallLocation;
import dev.weft.commands.shared.record.CallLocations;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.report.Wording;
import dev.weft.mpi.record.CheckLayout.Entry;
import dev.weft.mpi.record.RecordLayout.Header;
import dev.weft.mpi.record.RecordLayout.Phase;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds handles that were never released, and counts that kept growing, by call site. */
record Leaks(WorldState world, CallLocations locations) {
  /** So many handles of one site may end with the job, unless they are active requests. */
  private static final int FEW = 32;

  /** Below this, a rise in a job that was cut short may be the start of a burst. */
  private static final int HIGH_WHILE_RUNNING = 64;

  /** Up to this, a rise that is released in the end is one long burst. */
  private static final int HIGH_THOUGH_RELEASED = 1024;

  private static final String GROWING = "check-count-growing";

  private static final Map<Integer, String> KINDS =
      Map.of(
          Entry.REQUEST,
          "request",
          Entry.COMMUNICATOR,
          "communicator",
          Entry.DATATYPE,
          "datatype",
          Entry.GROUP,
          "group",
          Entry.OPERATOR,
          "operator",
          Entry.WINDOW,
          "window",
          Entry.OPEN_FILE,
          "file");

  private record Holding(RankState rank, Site site) {
    CountGrowth growth() {
      return new CountGrowth(site.floors());
    }
  }

  private record Key(String rule, CallLocation location) {}

  /** The largest first. */
  List<Detection> detections() {
    Map<Key, List<Holding>> groups = new LinkedHashMap<>();
    for (RankState rank : world.ranks()) {
      for (Site site : rank.sites()) {
        Holding holding = new Holding(rank, site);
        rule(holding)
            .map(rule -> new Key(rule, locations.of(site.place())))
            .ifPresent(key -> groups.computeIfAbsent(key, _ -> new ArrayList<>()).add(holding));
      }
    }
    return groups.entrySet().stream()
        .sorted(Comparator.comparingLong(group -> -open(group.getValue())))
        .map(group -> detection(group.getKey(), group.getValue()))
        .toList();
  }

  private static Optional<String> rule(Holding holding) {
    Site site = holding.site();
    if (site.holds() == 0) {
      return Optional.empty();
    }
    // Libraries free their communicators and datatypes from within MPI_Finalize.
    boolean ended =
        (site.holds() == Entry.REQUEST || site.place().java())
            ? holding.rank().reachedFinalize()
            : holding.rank().phase() == Phase.FINALIZED;
    if (ended && site.open() > 0) {
      return Optional.of(leak(site));
    }
    CountGrowth growth = holding.growth();
    int high = site.open() >= growth.height() ? HIGH_WHILE_RUNNING : HIGH_THOUGH_RELEASED;
    return Optional.of(GROWING).filter(_ -> growth.isSustained() && growth.height() > high);
  }

  private static String leak(Site site) {
    if (site.open() <= FEW && site.active() == 0) {
      return site.holds() == Entry.COMMUNICATOR
          ? "check-communicator-left-open"
          : "check-handle-left-open";
    }
    return switch (kind(site)) {
      case "request" -> "check-request-leak";
      case "datatype" -> "check-datatype-leak";
      case "communicator" -> "check-communicator-leak";
      default -> "check-handle-leak";
    };
  }

  private static String kind(Site site) {
    return KINDS.getOrDefault(site.holds(), "handle");
  }

  private Detection detection(Key key, List<Holding> group) {
    BitSet ranks = new BitSet();
    group.forEach(holding -> ranks.set(holding.rank().rank()));
    Holding worst =
        group.stream().max(Comparator.comparingInt(one -> one.growth().height())).orElseThrow();
    String kind = kind(worst.site());
    boolean capped = group.stream().anyMatch(holding -> holding.rank().has(Header.OVERFLOWED));
    String amount = (capped ? "at least " : "") + Wording.count(open(group), kind) + " open";
    String text =
        "%s at the end, on %s"
            .formatted(open(group) == 0 ? "all released only" : amount, Wording.ranks(ranks));
    if (worst.growth().isSustained()) {
      text +=
          "\nthe count on rank %d kept growing: %s".formatted(worst.rank().rank(), worst.growth());
    }
    return Detection.of(key.rule(), key.location().evidence(text))
        .with("site", key.location())
        .with("kind", kind)
        .on(world.hosts(ranks));
  }

  private static long open(List<Holding> group) {
    return group.stream().mapToLong(holding -> holding.site().open()).sum();
  }
}
