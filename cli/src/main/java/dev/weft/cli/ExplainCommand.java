package dev.weft.cli;

import dev.weft.measure.explain.Explanation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Judge a job's output, its script, or pasted tool output.",
    footer = {
      "  weft explain slurm-4242.out job.sh",
      "  mpirun -n 4 ./app 2>&1 | weft explain --nodes 1",
      "  weft explain --snapshot node017.json job.err.gz"
    })
final class ExplainCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "The files of one job. '-' or none: stdin.")
  private List<String> files = List.of(Explanation.STDIN);

  @Option(names = "--nodes", paramLabel = "N", description = "How many nodes the job ran on.")
  private @Nullable Integer nodes;

  @Option(
      names = "--snapshot",
      paramLabel = "FILE",
      description = "What 'weft doctor --save' found on the job's hosts.")
  private @Nullable Path snapshot;

  @Mixin private Output output;

  @Override
  public Integer call() throws IOException {
    Output.askForPaste(files, "the job's output");
    return output.print(Explanation.of(files, System.in, nodes, snapshot));
  }
}
