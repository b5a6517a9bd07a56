package dev.weft.cli.view;

import dev.weft.diagnose.report.Wording;
import dev.weft.measure.profile.Scaling;
import dev.weft.measure.report.SavedProfile;
import dev.weft.measure.report.Table;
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

  static List<Table> of(List<SavedProfile> profiles) {
    List<Table.Column> speedUps = new ArrayList<>();
    Map<Integer, Table.Column> perfect = new TreeMap<>();
    List<Table> tables = new ArrayList<>();
    for (SavedProfile saved : profiles) {
      Scaling scaling = saved.run().scaling();
      if (scaling == null || scaling.points().size() < 2) {
        continue;
      }
      List<Scaling.Point> points = scaling.points();
      int base = points.getFirst().ranks();
      speedUps.add(column(saved.source(), points, at -> points.get(at).speedUp()));
      Table.Column ideal =
          column(
              "perfect, from " + Wording.count(base, "rank"),
              points,
              at -> (double) points.get(at).ranks() / base);
      perfect.computeIfAbsent(base, _ -> ideal).cells().putAll(ideal.cells());
      List<Table.Column> losses =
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

  private static Table table(String title, String unit, List<Table.Column> columns) {
    return new Table(title, unit, Table.Axis.RANKS, false, columns, List.of());
  }

  private static Table.Column column(
      String label, List<Scaling.Point> points, IntToDoubleFunction figure) {
    Map<Table.Row, Table.Cell> cells = new LinkedHashMap<>();
    for (int at = 0; at < points.size(); at++) {
      int ranks = points.get(at).ranks();
      double value = figure.applyAsDouble(at);
      cells.put(
          new Table.Row(ranks, Integer.toString(ranks)), new Table.Cell(value, value, value, ""));
    }
    return new Table.Column(label, false, cells);
  }
}
