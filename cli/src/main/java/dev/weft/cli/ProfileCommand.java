package dev.weft.cli;

import dev.weft.cli.view.ProfileView;
import dev.weft.cli.view.ReportView;
import dev.weft.commands.bench.CountList;
import dev.weft.commands.profile.ProfileRun;
import dev.weft.commands.run.Run;
import dev.weft.commands.shared.record.RecordedJob;
import dev.weft.commands.shared.results.OutputFile;
import dev.weft.diagnose.report.Report;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Run an MPI program, and say where its time, bytes and memory went.",
    customSynopsis = {
      "weft profile [OPTIONS] -- PROGRAM [ARGUMENT...]",
      "       weft profile [OPTIONS] -- srun|mpirun|mpiexec ARGUMENT..."
    },
    modelTransformer = JobMixin.ProgramEndsOptions.class,
    footer = {
      "  weft profile -n 4 -- ./solver input.dat",
      "  weft profile --hosts node1,node2 --report profile.json -- ./solver",
      "  weft profile -- mpirun -n 2 ./solver input.dat",
      "  weft profile --ranks 1,2,4 -- ./solver input.dat",
      "%nThe job keeps its output and its exit status. The summary follows on stderr."
    })
final class ProfileCommand implements Callable<Integer> {
  @Option(
      names = "--ranks",
      paramLabel = "COUNTS",
      description =
          "Measure scaling: run the job with each number of ranks, as in 1,2,4,8 or 1:64.")
  private @Nullable String ranks;

  @Mixin private LaunchMixin launch;
  @Mixin private JobMixin job;
  @Mixin private FormatMixin output;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (ranks != null) {
      return new ScalingSteps(launch, job, output).run(CountList.ranks(ranks));
    }
    Run run = job.prepare(launch, true);
    RecordedJob recorded = run.profiled();
    if (launch.dryRun()) {
      return output.print(recorded.command());
    }
    OutputFile destination = job.destination(launch, output);
    Run.Profiled profiled;
    try (StatusLine progress = new StatusLine()) {
      profiled = run.profile(recorded, job.program(), progress::show);
    }
    Run.Result result = profiled.result();
    Report report = result.report();
    ProfileRun collected = profiled.run();
    JobMixin.tell(
        page -> {
          if (collected == null) {
            new ReportView(page).afterJob(report);
          } else {
            new ProfileView(collected.profile()).afterJob(page, report, result.interrupted());
          }
        });
    return job.finish(result, destination, collected);
  }
}
