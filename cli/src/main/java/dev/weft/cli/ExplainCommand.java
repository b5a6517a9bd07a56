package dev.weft.cli;

import dev.weft.cli.view.JobView;
import dev.weft.cluster.scheduler.JobRecord;
import dev.weft.cluster.scheduler.Scheduler;
import dev.weft.commands.explain.Explain;
import dev.weft.diagnose.report.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Diagnose a job from its output, its script, or pasted tool output.",
    footer = {
      "  weft explain slurm-4242.out job.sh",
      "  weft explain --job 4242",
      "  mpirun -n 4 ./app 2>&1 | weft explain --nodes 1",
      "  weft explain --snapshot node017.json job.err.gz"
    })
final class ExplainCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "FILE",
      description = "The files of one job. With '-' or no file, stdin is read.")
  private List<String> files = List.of();

  @Option(
      names = "--job",
      paramLabel = "ID",
      description = "Take output, script, state and memory use from Slurm or PBS.")
  private @Nullable String jobId;

  @Option(names = "--status", paramLabel = "N", description = "The job's exit status.")
  private @Nullable Integer status;

  @Option(names = "--nodes", paramLabel = "N", description = "How many nodes the job ran on.")
  private @Nullable Integer nodes;

  @Option(
      names = "--snapshot",
      paramLabel = "FILE",
      description = "A description of the job's hosts, from 'weft doctor --save'.")
  private @Nullable Path snapshot;

  @Mixin private FormatMixin output;

  @Override
  public Integer call() throws IOException {
    Explain explanation = new Explain();
    if (status != null) {
      explanation.status(status);
    }
    if (snapshot != null) {
      explanation.snapshot(snapshot);
    }
    if (nodes != null) {
      explanation.nodes(nodes);
    }
    JobRecord job = jobId == null ? null : Scheduler.lookUp(jobId, System.getenv());
    List<String> named = files.isEmpty() && job == null ? List.of(Explain.STDIN) : files;
    FormatMixin.askForPaste(named, "the job's output");
    explanation.read(named, System.in);
    if (job == null) {
      return output.print(explanation.report());
    }
    explanation.job(job);
    Report report = explanation.report();
    JobView view = JobView.of(job);
    return output.print(report, Map.of("job", view), page -> view.show(report, page));
  }
}
