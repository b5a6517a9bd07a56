package dev.weft.cli;

import dev.weft.cli.view.DigestData;
import dev.weft.cli.view.DigestHtml;
import dev.weft.cli.view.DigestView;
import dev.weft.cli.view.HostTableView;
import dev.weft.cli.view.ReportView;
import dev.weft.cli.view.TerminalText;
import dev.weft.commands.explain.Explain;
import dev.weft.commands.report.Digest;
import dev.weft.commands.shared.results.OutputFile;
import dev.weft.diagnose.report.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Show or plot snapshots, profiles, and results of weft, OSU, IMB and STREAM.",
    footer = {
      "  weft report before.json after.json",
      "  weft report run.json slurm-4242.out -o report.html",
      "  weft report cluster.json run.json -o cluster.html",
      "  weft report profile.json -o profile.html",
      "  mpirun -n 2 osu_latency | weft report --format csv"
    })
final class ReportCommand implements Callable<Integer> {
  private enum Format {
    TEXT,
    JSON,
    CSV
  }

  @Parameters(
      paramLabel = "FILE",
      description = "Snapshots, profiles, results or a benchmark's output. '-' or none: stdin.")
  private List<String> files = List.of(Explain.STDIN);

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE.html",
      description = "Write one page with plots, which works offline.")
  private @Nullable Path html;

  @Option(names = "--format", paramLabel = "text|json|csv", description = "The form of the result.")
  private Format format = Format.TEXT;

  @Override
  public Integer call() throws IOException {
    OutputFile destination = FormatMixin.htmlFile("-o", html, files);
    FormatMixin.askForPaste(files, "the benchmark's output");
    Digest digest = Digest.of(files, System.in);
    if (html != null) {
      destination.write(DigestHtml.of(digest), OutputFile.Extent.COMPLETE);
    }
    TerminalText page = FormatMixin.stdout();
    switch (format) {
      case TEXT -> text(page, digest);
      case JSON -> System.out.print(DigestData.json(digest));
      case CSV -> csv(page, digest);
    }
    page.flush();
    return digest.report().verdict().exitStatus();
  }

  private void text(TerminalText page, Digest digest) {
    new ReportView(page).findings(digest.report());
    new HostTableView(page).show(digest.hosts());
    if (html == null) {
      new DigestView(page).show(digest);
    } else {
      page.blank();
      page.line("Wrote " + html);
    }
  }

  private static void csv(TerminalText page, Digest digest) {
    DigestData.csv(page, digest);
    TerminalText aside = FormatMixin.stderr();
    if (digest.report().verdict().isWorseThan(Verdict.HARMLESS)) {
      new ReportView(aside).findings(digest.report());
    }
    aside.flush();
  }
}
