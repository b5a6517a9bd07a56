package dev.weft.cli;

import dev.weft.cli.view.CheckView;
import dev.weft.cli.view.Page;
import dev.weft.cli.view.ReportView;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import dev.weft.measure.record.RecordedJob;
import dev.weft.measure.results.Destination;
import dev.weft.measure.results.ResultFile;
import dev.weft.measure.run.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Start an MPI program: a binary, a .java file, a jar or a class.",
    customSynopsis = {
      "weft run [OPTIONS] -- PROGRAM [ARGUMENT...]",
      "       weft run [OPTIONS] -- srun|mpirun|mpiexec ARGUMENT..."
    },
    modelTransformer = RunCommand.ProgramEndsOptions.class,
    footer = {
      "  weft run -n 4 -- Pi.java",
      "  weft run -n 4 -- -Xmx2g -cp build org.example.Solver",
      "  weft run --hosts node1,node2 --via tcp:eno1 -- ./solver input.dat",
      "  salloc -N2 weft run --launcher srun -- ./solver",
      "  weft run --via tcp -- mpirun -n 2 ./solver input.dat",
      "  weft run --check -n 4 -- ./solver input.dat",
      "  weft run --check --hosts node1,node2 --timeout 10m --report check.json -- ./app",
      "%nIt exits as the job did; 124 at the timeout, 1 if the job could not be one.",
      "With --check, a job that exits 0 gives 1 for a fault, and 3 if it went unchecked."
    })
final class RunCommand implements Callable<Integer> {
  /** What follows the program's name is the program's, even without {@code --}. */
  static final class ProgramEndsOptions implements IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec spec) {
      spec.parser().stopAtPositional(true);
      return spec;
    }
  }

  @Mixin private LaunchMixin launch;

  @Option(
      names = "--check",
      description = "Find leaks, deadlocks and misused collectives and buffers, by call site.")
  private boolean check;

  @Option(names = "--report", paramLabel = "FILE", description = "Write the verdict as JSON.")
  private @Nullable Path reportFile;

  @Mixin private Output output;

  @Parameters(arity = "1..*", paramLabel = "PROGRAM", hidden = true)
  private List<String> program = List.of();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Run run = new Run(launch.options(program, check), program, launch.dryRun());
    RecordedJob checked = check ? run.checked() : null;
    if (launch.dryRun()) {
      return output.print(checked == null ? run.command() : checked.command());
    }
    if (output.isJson() && reportFile == null) {
      throw new IllegalArgumentException(
          "the output is the job's own; for JSON, use --report FILE");
    }
    Destination destination = Output.destination(reportFile, launch.inputs(program));
    Run.Result result =
        checked == null
            ? run.start()
            : run.check(checked, ranks -> tell(page -> new CheckView(page).stall(ranks)));
    Report report = result.report();
    if (check) {
      tell(page -> new CheckView(page).afterJob(report));
    } else if (report.verdict() != Verdict.CLEAN && !result.interrupted()) {
      tell(page -> new ReportView(page).afterJob(report));
    }
    try {
      if (reportFile != null) {
        String json = ResultFile.json(report, Map.of("status", result.status()));
        destination.write(json, Destination.Extent.COMPLETE);
      }
    } catch (IOException e) {
      if (result.status() == 0) {
        throw e;
      }
      // A job's own failure matters more to the script that started it.
      Output.say(String.valueOf(e.getMessage()));
    }
    return result.status();
  }

  private static void tell(Consumer<Page> text) {
    Page page = Output.stderr();
    page.blank();
    text.accept(page);
    page.flush();
  }
}
