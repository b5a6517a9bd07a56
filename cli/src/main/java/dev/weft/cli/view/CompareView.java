package dev.weft.cli.view;

import static dev.weft.diagnose.report.Wording.count;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.weft.commands.bench.FigureFormat;
import dev.weft.commands.compare.CompareSummary;
import dev.weft.commands.compare.Margin;
import dev.weft.commands.shared.results.Arm;
import dev.weft.commands.shared.results.CompareRun;
import dev.weft.commands.shared.results.Comparison;
import dev.weft.commands.shared.results.ExperimentDesign;
import dev.weft.commands.shared.results.Figure;
import dev.weft.commands.shared.results.TransportSource;
import dev.weft.diagnose.host.ByteSize;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Route;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A comparison as text: the verdict, the arms, and a table for each benchmark. */
public final class CompareView {
  /** One arm's median of one figure. */
  private record Row(int number, Arm arm, Figure median, Optional<Comparison> comparison) {
    String cell(Function<Comparison, String> part) {
      return comparison.map(part).orElse("");
    }
  }

  private final TerminalText page;

  public CompareView(TerminalText page) {
    this.page = page;
  }

  public void show(CompareRun run) {
    new ReportView(page).findings(run.report());
    CompareRun.Body body = run.body();
    arms(body.arms());
    tables(body.arms(), body.comparisons());
    ExperimentDesign design = body.design();
    if (!body.comparisons().isEmpty()) {
      String intervals =
          body.comparisons().stream().anyMatch(Comparison::hasInterval)
              ? "With 95% confidence, all intervals hold the true ratios, unless one states"
                  + " its own confidence."
              : "One round gives no interval.";
      page.blank();
      page.paragraph(
          "",
          "A ratio is the arm's figure divided by arm 0's. %s The margin is %s, the seed %d."
              .formatted(intervals, new Margin(design.margin()), design.seed()));
    }
  }

  void arms(List<Arm> arms) {
    boolean alike = arms.stream().map(CompareView::size).distinct().count() == 1;
    page.blank();
    for (int number = 0; number < arms.size(); number++) {
      Arm arm = arms.get(number);
      page.paragraph("Arm %-2d ".formatted(number), Arm.label(arm.settings()));
      List<String> parts = new ArrayList<>();
      Report.Stack stack = arm.stack();
      parts.add(stack == null ? "built-in engine" : stack.title());
      if (!alike) {
        parts.add(size(arm));
      }
      Optional.ofNullable(arm.transport())
          .map(route -> transport(route, arm.transportSource()))
          .ifPresent(parts::add);
      parts.add(
          arm.mishaps().orElse(arm.launches() + (arm.launches() == 1 ? " launch" : " launches")));
      if (arm.inert()) {
        parts.add("inert");
      }
      page.paragraph(" ".repeat(7), String.join("; ", parts));
    }
  }

  private static String size(Arm arm) {
    return "%s on %s"
        .formatted(
            count(requireNonNullElse(arm.ranks(), 0), "rank"),
            count(requireNonNullElse(arm.nodes(), 0), "host"));
  }

  /** {@code tcp on fast0 3%, slow0 97% (pml ob1, btl tcp)}. */
  private static String transport(Route route, @Nullable TransportSource source) {
    if (source != null && source.probe()) {
      return "weft's probe took " + ReportView.describe(route);
    }
    if (source == null || source.shares().size() < 2) {
      return ReportView.describe(route);
    }
    List<String> devices =
        source.shares().entrySet().stream()
            .map(one -> one.getKey() + " " + Math.round(100 * one.getValue()) + "%")
            .toList();
    return ReportView.describe(new Route(route.medium(), devices, route.layers()));
  }

  void tables(List<Arm> arms, List<Comparison> comparisons) {
    Map<Object, List<Row>> byFigure = new LinkedHashMap<>();
    for (int i = 0; i < arms.size(); i++) {
      int number = i;
      for (Figure median : arms.get(number).medians()) {
        Optional<Comparison> comparison =
            comparisons.stream().filter(one -> one.arm() == number && one.isOf(median)).findFirst();
        byFigure
            .computeIfAbsent(median.key(), _ -> new ArrayList<>())
            .add(new Row(number, arms.get(number), median, comparison));
      }
    }
    byFigure.values().stream()
        .flatMap(List::stream)
        .collect(groupingBy(row -> row.median.benchmark(), LinkedHashMap::new, toList()))
        .values()
        .forEach(rows -> table(rows, comparisons.size()));
  }

  private void table(List<Row> rows, int intervals) {
    Figure first = rows.getFirst().median;
    boolean alike = rows.stream().allMatch(row -> row.median.ranks() == first.ranks());
    page.blank();
    page.heading(
        "%s%s%s%s; %s is better"
            .formatted(
                first.benchmark(),
                first.unit().isEmpty() ? "" : " in " + first.unit(),
                alike ? ", " + count(first.ranks(), "rank") : "",
                first.throughHost() == null ? "" : ", GPU memory",
                first.higherIsBetter() ? "higher" : "lower"));
    new Columns<>(rows)
        .add(first.link() == null ? "size" : "link", row -> where(row.median))
        .add("arm", row -> Integer.toString(row.number))
        .add("ranks", row -> alike ? "" : Integer.toString(row.median.ranks()))
        .add("median", row -> FigureFormat.of(row.median.value()))
        .add(
            "through host",
            row -> Optional.ofNullable(row.median.throughHost()).map(FigureFormat::of).orElse(""))
        .add(
            "peak MiB",
            row -> Optional.ofNullable(row.arm.peakMemory()).map(FigureFormat::of).orElse(""))
        .add("ratio", row -> row.cell(one -> FigureFormat.of(one.ratio())))
        .add("interval", row -> row.cell(one -> interval(one, intervals)))
        .add("outcome", row -> row.cell(one -> one.outcome().toString()))
        .add("more", row -> row.arm.inert() ? "" : row.cell(one -> more(one, row.arm)))
        .write(page);
  }

  private static String where(Figure figure) {
    return Objects.requireNonNullElse(
        figure.link(), figure.bytes() == 0 ? "" : ByteSize.format(figure.bytes()));
  }

  private static String interval(Comparison one, int intervals) {
    String own =
        CompareSummary.ownConfidence(one, intervals).map(share -> " (" + share + ")").orElse("");
    return one.hasInterval()
        ? FigureFormat.of(one.low()) + " - " + FigureFormat.of(one.high()) + own
        : "";
  }

  /** The launches of each arm that would decide it. */
  private static String more(Comparison one, Arm arm) {
    return one.outcome() == Comparison.Outcome.INCONCLUSIVE
        ? Objects.toString(one.moreLaunches(), arm.mishaps().isEmpty() ? "many" : "")
        : "";
  }
}
