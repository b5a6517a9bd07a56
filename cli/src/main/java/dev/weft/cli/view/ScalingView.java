package dev.weft.cli.view;

import dev.weft.commands.profile.Scaling;
import dev.weft.commands.run.ScalingSeries;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import java.util.ArrayList;
import java.util.List;

/** A job at several numbers of ranks as text: its speed-up, and where the time is lost. */
public final class ScalingView {
  private static final int MOST_CALLS = 5;

  private final TerminalText page;

  public ScalingView(TerminalText page) {
    this.page = page;
  }

  /** Beneath the last job's output. */
  public void afterJobs(ScalingSeries series) {
    series
        .run()
        .ifPresent(
            run -> {
              new ProfileView(run.profile())
                  .afterJob(page, series.reportOfRun(), series.scaling().points().isEmpty());
              page.blank();
            });
    Report report = series.report();
    page.verdict(report.verdict(), report.summary());
    // A failure has been explained beneath its job, and the last profile's causes above.
    List<String> told = series.reportOfRun().findings().stream().map(Finding::id).toList();
    report.findings().stream()
        .filter(one -> one.severity() != Verdict.FAILED && !told.contains(one.id()))
        .forEach(one -> page.paragraph("  ", one.title() + "."));
    show(series.scaling());
  }

  void show(Scaling scaling) {
    if (!scaling.points().isEmpty()) {
      page.blank();
      Columns<Scaling.Point> table = new Columns<>(scaling.points());
      ScalingWords.COLUMNS.forEach(column -> table.add(column.head(), column.cell()));
      table.write(page);
    }
    ScalingWords.notes(scaling).forEach(note -> page.paragraph("  ", note));
    List<ScalingWords.Loss> losses = ScalingWords.losses(scaling);
    if (!losses.isEmpty()) {
      page.blank();
      page.paragraph("", ScalingWords.lost(scaling));
      List<List<String>> rows = new ArrayList<>(List.of(ScalingWords.heads(scaling)));
      losses.stream().limit(MOST_CALLS).map(ScalingWords.Loss::cells).forEach(rows::add);
      page.table("  ", rows);
    }
  }
}
