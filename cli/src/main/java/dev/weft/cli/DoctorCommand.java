package dev.weft.cli;

import dev.weft.cli.view.DoctorJson;
import dev.weft.cli.view.DoctorView;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.snapshot.Snapshot;
import dev.weft.measure.doctor.Checkup;
import dev.weft.measure.doctor.Doctor;
import dev.weft.measure.results.Destination;
import dev.weft.measure.results.Destination.Extent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    description = "Inspect the hosts and their MPI, run a probe, and judge the path that it took.",
    footer = {
      "  weft doctor",
      "  weft doctor --hosts node1,node2 --fix",
      "  salloc -N2 weft doctor --save facts.json"
    })
final class DoctorCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(names = "--fix", description = "Try settings, and print the fewest that work.")
  private boolean fix;

  @Option(names = "--no-probe", description = "Only inspect and predict.")
  private boolean noProbe;

  @Option(names = "--save", paramLabel = "FILE", description = "Write the facts to a snapshot.")
  private @Nullable Path save;

  @Option(names = "--snapshot", paramLabel = "FILE", description = "Judge a saved snapshot.")
  private @Nullable Path snapshot;

  @Mixin private LaunchMixin launch;
  @Mixin private Output output;

  @Override
  public Integer call() throws IOException {
    if (snapshot != null) {
      refuseAllBut("--snapshot", "--format");
      return print(Doctor.judge(Snapshot.read(snapshot)));
    }
    if (fix && noProbe) {
      throw new IllegalArgumentException("--fix needs the probe; leave out --no-probe");
    }
    StatusLine progress = new StatusLine();
    Doctor doctor = new Doctor(launch.options(), progress::show);
    if (launch.dryRun()) {
      return output.print(doctor.probeCommand());
    }
    Destination destination = Output.destination(save, launch.inputs(List.of()));
    Checkup checkup;
    try (progress) {
      checkup =
          doctor.examine(
              fix ? Doctor.Scope.FIX : noProbe ? Doctor.Scope.INSPECT : Doctor.Scope.PROBE);
    }
    // First the verdict, which a file that cannot be written must not cost.
    int status = print(checkup);
    if (save != null) {
      Facts facts = checkup.facts();
      destination.write(
          Snapshot.json(facts), facts.hosts().isEmpty() ? Extent.PARTIAL : Extent.COMPLETE);
    }
    return status;
  }

  private void refuseAllBut(String... allowed) {
    for (OptionSpec given : spec.commandLine().getParseResult().matchedOptions()) {
      if (!List.of(allowed).contains(given.longestName())) {
        throw new IllegalArgumentException(
            "--snapshot judges what was saved, and takes no " + given.longestName());
      }
    }
  }

  private int print(Checkup checkup) {
    return output.print(
        checkup.report(), DoctorJson.fields(checkup), page -> new DoctorView(page).show(checkup));
  }
}
