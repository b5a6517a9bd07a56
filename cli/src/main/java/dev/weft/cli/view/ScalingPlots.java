package dev.weft.cli.view;

import dev.weft.commands.profile.Scaling;
import dev.weft.commands.report.BenchmarkTable;
import dev.weft.commands.report.SavedProfile;
import dev.weft.diagnose.report.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;

/** The speed-up of all profiles in one plot, and for each one what loses most. */
final class ScalingPlots {
  private static final int MOST_LINES = 5;

  private ScalingPlots() {}

  static List<BenchmarkTable> of(List<SavedProfile> profiles) {
    List<BenchmarkTable.Column> speedUps = new ArrayList<>();
    Map<Integer, BenchmarkTable.Column> perfect = new TreeMap<>();
    List<BenchmarkTable> tables = new ArrayList<>();
    for (SavedProfile saved : profiles) {
      Scaling scaling = saved.run().scaling();
      if (scaling == null || scaling.points().size() < 2) {
        continue;
      }
      List<Scaling.Point> points = scaling.points();
      int base = points.getFirst().ranks();
      speedUps.add(column(saved.source(), points, at -> points.get(at).speedUp()));
      BenchmarkTable.Column ideal =
          column(
              "perfect, from " + Wording.count(base, "rank"),
              points,
              at -> (double) points.get(at).ranks() / base);
      perfect.computeIfAbsent(base, _ -> ideal).cells().putAll(ideal.cells());
      List<BenchmarkTable.Column> losses =
          ScalingWords.losses(scaling).stream()
              .limit(MOST_LINES)
              .map(loss -> column(loss.where(), points, loss.seconds()::get))
              .toList();
      if (!losses.isEmpty()) {
        tables.add(table("What does not scale in " + saved.source(), "seconds a rank", losses));
      }
    }
    if (!speedUps.isEmpty()) {
      speedUps.addAll(perfect.values());
      tables.addFirst(table("Speed-up", "times as fast", speedUps));
    }
    return tables;
  }

  private static BenchmarkTable table(
      String title, String unit, List<BenchmarkTable.Column> columns) {
    return new BenchmarkTable(title, unit, BenchmarkTable.Axis.RANKS, false, columns, List.of());
  }

  private static BenchmarkTable.Column column(
      String label, List<Scaling.Point> points, IntToDoubleFunction figure) {
    Map<BenchmarkTable.Row, BenchmarkTable.Cell> cells = new LinkedHashMap<>();
    for (int at = 0; at < points.size(); at++) {
      int ranks = points.get(at).ranks();
      double value = figure.applyAsDouble(at);
      cells.put(
          new BenchmarkTable.Row(ranks, Integer.toString(ranks)),
          new BenchmarkTable.Cell(value, value, value, ""));
    }
    return new BenchmarkTable.Column(label, false, cells);
  }
}
