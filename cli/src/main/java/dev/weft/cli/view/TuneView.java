package dev.weft.cli.view;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.weft.commands.bench.FigureFormat;
import dev.weft.commands.shared.results.TuneRun;
import dev.weft.commands.shared.results.TuneRun.Candidate;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.stack.Tuning.ParameterFile;
import java.util.LinkedHashMap;
import java.util.List;

/** The result of tuning as text: the verdict, the lines to paste, and what was tried. */
public final class TuneView {
  private final TerminalText page;

  public TuneView(TerminalText page) {
    this.page = page;
  }

  public void show(TuneRun run) {
    Report report = run.report();
    TuneRun.Body body = run.body();
    page.verdict(report.verdict(), report.summary());
    best(body.best());
    new ReportView(page).findingsAlone(report);
    if (!body.arms().isEmpty()) {
      CompareView confirmation = new CompareView(page);
      confirmation.arms(body.arms());
      confirmation.tables(body.arms(), body.comparisons());
    }
    if (!body.tried().isEmpty()) {
      page.blank();
      page.paragraph(
          "",
          ("Tried in %d s. Each gain is relative to the best settings until then, and comes"
                  + " from only a few launches.")
              .formatted(Math.round(body.seconds())));
      body.tried().stream()
          .collect(groupingBy(Candidate::knob, LinkedHashMap::new, toList()))
          .forEach(this::knob);
    }
    List<String> skipped = body.skipped();
    if (skipped != null && !skipped.isEmpty()) {
      page.blank();
      page.paragraph(
          "",
          "Not tried, since each takes under 1%% of the program's time: the algorithms of %s."
              .formatted(String.join(", ", skipped)));
    }
  }

  private void best(TuneRun.Best best) {
    if (best.changed()) {
      page.blank();
      Shell.assignments(best.env()).forEach(assignment -> page.line("  export " + assignment));
      ParameterFile file = best.parameterFile();
      if (file != null) {
        page.blank();
        page.line("Or in " + file.path() + ":");
        file.content().lines().forEach(line -> page.line("  " + line));
      }
    }
    Double memory = best.memory();
    if (memory != null) {
      page.blank();
      page.line(
          "With %s, a rank takes %s."
              .formatted(best.changed() ? "these" : "the defaults", FigureFormat.ofMib(memory)));
    }
  }

  private void knob(String name, List<Candidate> candidates) {
    page.heading(name);
    for (Candidate candidate : candidates) {
      Double gain = candidate.gain();
      String note = candidate.note();
      page.paragraph(
          "  %-11s %6s  "
              .formatted(candidate.fate(), gain == null ? "" : FigureFormat.of(gain) + "x"),
          new Command(List.of(), candidate.env()) + (note == null ? "" : " (" + note + ")"));
    }
  }
}
