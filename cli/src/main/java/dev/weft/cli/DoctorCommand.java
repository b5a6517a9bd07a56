package dev.weft.cli;

import dev.weft.cli.view.DigestHtml;
import dev.weft.cli.view.DoctorJson;
import dev.weft.cli.view.DoctorView;
import dev.weft.cli.view.HostTableView;
import dev.weft.cli.view.TerminalText;
import dev.weft.commands.bench.HostBenchmarks;
import dev.weft.commands.doctor.Doctor;
import dev.weft.commands.doctor.DoctorResult;
import dev.weft.commands.report.Digest;
import dev.weft.commands.report.HostTable;
import dev.weft.commands.shared.results.OutputFile;
import dev.weft.commands.shared.results.OutputFile.Extent;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.probe.SurveyedHosts;
import dev.weft.diagnose.probe.UnmeasuredHosts;
import dev.weft.diagnose.snapshot.Snapshot;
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
      "  weft doctor --hosts node1,node2 --html cluster.html",
      "  salloc -N2 weft doctor --save facts.json"
    })
final class DoctorCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(names = "--fix", description = "Try settings, and print the fewest that work.")
  private boolean fix;

  @Option(names = "--no-probe", description = "Only inspect and predict.")
  private boolean noProbe;

  @Option(
      names = "--html",
      paramLabel = "FILE.html",
      description =
          "Also measure each host's memory and links, and write a page on which hosts pass.")
  private @Nullable Path html;

  @Option(names = "--save", paramLabel = "FILE", description = "Write the facts to a snapshot.")
  private @Nullable Path save;

  @Option(names = "--snapshot", paramLabel = "FILE", description = "Judge a saved snapshot.")
  private @Nullable Path snapshot;

  @Mixin private LaunchMixin launch;
  @Mixin private FormatMixin output;

  @Override
  public Integer call() throws IOException {
    if (snapshot != null) {
      refuseAllBut("--snapshot", "--format", "--html");
      OutputFile page = FormatMixin.htmlFile("--html", html, List.of(snapshot.toString()));
      DoctorResult result = Doctor.judge(Snapshot.read(snapshot));
      int status = print(result);
      writePage(page, result);
      return status;
    }
    if (noProbe && (fix || html != null)) {
      throw new IllegalArgumentException(
          (fix ? "--fix" : "--html") + " needs the probe; leave out --no-probe");
    }
    StatusLine progress = new StatusLine();
    Doctor doctor = new Doctor(launch.options(), progress::show);
    if (launch.dryRun()) {
      return output.print(doctor.probeCommand());
    }
    OutputFile saved = FormatMixin.destination(save, launch.inputs(List.of()));
    List<String> alsoSaved = save == null ? List.of() : List.of(save.toString());
    OutputFile page = FormatMixin.htmlFile("--html", html, launch.inputs(alsoSaved));
    DoctorResult result;
    try (progress) {
      result =
          doctor.examine(
              fix ? Doctor.Scope.FIX : noProbe ? Doctor.Scope.INSPECT : Doctor.Scope.PROBE,
              html == null ? null : bed -> HostBenchmarks.run(bed, progress::show));
    }
    // First the verdict, which a file that cannot be written must not cost.
    int status = print(result);
    Facts facts = result.facts();
    try {
      if (save != null) {
        saved.write(
            Snapshot.json(facts), facts.hosts().isEmpty() ? Extent.PARTIAL : Extent.COMPLETE);
      }
    } finally {
      writePage(page, result);
    }
    return status;
  }

  /** A page with hosts that were not measured does not replace an earlier one for good. */
  private void writePage(OutputFile page, DoctorResult result) throws IOException {
    if (html != null) {
      Facts facts = result.facts();
      page.write(
          DigestHtml.of(Digest.of("weft doctor", result)),
          UnmeasuredHosts.in(facts).isEmpty() && !facts.hosts().isEmpty()
              ? Extent.COMPLETE
              : Extent.PARTIAL);
      if (!output.isJson()) {
        TerminalText text = FormatMixin.stdout();
        text.blank();
        text.line("Wrote " + html);
        text.flush();
      }
    }
  }

  private void refuseAllBut(String... allowed) {
    for (OptionSpec given : spec.commandLine().getParseResult().matchedOptions()) {
      if (!List.of(allowed).contains(given.longestName())) {
        throw new IllegalArgumentException(
            "--snapshot judges what was saved, and takes no " + given.longestName());
      }
    }
  }

  private int print(DoctorResult result) {
    boolean byHost = html != null || result.facts().find(SurveyedHosts.class).isPresent();
    HostTable hosts = byHost ? HostTable.of(result.facts(), result.report().findings()) : null;
    return output.print(
        result.report(),
        DoctorJson.fields(result, hosts),
        page -> {
          new DoctorView(page).show(result);
          new HostTableView(page).show(hosts);
        });
  }
}
