package dev.weft.cli.view;

import static java.util.stream.Collectors.joining;

import dev.weft.diagnose.report.HostNames;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.secret.Secrets;
import dev.weft.measure.bench.Figures;
import dev.weft.measure.report.Source;
import dev.weft.measure.report.Table;
import dev.weft.measure.report.Table.Cell;
import dev.weft.measure.report.Table.Column;
import dev.weft.measure.report.Table.Row;
import dev.weft.measure.results.Result;
import dev.weft.measure.results.RunContext;
import dev.weft.measure.results.RunContext.HostState;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The wording that the text and the page of {@code report} share. */
final class DigestWords {
  private static final int HOSTS_WIDTH = 48;

  private DigestWords() {}

  static String title(Table table) {
    return table.title() + " (" + table.unit() + ")";
  }

  static String axis(Table table) {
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
        : Figures.of(cell.value());
  }

  /** The interval and the remark, where there are any. */
  static String detail(Column column, Row row) {
    Cell cell = column.cells().get(row);
    if (cell == null) {
      return "";
    }
    String interval =
        cell.hasInterval()
            ? "(" + Figures.of(cell.low()) + " to " + Figures.of(cell.high()) + ")"
            : "";
    return (interval + " " + cell.remark()).strip();
  }

  /** What is known about how a run was made. */
  static String circumstances(Source source) {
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

  private static String transports(Source source) {
    List<Route> routes =
        source.run().results().stream().map(Result::transport).filter(Objects::nonNull).toList();
    Route observed = source.run().report().transport().observed();
    if (routes.isEmpty() && observed != null && !source.tool().contains("STREAM")) {
      routes = List.of(observed);
    }
    return routes.stream().map(ReportView::describe).distinct().collect(joining(" or "));
  }
}
