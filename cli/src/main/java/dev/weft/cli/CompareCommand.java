package dev.weft.cli;

import dev.weft.cli.view.CompareView;
import dev.weft.commands.compare.Compare;
import dev.weft.commands.compare.CompareRequest;
import dev.weft.commands.compare.TrialFile;
import dev.weft.commands.shared.results.CompareRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterConsumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

@Command(
    description = "Find out whether a setting makes a difference.",
    customSynopsis = "weft compare [NAME...] --try S --try S... [OPTIONS] [-- PROGRAM...]",
    footer = {
      "  weft compare latency --sizes 8 --try '--via shm' --try '--via tcp'",
      "  weft compare --hosts node1,node2 --try '' --try '--mca btl_tcp_links 4'",
      "  weft compare -n 2 --try '--bind-to core' -o cmp.json --resume -- ./solver"
    })
final class CompareCommand implements Callable<Integer> {
  /** Takes an arm as one word, or one of a single option without its quotes. */
  static final class ArmWords implements IParameterConsumer {
    @Override
    @SuppressWarnings("JdkObsolete") // picocli's choice
    public void consumeParameters(Stack<String> words, ArgSpec option, CommandSpec command) {
      new VerbatimConsumer().consumeParameters(words, option, command);
      List<String> arms = option.getValue();
      int values =
          switch (arms.getLast()) {
            case "--via", "--mpi", "--engine", "-n", "--hosts" -> 1;
            case "--mca", "-mca" -> 2;
            default -> 0;
          };
      for (; values > 0 && !words.isEmpty(); values--) {
        arms.add(arms.removeLast() + " " + dev.weft.diagnose.launch.Command.quote(words.pop()));
      }
    }
  }

  @Option(
      names = "--try",
      paramLabel = "S",
      parameterConsumer = ArmWords.class,
      description =
          "One set of settings to compare (an arm): variables, launcher options, -n,"
              + " --hosts, --via, --mpi or --engine; '' for the defaults. Each arm is compared"
              + " with the first.")
  private List<String> arms = new ArrayList<>();

  @Mixin private WorkMixin work;

  @Option(
      names = "--launches",
      paramLabel = "N",
      description =
          "The most launches of each arm. Default: 15, and more if many results are compared.")
  private @Nullable Integer launches;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The seed for the random order of launches. Default: a new one.")
  private @Nullable Integer seed;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Save the comparison as JSON after every launch.")
  private @Nullable Path file;

  @Option(
      names = "--resume",
      description = "Continue from the launches that the same command saved earlier.")
  private boolean resume;

  @Mixin private FormatMixin output;

  @Mixin private LaunchMixin launch;

  @Override
  public Integer call() throws IOException {
    Compare compare =
        new Compare(
            new CompareRequest(
                launch.placing(work.request().program(), true),
                work.request(),
                arms,
                work.margin(),
                launches,
                seed));
    if (launch.dryRun()) {
      return output.print(compare.commands());
    }
    List<String> inputs = new ArrayList<>(launch.inputs(work.request().program()));
    inputs.addAll(arms);
    TrialFile trialFile = compare.trialFile(FormatMixin.destination(file, inputs));
    CompareRun run;
    try (ProgressReporter reporter = new ProgressReporter()) {
      Runnable interrupted =
          () ->
              trialFile
                  .close()
                  .map(
                      saved ->
                          "saved in " + saved + "; to continue, repeat the command with --resume")
                  .ifPresent(reporter::noticed);
      Runtime.getRuntime().addShutdownHook(new Thread(interrupted));
      run = compare.run(trialFile, resume, reporter);
    }
    // First the results, which a disk that has filled up must not cost.
    if (output.isJson()) {
      System.out.print(run.json());
    } else {
      output.print(run.report(), Map.of(), page -> new CompareView(page).show(run));
    }
    trialFile.finish(run);
    return run.report().verdict().exitStatus();
  }
}
