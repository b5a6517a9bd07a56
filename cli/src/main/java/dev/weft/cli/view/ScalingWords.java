package dev.weft.cli.view;

import static dev.weft.diagnose.report.Wording.percent;
import static java.util.Comparator.comparingDouble;

import dev.weft.commands.bench.FigureFormat;
import dev.weft.commands.profile.Scaling;
import dev.weft.diagnose.probe.Routes;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.report.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** The wording that the text and the page of a job's scaling share. */
final class ScalingWords {
  /** A lower share of the job's time, or of what is lost, is not worth a line. */
  private static final double NOTABLE = 0.02;

  record Column(String head, Function<Scaling.Point, String> cell) {}

  static final List<Column> COLUMNS =
      List.of(
          new Column("ranks", point -> Integer.toString(point.ranks())),
          new Column("hosts", point -> Integer.toString(point.nodes())),
          new Column("seconds", point -> FigureFormat.of(point.seconds())),
          new Column("speed-up", point -> FigureFormat.of(point.speedUp())),
          new Column("efficiency", point -> percent(point.efficiency())),
          new Column("balance", point -> percent(point.loadBalance())),
          new Column("communication", point -> percent(point.communication())),
          new Column("MPI MiB", point -> FigureFormat.of(point.mpiMiB())));

  /**
   * Compute or one call site.
   *
   * @param seconds for a rank, at each point
   * @param share of all that is lost against perfect scaling
   */
  record Loss(String where, List<Double> seconds, double share) {
    List<String> cells() {
      return List.of(
          percent(Math.min(1, share)), time(seconds.getFirst()), time(seconds.getLast()), where);
    }
  }

  private ScalingWords() {}

  /** The largest first; none where the job scales well. */
  static List<Loss> losses(Scaling scaling) {
    List<Scaling.Point> points = scaling.points();
    double all = points.size() < 2 ? 0 : scaling.lost(Scaling.Point::seconds);
    if (all <= 0 || all < NOTABLE * points.getLast().seconds()) {
      return List.of();
    }
    Loss compute =
        new Loss(
            "compute, outside MPI",
            points.stream().map(Scaling.Point::computeSeconds).toList(),
            scaling.lost(Scaling.Point::computeSeconds) / all);
    return Stream.concat(
            Stream.of(compute),
            scaling.calls().stream()
                .map(
                    call ->
                        new Loss(
                            call.location().toString(), call.seconds(), call.lostSeconds() / all)))
        .filter(loss -> loss.share >= NOTABLE)
        .sorted(comparingDouble(Loss::share).reversed())
        .toList();
  }

  static String lost(Scaling scaling) {
    return "With %s, %s is lost against perfect scaling. A rank's mean time:"
        .formatted(
            Wording.count(scaling.points().getLast().ranks(), "rank"),
            time(scaling.lost(Scaling.Point::seconds)));
  }

  /** Of a loss's cells. */
  static List<String> heads(Scaling scaling) {
    return List.of(
        "Of the loss",
        Wording.count(scaling.points().getFirst().ranks(), "rank"),
        Wording.count(scaling.points().getLast().ranks(), "rank"),
        "Where");
  }

  /** Where the transport changes, and which counts gave no figures. */
  static List<String> notes(Scaling scaling) {
    List<String> notes = new ArrayList<>();
    Route before = null;
    for (Scaling.Point point : scaling.points()) {
      Route route = point.transport();
      if (route != null && (before == null || !Routes.same(before, route))) {
        notes.add(
            "With %s, the data takes %s."
                .formatted(Wording.count(point.ranks(), "rank"), Routes.name(route)));
        before = route;
      }
    }
    scaling
        .failures()
        .forEach(
            one ->
                notes.add(
                    "No figures with %s: %s"
                        .formatted(Wording.count(one.ranks(), "rank"), one.reason())));
    return notes;
  }

  static String time(double seconds) {
    return seconds < 0.0005
        ? "0 s"
        : String.format(
            Locale.ROOT, seconds < 1 ? "%.3f s" : seconds < 100 ? "%.2f s" : "%,.0f s", seconds);
  }
}
