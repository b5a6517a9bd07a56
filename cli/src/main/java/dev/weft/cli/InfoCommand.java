package dev.weft.cli;

import dev.weft.cli.view.InfoJson;
import dev.weft.cli.view.InfoView;
import dev.weft.cli.view.Shell;
import dev.weft.commands.info.Info;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.diagnose.stack.Via;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Show adapters, MPIs, settings and the transport that would be chosen.",
    footer = {
      "  weft info",
      "  weft info --with '--mca pml ucx'",
      "  weft info --snapshot node017.json --via tcp:eno1"
    })
final class InfoCommand implements Callable<Integer> {
  @Option(
      names = "--mpi",
      paramLabel = "LAUNCHER",
      description = "The MPI to describe. Default: that of the mpirun on the PATH.")
  private @Nullable String launcher;

  @Option(
      names = "--with",
      paramLabel = "SETTINGS",
      parameterConsumer = VerbatimConsumer.class,
      description = "Predict the transport with these variables or --mca options set.")
  private List<String> with = new ArrayList<>();

  @Option(
      names = "--via",
      paramLabel = "PATH",
      description = "Predict it with the settings for shm, tcp[:IFACE] or rdma[:DEVICE].")
  private @Nullable String via;

  @Option(
      names = "--snapshot",
      paramLabel = "FILE",
      description = "Describe the hosts in a file from 'weft doctor --save', not this host.")
  private @Nullable Path snapshot;

  @Mixin private FormatMixin output;

  @Override
  public Integer call() throws IOException {
    if (snapshot != null && launcher != null) {
      throw new IllegalArgumentException("--mpi cannot change the MPI of a --snapshot");
    }
    TypedSettings settings = LaunchMixin.settings(with);
    Via path = via == null ? null : Via.parse(via);
    List<String> leftOut = snapshot == null ? settings.opaqueFlags() : settings.flags();
    if (!leftOut.isEmpty()) {
      FormatMixin.say("the prediction leaves out " + Shell.command(leftOut));
    }
    Info found =
        snapshot == null ? Info.live(launcher, System.getenv(), settings) : Info.stored(snapshot);
    Info info = path == null ? found.with(settings) : found.with(settings).via(path);
    Report report = info.report();
    return output.print(
        report,
        output.isJson() ? InfoJson.fields(info) : Map.of(),
        page -> new InfoView(page, info).write(report));
  }
}
