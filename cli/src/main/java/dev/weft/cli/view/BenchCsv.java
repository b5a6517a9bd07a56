package dev.weft.cli.view;

import static java.util.stream.Collectors.joining;

import dev.weft.commands.shared.results.BenchRun;
import dev.weft.commands.shared.results.Result;
import dev.weft.diagnose.report.Route;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One row for each result. The fixed columns come first, then the other measures by name. */
public final class BenchCsv {
  static final List<String> FIXED =
      List.of(
          "benchmark,ranks,bytes,unit,median,low,high,confidence,launches,medium,devices,layers,hosts"
              .split(",", -1));

  private BenchCsv() {}

  public static void write(TerminalText page, BenchRun run) {
    write(page, FIXED, run.results().stream().map(BenchCsv::row).toList());
  }

  /** From rows of finished cells by their columns' names. Other columns follow the fixed ones. */
  static void write(TerminalText page, List<String> fixed, List<Map<String, String>> rows) {
    Stream<String> others = rows.stream().flatMap(row -> row.keySet().stream()).sorted();
    List<String> heads = Stream.concat(fixed.stream(), others).distinct().toList();
    page.finished(heads.stream().map(BenchCsv::text).collect(joining(",")));
    for (Map<String, String> row : rows) {
      page.finished(heads.stream().map(head -> row.getOrDefault(head, "")).collect(joining(",")));
    }
  }

  static Map<String, String> row(Result result) {
    Map<String, String> row = new HashMap<>();
    result.extra().forEach((name, value) -> row.put(name, number(value)));
    row.putAll(point(result.benchmark(), result.ranks(), result.bytes(), result.transport()));
    row.put("unit", result.unit().toString());
    row.put("median", number(result.median()));
    row.put("low", number(result.low()));
    row.put("high", number(result.high()));
    row.put("confidence", number(result.confidence()));
    row.put("launches", Integer.toString(result.samples().size()));
    row.put("hosts", text(String.join(" ", result.hosts())));
    return row;
  }

  /** The cells that say what was measured, and over what. */
  static Map<String, String> point(String benchmark, int ranks, long bytes, @Nullable Route route) {
    return Map.of(
        "benchmark",
        text(benchmark),
        "ranks",
        Integer.toString(ranks),
        "bytes",
        Long.toString(bytes),
        "medium",
        route == null ? "" : route.medium().toString(),
        "devices",
        route == null ? "" : text(String.join(" ", route.devices())),
        "layers",
        route == null ? "" : text(String.join("/", route.layers())));
  }

  /** Quoted where RFC 4180 asks for it, and never what a spreadsheet would take for a formula. */
  public static String text(String text) {
    String plain = TerminalText.printable(text).strip();
    String safe = plain.matches("(?s)[=+@-].*") ? "'" + plain : plain;
    return safe.matches("[^\",;]*") ? safe : '"' + safe.replace("\"", "\"\"") + '"';
  }

  static String number(double value) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
        : "";
  }
}
