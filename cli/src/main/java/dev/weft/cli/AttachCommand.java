package dev.weft.cli;

import dev.weft.cli.view.AttachView;
import dev.weft.cluster.site.HostList;
import dev.weft.commands.attach.Attach;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Say what a running job is doing, and whether it is stuck.",
    customSynopsis = {"weft attach [OPTIONS] JOB", "       weft attach [OPTIONS] --pid PID"},
    footer = {
      "  weft attach 4242",
      "  weft attach --pid 31337",
      "  weft attach --pid 31337 --hosts node1,node2",
      "%nThe job needs no preparation, and keeps running."
    })
final class AttachCommand implements Callable<Integer> {
  @Parameters(
      arity = "0..1",
      paramLabel = "JOB",
      description = "The id of one of your Slurm or PBS jobs.")
  private @Nullable String job;

  @Option(
      names = "--pid",
      paramLabel = "PID",
      description = "The process id of a launcher or a rank on this host.")
  private @Nullable Integer pid;

  @Option(
      names = "--hosts",
      paramLabel = "A,B",
      description = "With --pid, the job's other hosts, also as node[01-16].")
  private @Nullable String hosts;

  @Option(
      names = "--time",
      paramLabel = "TIME",
      converter = TimeSpan.class,
      description = "How long to sample: 30s, 2m. Default: 5s.")
  private Duration time = Duration.ofSeconds(5);

  @Option(
      names = "--mpi",
      paramLabel = "LAUNCHER",
      description =
          "Outside Slurm, the launcher that starts weft on the other hosts. Default:"
              + " the job's mpirun.")
  private @Nullable String mpi;

  @Option(
      names = "--with",
      paramLabel = "SETTINGS",
      parameterConsumer = VerbatimConsumer.class,
      description = "Variables and options that this launcher needs to reach the hosts.")
  private List<String> with = new ArrayList<>();

  @Mixin private FormatMixin output;

  @Override
  public Integer call() throws IOException, InterruptedException {
    HostList others = hosts == null ? HostList.NONE : HostList.parse(hosts);
    Attach attach = new Attach(time, others, mpi, LaunchMixin.settings(with));
    Attach.Result result;
    try (StatusLine status = new StatusLine()) {
      status.show("sampling the job's ranks for " + time.toSeconds() + " s");
      result = look(attach);
    }
    return output.print(
        result.report(),
        Map.of("attach", result.attachment()),
        page -> new AttachView(page, result.attachment()).show(result.report()));
  }

  private Attach.Result look(Attach attach) throws IOException, InterruptedException {
    if (pid != null && job == null) {
      return attach.toProcess(pid);
    }
    if (job == null || pid != null) {
      throw new IllegalArgumentException("attach takes either a job's id or --pid PID");
    }
    if (hosts != null) {
      throw new IllegalArgumentException(
          "--hosts goes with --pid; for a job's id, the scheduler gives the hosts");
    }
    return attach.toJob(job);
  }
}
