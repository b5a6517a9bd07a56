package dev.weft.cli;

import dev.weft.cli.view.CheckView;
import dev.weft.cli.view.ReportView;
import dev.weft.commands.check.Suppressions;
import dev.weft.commands.run.Run;
import dev.weft.commands.shared.record.RecordedJob;
import dev.weft.commands.shared.results.OutputFile;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Start an MPI program: a binary, a .java file, a jar or a class.",
    customSynopsis = {
      "weft run [OPTIONS] -- PROGRAM [ARGUMENT...]",
      "       weft run [OPTIONS] -- srun|mpirun|mpiexec ARGUMENT..."
    },
    modelTransformer = JobMixin.ProgramEndsOptions.class,
    footer = {
      "  weft run -n 4 -- Pi.java",
      "  weft run -n 4 -- -Xmx2g -cp build org.example.Solver",
      "  weft run --hosts node1,node2 --via tcp:eno1 -- ./solver input.dat",
      "  salloc -N2 weft run --launcher srun -- ./solver",
      "  weft run --via tcp -- mpirun -n 2 ./solver input.dat",
      "  weft run --check -n 4 -- ./solver input.dat",
      "  weft run --check --hosts node1,node2 --timeout 10m --report r.json -- ./app",
      "%nThe exit status is the job's, 124 after --timeout, or 1 if weft refuses the"
          + " job or its ranks do not form one MPI job.",
      "If the job exits 0 under --check, the status is 1 when a fault was found, and 3"
          + " when part of the job could not be checked."
    })
final class RunCommand implements Callable<Integer> {
  @Mixin private LaunchMixin launch;

  @Option(
      names = "--check",
      description = "Find deadlocks, mismatches, leaks and misused buffers, by call site.")
  private boolean check;

  @Option(
      names = "--suppress",
      paramLabel = "FILE",
      description = "With --check: known findings to leave out, by rule and place.")
  private @Nullable Path suppress;

  @Mixin private JobMixin job;
  @Mixin private FormatMixin output;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (suppress != null && !check) {
      throw new IllegalArgumentException(
          "--suppress leaves out findings of --check; give that too");
    }
    Suppressions known = suppress == null ? Suppressions.NONE : Suppressions.read(suppress);
    Run run = job.prepare(launch, check);
    RecordedJob checked = check ? run.checked() : null;
    if (launch.dryRun()) {
      return output.print(checked == null ? run.command() : checked.command());
    }
    OutputFile destination = job.destination(launch, output, suppress);
    Run.Result result =
        checked == null
            ? run.start()
            : run.check(
                checked, known, ranks -> JobMixin.tell(page -> new CheckView(page).stall(ranks)));
    Report report = result.report();
    if (check) {
      JobMixin.tell(page -> new CheckView(page).afterJob(report));
    } else if (report.verdict() != Verdict.CLEAN && !result.interrupted()) {
      JobMixin.tell(page -> new ReportView(page).afterJob(report));
    }
    return job.finish(result, destination, null);
  }
}
