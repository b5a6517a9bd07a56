package dev.weft.cli;

import dev.weft.cli.view.TuneView;
import dev.weft.commands.shared.results.OutputFile;
import dev.weft.commands.shared.results.TuneRun;
import dev.weft.commands.tune.Tune;
import dev.weft.commands.tune.TuneRequest;
import dev.weft.commands.tune.TuneRequest.Varied;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Find the best settings for this MPI and these hosts, within a time limit.",
    customSynopsis = "weft tune [NAME...] [OPTIONS] [-- PROGRAM...]",
    footer = {
      "  weft tune bandwidth --sizes 1M --hosts node1,node2",
      "  weft tune alltoallv -n 4 --max-memory 200M --budget 10m",
      "  weft tune -n 2 --vary OMP_NUM_THREADS=1,2,4 -- ./solver"
    })
final class TuneCommand implements Callable<Integer> {
  @Mixin private WorkMixin work;

  @Option(
      names = "--vary",
      paramLabel = "NAME=A,B",
      description = "Also try these values of a variable or an MCA parameter.")
  private List<String> varied = new ArrayList<>();

  @Option(
      names = "--budget",
      paramLabel = "TIME",
      converter = TimeSpan.class,
      description = "The time limit for the whole search. Default: 5m.")
  private Duration budget = Duration.ofMinutes(5);

  @Option(
      names = "--max-memory",
      paramLabel = "SIZE",
      description =
          "The memory limit for one rank: a program's whole process, or what MPI"
              + " adds to a benchmark.")
  private @Nullable String maxMemory;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Save the search as JSON after every launch.")
  private @Nullable Path file;

  @Mixin private FormatMixin output;

  @Mixin private LaunchMixin launch;

  private @Nullable TuneRun unfinished;
  private boolean interrupted;
  private boolean warned;

  @Override
  public Integer call() throws IOException {
    Tune tune =
        new Tune(
            new TuneRequest(
                launch.options(work.request().program(), true),
                work.request(),
                varied.stream().map(Varied::parse).toList(),
                work.margin(),
                budget,
                maxMemory == null ? null : TuneRequest.mebibytes(maxMemory)));
    if (launch.dryRun()) {
      return output.print(tune.commands());
    }
    OutputFile destination = FormatMixin.destination(file, launch.inputs(work.request().program()));
    TuneRun run;
    try (ProgressReporter reporter = new ProgressReporter()) {
      Runtime.getRuntime().addShutdownHook(new Thread(() -> interrupt(reporter)));
      run = tune.run(reporter, soFar -> keep(soFar, destination, reporter));
    }
    return finish(run, destination);
  }

  private synchronized void keep(TuneRun soFar, OutputFile destination, ProgressReporter reporter) {
    if (!interrupted) {
      unfinished = soFar;
      Optional<String> failure = destination.draft(() -> soFar);
      failure.filter(_ -> !warned).ifPresent(reporter::noticed);
      warned |= failure.isPresent();
    }
  }

  /** Shows what was found, which without {@code -o} is nowhere else. */
  private synchronized void interrupt(ProgressReporter reporter) {
    interrupted = true;
    if (unfinished != null) {
      reporter.close();
      print(unfinished);
    }
  }

  private synchronized int finish(TuneRun run, OutputFile destination) throws IOException {
    if (!interrupted) {
      unfinished = null;
      print(run);
      destination.finish(run);
    }
    return run.report().verdict().exitStatus();
  }

  private void print(TuneRun run) {
    if (output.isJson()) {
      System.out.print(run.json());
    } else {
      output.print(run.report(), Map.of(), page -> new TuneView(page).show(run));
    }
  }
}
