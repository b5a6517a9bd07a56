package dev.weft.cli.view;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;

import dev.weft.commands.bench.FigureFormat;
import dev.weft.commands.profile.Profile;
import dev.weft.commands.report.SavedProfile;
import dev.weft.diagnose.report.HostNames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Each rank's time as a stacked column. In a large job a column stands for several ranks. */
final class RankChart {
  private static final int MOST_COLUMNS = 128;

  /** From the bottom of a column up. */
  enum Part {
    COMPUTE("compute"),
    MESSAGES("point-to-point and waits"),
    COLLECTIVES("collectives"),
    ONE_SIDED("one-sided"),
    FILES("files"),
    OTHER("other MPI");

    private final String label;

    Part(String label) {
      this.label = label;
    }

    String label() {
      return label;
    }

    /** Its class in {@code profile.css}. */
    String style() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static Part of(Profile.Kind kind) {
      return switch (kind) {
        case POINT_TO_POINT, REQUEST -> MESSAGES;
        case COLLECTIVE -> COLLECTIVES;
        case ONE_SIDED -> ONE_SIDED;
        case FILE -> FILES;
        case CONTROL, SETUP -> OTHER;
      };
    }
  }

  /**
   * One rank, or several.
   *
   * @param seconds the mean of each part
   */
  record Column(
      String label,
      String title,
      Map<Part, Double> seconds,
      double leastCompute,
      double mostCompute) {}

  private final Profile profile;
  private final double top;
  private final RankGroups groups;
  private final List<Column> columns;
  private final List<Part> parts;

  /** The axis ends at {@code top} seconds. */
  RankChart(Profile profile, double top) {
    this.profile = profile;
    this.top = top;
    groups = RankGroups.of(profile.size(), MOST_COLUMNS);
    Map<Integer, List<Profile.Rank>> members =
        profile.ranks().stream().collect(groupingBy(rank -> groups.of(rank.rank())));
    columns =
        IntStream.range(0, members.isEmpty() ? 0 : groups.count())
            .mapToObj(group -> column(group, members.getOrDefault(group, List.of())))
            .toList();
    parts =
        Stream.of(Part.values())
            .filter(
                part ->
                    columns.stream()
                        .anyMatch(one -> one.seconds.getOrDefault(part, 0.0) > top / 1000))
            .toList();
  }

  /** Charts that stand side by side share their axis. */
  static double longest(List<SavedProfile> profiles) {
    return profiles.stream()
        .flatMap(saved -> saved.profile().ranks().stream())
        .mapToDouble(Profile.Rank::seconds)
        .max()
        .orElse(0);
  }

  private Column column(int group, List<Profile.Rank> ranks) {
    Map<Part, Double> seconds = new EnumMap<>(Part.class);
    ranks.forEach(
        rank ->
            split(rank)
                .forEach((part, time) -> seconds.merge(part, time / ranks.size(), Double::sum)));
    if (ranks.isEmpty()) {
      return new Column(groups.label(group), groups.name(group) + ": no record", seconds, 0, 0);
    }
    Profile.Rank least = Collections.min(ranks, comparingDouble(Profile.Rank::computeSeconds));
    Profile.Rank most = Collections.max(ranks, comparingDouble(Profile.Rank::computeSeconds));
    List<String> lines = new ArrayList<>();
    lines.add(
        groups.name(group)
            + " on "
            + HostNames.brief(ranks.stream().map(Profile.Rank::host).distinct().toList(), 60));
    seconds.forEach((part, time) -> lines.add(part.label() + ": " + ScalingWords.time(time)));
    if (ranks.size() > 1) {
      lines.add("most compute: " + computeOf(most));
    }
    return new Column(
        groups.label(group),
        String.join("\n", lines),
        seconds,
        least.computeSeconds(),
        most.computeSeconds());
  }

  /** Threads may be in MPI at once, so the kinds only give the shares of a rank's time there. */
  private static Map<Part, Double> split(Profile.Rank rank) {
    Map<Part, Double> parts = new EnumMap<>(Map.of(Part.COMPUTE, rank.computeSeconds()));
    double all = rank.secondsByKind().values().stream().mapToDouble(Double::doubleValue).sum();
    if (all > 0) {
      rank.secondsByKind()
          .forEach(
              (kind, time) ->
                  parts.merge(Part.of(kind), rank.mpiSeconds() * (time / all), Double::sum));
    } else {
      parts.put(Part.OTHER, rank.mpiSeconds());
    }
    return parts;
  }

  private static String computeOf(Profile.Rank rank) {
    return "%s on rank %d (%s)"
        .formatted(ScalingWords.time(rank.computeSeconds()), rank.rank(), rank.host());
  }

  List<Column> columns() {
    return columns;
  }

  /** Those that are tall enough to see. */
  List<Part> parts() {
    return parts;
  }

  boolean isGrouped() {
    return groups.each() > 1;
  }

  /** From the top. */
  List<String> ticks() {
    return List.of(FigureFormat.of(top) + " s", FigureFormat.of(top / 2) + " s", "0");
  }

  /** In percent of the axis. */
  double height(double seconds) {
    return Math.clamp(Math.round(1000 * seconds / top), 0, 1000) / 10.0;
  }

  String caption() {
    String grouping =
        "A column is the mean of %d ranks, and its black line spans their least to most compute. "
            .formatted(groups.each());
    return (isGrouped() ? grouping : "")
        + "Compute takes from %s to %s."
            .formatted(
                computeOf(
                    Collections.min(
                        profile.ranks(), comparingDouble(Profile.Rank::computeSeconds))),
                computeOf(
                    Collections.max(
                        profile.ranks(), comparingDouble(Profile.Rank::computeSeconds))));
  }
}
