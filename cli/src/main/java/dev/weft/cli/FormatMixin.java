package dev.weft.cli;

import dev.weft.cli.view.ReportView;
import dev.weft.cli.view.Shell;
import dev.weft.cli.view.TerminalText;
import dev.weft.cluster.process.Terminal;
import dev.weft.commands.explain.Explain;
import dev.weft.commands.shared.results.OutputFile;
import dev.weft.commands.shared.results.ResultFile;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option {@code --format}, and printing a report as it says. */
final class FormatMixin {
  enum Format {
    TEXT,
    JSON
  }

  /** The report of {@code --dry-run}. */
  static final Report NOTHING_STARTED = nothingToJudge("Nothing was started.");

  private static final String PREFIX = "weft: ";
  private static final int S_IFMT = 0xf000;
  private static final int S_IFIFO = 0x1000;
  private static final int S_IFSOCK = 0xc000;

  @Option(names = "--format", paramLabel = "text|json", description = "The form of the result.")
  private Format format = Format.TEXT;

  /** Every JSON document has a report's fields, even where there is no job to judge. */
  static Report nothingToJudge(String summary) {
    return new Report(
        Verdict.CLEAN, summary, null, null, new Report.Transport(null, null), List.of());
  }

  boolean isJson() {
    return format == Format.JSON;
  }

  /** Prints the report, and returns the exit status that its verdict calls for. */
  int print(Report report) {
    return print(
        report,
        Map.of(),
        page -> {
          ReportView view = new ReportView(page);
          view.findings(report);
          view.context(report);
        });
  }

  /** Prints the report with more fields as JSON, or else lets {@code text} write the page. */
  int print(Report report, Map<String, ?> more, Consumer<TerminalText> text) {
    if (isJson()) {
      System.out.print(ResultFile.json(report, more));
    } else {
      TerminalText page = stdout();
      text.accept(page);
      page.flush();
    }
    return report.verdict().exitStatus();
  }

  /** Prints the command that {@code --dry-run} stands for. */
  int print(Command command) {
    return print(NOTHING_STARTED, Map.of("command", command), _ -> printLine(command));
  }

  int print(List<Command> commands) {
    return print(
        NOTHING_STARTED,
        Map.of("commands", commands),
        _ -> commands.forEach(FormatMixin::printLine));
  }

  static void printLine(Command command) {
    System.out.println(Shell.withoutSecrets(command));
  }

  /** The file of {@code -o}. However weft ends, it says what became of an earlier one. */
  static OutputFile destination(@Nullable Path file, List<String> inputs) throws IOException {
    OutputFile destination = new OutputFile(file, inputs);
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> destination.close().ifPresent(FormatMixin::say)));
    return destination;
  }

  /** The file of a page. With its name forgotten, the next argument would be overwritten. */
  static OutputFile htmlFile(String option, @Nullable Path html, List<String> inputs)
      throws IOException {
    if (html != null && !html.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.html?")) {
      throw new IllegalArgumentException(
          option
              + " takes a name that ends in .html; for other forms, redirect the output of --format");
    }
    return destination(html, inputs);
  }

  /** Someone who names no file would otherwise wait, not knowing what for. */
  static void askForPaste(List<String> files, String what) {
    if (files.contains(Explain.STDIN) && Terminal.isAt(0)) {
      say("paste " + what + ", then press Ctrl-D");
    }
  }

  /** A message on stderr. It is wrapped for a terminal, and stays one line in a log. */
  static void say(String message) {
    TerminalText page = stderr();
    if (Terminal.isAt(2) && PREFIX.length() + message.length() > TerminalText.WIDTH) {
      page.paragraph(PREFIX, message);
    } else {
      page.line(PREFIX + message);
    }
    page.flush();
  }

  static TerminalText stdout() {
    return page(System.out, 1);
  }

  static TerminalText stderr() {
    return page(System.err, 2);
  }

  private static TerminalText page(PrintStream stream, int descriptor) {
    return new TerminalText(
        new PrintWriter(stream, false, stream.charset()), isColoured(descriptor));
  }

  static boolean isColoured(int descriptor) {
    Map<String, String> environment = System.getenv();
    return environment.getOrDefault("NO_COLOR", "").isEmpty()
        && !environment.getOrDefault("TERM", "dumb").equals("dumb")
        && Terminal.isAt(descriptor);
  }

  /** Whether a write failed, as on a full disk. A reader who left the pipe wanted no more. */
  static boolean wasLost() {
    return System.out.checkError() && !isPipe(1);
  }

  private static boolean isPipe(int descriptor) {
    try {
      int type =
          (Integer) Files.getAttribute(Path.of("/proc/self/fd/" + descriptor), "unix:mode")
              & S_IFMT;
      return type == S_IFIFO || type == S_IFSOCK;
    } catch (IOException _) {
      return false;
    }
  }
}
