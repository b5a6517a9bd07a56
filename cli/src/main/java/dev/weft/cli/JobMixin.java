package dev.weft.cli;

import dev.weft.cli.view.TerminalText;
import dev.weft.commands.run.Run;
import dev.weft.commands.shared.results.OutputFile;
import dev.weft.commands.shared.results.ResultFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What the commands share that leave the output to the user's job. */
final class JobMixin {
  /** What follows the program's name is the program's, even without {@code --}. */
  static final class ProgramEndsOptions implements IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec spec) {
      spec.parser().stopAtPositional(true);
      return spec;
    }
  }

  @Option(names = "--report", paramLabel = "FILE", description = "Write the result as JSON.")
  private @Nullable Path reportFile;

  @Parameters(arity = "1..*", paramLabel = "PROGRAM", hidden = true)
  private List<String> program = List.of();

  List<String> program() {
    return program;
  }

  /** Recording needs an agent on each host that gets a rank. */
  Run prepare(LaunchMixin launch, boolean recorded) {
    return new Run(launch.options(program, recorded), program, launch.dryRun());
  }

  OutputFile destination(LaunchMixin launch, FormatMixin output) throws IOException {
    return destination(launch, output, null);
  }

  /** The report must not replace that input either. */
  OutputFile destination(LaunchMixin launch, FormatMixin output, @Nullable Path input)
      throws IOException {
    if (output.isJson() && reportFile == null) {
      throw new IllegalArgumentException(
          "standard output belongs to the job; for JSON, use --report FILE");
    }
    return FormatMixin.destination(
        reportFile,
        Stream.concat(launch.inputs(program).stream(), Stream.ofNullable(input).map(Path::toString))
            .toList());
  }

  /**
   * Writes the report, and gives the status to exit with.
   *
   * @param body the document's further fields; null for the status alone
   */
  int finish(Run.Result result, OutputFile destination, @Nullable Record body) throws IOException {
    try {
      if (reportFile != null) {
        String json =
            body == null
                ? ResultFile.json(result.report(), Map.of("status", result.status()))
                : ResultFile.json(result.report(), body);
        destination.write(json, OutputFile.Extent.COMPLETE);
      }
    } catch (IOException e) {
      if (result.status() == 0) {
        throw e;
      }
      // A job's own failure matters more to the script that started it.
      FormatMixin.say(String.valueOf(e.getMessage()));
    }
    return result.status();
  }

  static void tell(Consumer<TerminalText> text) {
    TerminalText page = FormatMixin.stderr();
    page.blank();
    text.accept(page);
    page.flush();
  }
}
