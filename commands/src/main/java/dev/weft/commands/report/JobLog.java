package dev.weft.commands.report;

import dev.weft.commands.shared.results.BenchRun;
import dev.weft.commands.shared.results.Result;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.Logs;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.log.AllLines;
import dev.weft.diagnose.log.Line;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.LogSink;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.input.TeeInputStream;

/** A job's output: the benchmarks' tables in it, and what {@code explain} makes of the rest. */
record JobLog(Log log, PrintedTables tables) {
  static JobLog read(String path, InputStream in) throws IOException {
    PrintedTables tables = new PrintedTables();
    try (LogSink sink = Logs.sink(path)) {
      AllLines.read(path, new TeeInputStream(in, sink), tables::read);
      tables.end();
      return new JobLog(sink.finish(), tables);
    } catch (UncheckedIOException tooMuch) {
      throw tooMuch.getCause();
    }
  }

  boolean hasResults() {
    return tables.all().stream().anyMatch(table -> !table.results().isEmpty());
  }

  Digest digest(String name) throws IOException {
    if (!hasResults()) {
      throw new IOException(whyEmpty());
    }
    Report report = Diagnosis.of(Facts.NONE, List.of(log), tables.detections());
    List<List<PrintedTable>> runs = runs();
    List<ToolRun> sources = new ArrayList<>();
    for (List<PrintedTable> run : runs) {
      PrintedTable first = run.getFirst();
      List<Result> results = run.stream().flatMap(each -> each.results().stream()).toList();
      sources.add(
          new ToolRun(
              runs.size() == 1 ? name : name + ":" + first.heading().number(),
              first.tool(),
              new BenchRun(report, null, results, List.of())));
    }
    if (!report.verdict().isWorseThan(Verdict.HARMLESS)) {
      report = report.withSummary(Digest.count(sources, List.of()) + " from " + name + ".");
    }
    return new Digest(report, sources, List.of(), List.of());
  }

  /**
   * A benchmark that comes again starts another run. It is not taken for a further sample, because
   * a job script may have changed a setting in between.
   */
  private List<List<PrintedTable>> runs() {
    List<List<PrintedTable>> runs = new ArrayList<>();
    for (PrintedTable table : tables.all()) {
      if (!table.results().isEmpty()) {
        runs.reversed().stream()
            .filter(run -> run.getFirst().tool().equals(table.tool()))
            .findFirst()
            .filter(run -> run.stream().noneMatch(table::repeats))
            .ifPresentOrElse(
                run -> run.add(table), () -> runs.add(new ArrayList<>(List.of(table))));
      }
    }
    return runs;
  }

  private String whyEmpty() {
    if (!tables.unitless().isEmpty()) {
      return "%s:%d: no unit that weft knows stands above this row; keep the line with 'Function'"
          .formatted(log.source(), tables.unitless().getFirst().number());
    }
    if (tables.all().isEmpty()) {
      return log.source()
          + (log.isEmpty()
              ? " is empty"
              : " holds no table of OSU, IMB or STREAM, and is no file from weft's -o");
    }
    if (!tables.damaged().isEmpty()) {
      Line row = tables.damaged().getFirst();
      return "%s:%d: this row is damaged, and no other can be read"
          .formatted(log.source(), row.number());
    }
    return "%s:%d: no row of this benchmark can be read; if the job died, `weft explain` says why"
        .formatted(log.source(), tables.all().getFirst().heading().number());
  }
}
