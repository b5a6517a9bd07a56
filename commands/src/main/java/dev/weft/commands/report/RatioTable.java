package dev.weft.commands.report;

import dev.weft.commands.compare.InterimAnalyses;
import dev.weft.commands.report.BenchmarkTable.Axis;
import dev.weft.commands.report.BenchmarkTable.Cell;
import dev.weft.commands.report.BenchmarkTable.Column;
import dev.weft.commands.report.BenchmarkTable.Row;
import dev.weft.commands.shared.results.Arm;
import dev.weft.commands.shared.results.Comparison;
import dev.weft.diagnose.probe.Routes;
import dev.weft.diagnose.report.Route;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The ratios of one benchmark in one comparison, with a column for each arm. */
final class RatioTable {
  private RatioTable() {}

  /** Equal for the ratios that share a table. */
  static Object key(Ratio ratio) {
    return List.of(ratio.source(), ratio.comparison().benchmark(), ratio.comparison().ranks());
  }

  static BenchmarkTable of(List<Ratio> ratios) {
    Comparison first = ratios.getFirst().comparison();
    List<Column> columns = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    notes.add(
        "%s: each arm's figure%s, divided by that with %s."
            .formatted(
                ratios.getFirst().source(),
                first.unit().isEmpty() ? "" : " in " + first.unit(),
                Arm.label(ratios.getFirst().baseline())));
    // Two arms may have the same settings, to show what noise alone does.
    for (List<Ratio> arm : SideBySide.groups(ratios, ratio -> ratio.comparison().arm())) {
      Map<Row, Cell> cells = new LinkedHashMap<>();
      List<Comparison> comparisons = arm.stream().map(Ratio::comparison).toList();
      for (Comparison one : comparisons) {
        cells.put(row(one), new Cell(one.ratio(), one.low(), one.high(), one.outcome().toString()));
      }
      String label = Arm.label(arm.getFirst().settings());
      columns.add(new Column(label, false, cells));
      doubt(comparisons).ifPresent(doubt -> notes.add("With %s, %s.".formatted(label, doubt)));
      Route transport = arm.getFirst().transport();
      if (transport != null) {
        notes.add("With %s, the data took %s.".formatted(label, Routes.name(transport)));
      }
    }
    return new BenchmarkTable(
        SideBySide.both(first.benchmark(), SideBySide.ranks(first.ranks())),
        "ratio",
        first.link() == null ? Axis.SIZE : Axis.LINK,
        true,
        columns,
        notes);
  }

  /** A comparison that was cut short has intervals that look surer than they are. */
  private static Optional<String> doubt(List<Comparison> arm) {
    return arm.stream()
        .map(Comparison::confidence)
        .filter(Objects::nonNull)
        .reduce(Math::min)
        .filter(least -> least < 1 - InterimAnalyses.RISK)
        .map(
            least ->
                least == 0
                    ? "a single round gives no interval"
                    : "so few rounds give only " + (int) (100 * least) + "% confidence");
  }

  private static Row row(Comparison one) {
    String link = one.link();
    if (link != null) {
      return new Row(0, link);
    }
    return one.bytes() == 0 ? new Row(0, "") : SideBySide.size(one.bytes());
  }
}
