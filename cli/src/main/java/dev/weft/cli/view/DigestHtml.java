package dev.weft.cli.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.weft.commands.report.BenchmarkTable;
import dev.weft.commands.report.BenchmarkTable.Cell;
import dev.weft.commands.report.BenchmarkTable.Column;
import dev.weft.commands.report.BenchmarkTable.Row;
import dev.weft.commands.report.Digest;
import dev.weft.diagnose.secret.Secrets;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.TemplateOutput;
import gg.jte.html.OwaspHtmlTemplateOutput;
import gg.jte.output.StringOutput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * One page that needs no other file. The templates in {@code src/main/jte} escape all that comes
 * from the input; a plot's data travels in an attribute, so that none of it stands in a script.
 */
public final class DigestHtml {
  private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/";
  private static final int MOST_LINKS = 100;

  private DigestHtml() {}

  /** Hides secrets before the text is escaped, which would change how they are spelt. */
  private static final class WithoutSecrets extends OwaspHtmlTemplateOutput {
    private boolean inPlot;

    WithoutSecrets(TemplateOutput page) {
      super(page);
    }

    @Override
    public void setContext(String tag, @Nullable String attribute) {
      // A plot's data is JSON, whose labels are hidden one by one.
      inPlot = "data-plot".equals(attribute);
      super.setContext(tag, attribute);
    }

    @Override
    public void writeUserContent(@Nullable String text) {
      super.writeUserContent(text == null || inPlot ? text : Secrets.given().hide(text));
    }
  }

  public static String of(Digest digest) {
    StringOutput page = new StringOutput();
    TemplateEngine.createPrecompiled(
            null, ContentType.Html, null, DigestHtml.class.getPackageName())
        .render("page.jte", digest, new WithoutSecrets(page));
    return page.toString();
  }

  static String styles() {
    return resource(UPLOT + "dist/uPlot.min.css")
        + resource("report.css")
        + resource("profile.css");
  }

  static String scripts() {
    return "/* uPlot\n%s*/\n%s\n%s"
        .formatted(
            resource(UPLOT + "LICENSE"),
            resource(UPLOT + "dist/uPlot.iife.min.js"),
            resource("report.js"));
  }

  /** The rows of a table's figures. A large cluster has thousands of links. */
  static List<Row> listed(BenchmarkTable table) {
    List<Row> rows = table.rows();
    return table.axis() == BenchmarkTable.Axis.LINK && !table.ofRatios()
        ? rows.stream().limit(MOST_LINKS).toList()
        : rows;
  }

  /** The rows that a plot can place: a logarithmic axis has no room for an empty message. */
  static List<Row> plotted(BenchmarkTable table) {
    boolean numeric =
        table.axis() == BenchmarkTable.Axis.SIZE || table.axis() == BenchmarkTable.Axis.RANKS;
    List<Row> rows = table.rows().stream().filter(row -> numeric && row.position() > 0).toList();
    return rows.size() > 1 ? rows : List.of();
  }

  /** What {@code report.js} draws. Memory is linear, so that the cost per peer is a slope. */
  static String plot(BenchmarkTable table) {
    List<Row> rows = plotted(table);
    ObjectNode plot =
        JsonNodeFactory.instance
            .objectNode()
            .put("axis", DigestWords.axis(table))
            .put("unit", table.unit())
            .put(
                "scale",
                table.ofRatios() ? "ratio" : table.unit().equals("MiB") ? "linear" : "log");
    ArrayNode positions = plot.putArray("x");
    rows.forEach(row -> positions.add(row.position()));
    ArrayNode series = plot.putArray("series");
    for (Column column : table.columns()) {
      ArrayNode points =
          series.addObject().put("label", Secrets.given().hide(column.label())).putArray("points");
      for (Row row : rows) {
        Cell cell = column.cells().get(row);
        if (cell == null) {
          points.addNull();
        } else {
          points
              .addObject()
              .put("value", cell.value())
              .put("low", cell.low())
              .put("high", cell.high());
        }
      }
    }
    return plot.toString();
  }

  /** The length of a cell's bar, in percent of the table's longest. */
  static long bar(BenchmarkTable table, Column column, Row row) {
    Cell cell = column.cells().get(row);
    double longest =
        table.columns().stream()
            .flatMap(each -> each.cells().values().stream())
            .mapToDouble(Cell::value)
            .max()
            .orElse(0);
    return cell == null ? 0 : percent(cell.value(), longest);
  }

  /** Where a ratio lies, in percent of a logarithmic axis that has 1 in its middle. */
  static long place(BenchmarkTable table, double ratio) {
    double reach =
        table.columns().stream()
            .flatMap(column -> column.cells().values().stream())
            .flatMapToDouble(cell -> DoubleStream.of(cell.low(), cell.high()))
            .map(end -> Math.abs(Math.log(end)))
            .filter(Double::isFinite)
            .reduce(Math.log(1.1), Math::max);
    return percent(Math.log(ratio) + 1.1 * reach, 2.2 * reach);
  }

  static long percent(double part, double whole) {
    return Math.clamp(Math.round(100 * part / whole), 0, 100);
  }

  private static String resource(String name) {
    try (InputStream in = requireNonNull(DigestHtml.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
