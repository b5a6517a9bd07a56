package dev.weft.cli.view;

import static java.util.stream.Collectors.joining;

import dev.weft.commands.bench.FigureFormat;
import dev.weft.commands.report.BenchmarkTable;
import dev.weft.commands.report.BenchmarkTable.Cell;
import dev.weft.commands.report.BenchmarkTable.Column;
import dev.weft.commands.report.BenchmarkTable.Row;
import dev.weft.commands.report.ToolRun;
import dev.weft.commands.shared.results.Result;
import dev.weft.commands.shared.results.RunContext;
import dev.weft.commands.shared.results.RunContext.HostState;
import dev.weft.diagnose.report.HostNames;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.secret.Secrets;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The wording that the text and the page of {@code report} share. */
final class DigestWords {
  private static final int HOSTS_WIDTH = 48;

  private DigestWords() {}

  static String title(BenchmarkTable table) {
    return table.title() + " (" + table.unit() + ")";
  }

  static String axis(BenchmarkTable table) {
    return table.axis().name().toLowerCase(Locale.ROOT);
  }

  static String value(Column column, Row row) {
    Cell cell = column.cells().get(row);
    if (cell == null) {
      return "-";
    }
    BigDecimal exact = BigDecimal.valueOf(cell.value());
    return column.verbatim()
        ? exact.setScale(Math.max(2, exact.scale())).toPlainString()
        : FigureFormat.of(cell.value());
  }

  /** The interval and the remark, where there are any. */
  static String detail(Column column, Row row) {
    Cell cell = column.cells().get(row);
    if (cell == null) {
      return "";
    }
    String interval =
        cell.hasInterval()
            ? "(" + FigureFormat.of(cell.low()) + " to " + FigureFormat.of(cell.high()) + ")"
            : "";
    return (interval + " " + cell.remark()).strip();
  }

  /** What is known about how a run was made. */
  static String circumstances(ToolRun source) {
    List<String> parts = new ArrayList<>(List.of(source.tool()));
    Report report = source.run().report();
    RunContext context = source.run().context();
    Report.Stack stack = report.stack();
    if (stack != null) {
      parts.add(stack.title());
    } else if (context != null && context.engine().equals("builtin")) {
      parts.add("built-in engine");
    }
    parts.add(transports(source));
    if (context != null) {
      parts.add(
          HostNames.brief(context.hosts().stream().map(HostState::name).toList(), HOSTS_WIDTH));
      parts.add(String.join(" ", context.flags()));
      context
          .settings()
          .forEach(
              (name, value) -> parts.add(name + "=" + Secrets.given().hideSuspected(name, value)));
      parts.add(context.started());
    }
    source.run().results().stream()
        .filter(result -> result.low() < result.high() && result.confidence() > 0)
        .mapToDouble(Result::confidence)
        .min()
        .ifPresent(least -> parts.add("medians with " + Math.round(100 * least) + "% intervals"));
    return parts.stream().filter(part -> !part.isEmpty()).collect(joining("; "));
  }

  private static String transports(ToolRun source) {
    List<Route> routes =
        source.run().results().stream().map(Result::transport).filter(Objects::nonNull).toList();
    Route observed = source.run().report().transport().observed();
    if (routes.isEmpty() && observed != null && !source.tool().contains("STREAM")) {
      routes = List.of(observed);
    }
    return routes.stream().map(ReportView::describe).distinct().collect(joining(" or "));
  }
}
