package dev.weft.cli.view;

import dev.weft.commands.profile.Profile;
import dev.weft.diagnose.report.Wording;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** A profile's calls for the page: the costliest sites, and all calls by size. */
final class CallTable {
  private static final int MOST_SITES = 12;

  /** The calls of one power of two. */
  record SizeRow(long fromBytes, Map<Profile.Kind, Long> counts, long bytes) {}

  /** With the longest bar of each sort. */
  record Sizes(Set<Profile.Kind> kinds, List<SizeRow> rows, long mostCalls, long mostBytes) {}

  private final List<Profile.Call> calls;
  private final double rankSeconds;

  CallTable(Profile profile) {
    calls = profile.calls();
    rankSeconds = profile.ranks().stream().mapToDouble(Profile.Rank::seconds).sum();
  }

  List<Profile.Call> top() {
    return calls.subList(0, Math.min(MOST_SITES, calls.size()));
  }

  double share(Profile.Call call) {
    return rankSeconds > 0 ? call.seconds() / rankSeconds : 0;
  }

  String caption() {
    List<Profile.Call> rest = calls.subList(top().size(), calls.size());
    String others =
        " Left out: %s, with %s together."
            .formatted(
                Wording.count(rest.size(), "more site"),
                Wording.percent(rest.stream().mapToDouble(this::share).sum()));
    return "Time is a share of all ranks' time; least and most are those of one rank."
        + (rest.isEmpty() ? "" : others);
  }

  Sizes sizes() {
    Map<Long, Map<Profile.Kind, Long>> counts = new TreeMap<>();
    Map<Long, Long> bytes = new HashMap<>();
    for (Profile.Call call : calls) {
      // MPI_Start sends what a persistent request names.
      Profile.Kind kind =
          call.kind() == Profile.Kind.REQUEST ? Profile.Kind.POINT_TO_POINT : call.kind();
      for (Profile.Size size : call.bytes() > 0 ? call.sizes() : List.<Profile.Size>of()) {
        counts
            .computeIfAbsent(size.fromBytes(), _ -> new EnumMap<>(Profile.Kind.class))
            .merge(kind, size.count(), Long::sum);
        bytes.merge(size.fromBytes(), size.bytes(), Long::sum);
      }
    }
    List<SizeRow> rows =
        counts.entrySet().stream()
            .map(
                row ->
                    new SizeRow(row.getKey(), row.getValue(), bytes.getOrDefault(row.getKey(), 0L)))
            .toList();
    return new Sizes(
        new TreeSet<>(rows.stream().flatMap(row -> row.counts.keySet().stream()).toList()),
        rows,
        rows.stream().flatMap(row -> row.counts.values().stream()).reduce(0L, Math::max),
        rows.stream().mapToLong(SizeRow::bytes).max().orElse(0));
  }
}
