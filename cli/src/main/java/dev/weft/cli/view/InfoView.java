package dev.weft.cli.view;

import dev.weft.commands.info.Info;
import dev.weft.commands.info.OtherMpi;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.host.Software;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.report.HostNames;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.secret.Secrets;
import dev.weft.diagnose.stack.BuildListing;
import dev.weft.diagnose.stack.TransportSelection;
import dev.weft.diagnose.stack.libfabric.FabricProviders;
import dev.weft.diagnose.stack.registry.MpiStacks;
import dev.weft.diagnose.stack.ucx.UcxTransports;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code weft info} for people. */
public final class InfoView {

  private final TerminalText page;
  private final LabeledSections sheet;
  private final Info info;

  public InfoView(TerminalText page, Info info) {
    this.page = page;
    this.sheet = new LabeledSections(page);
    this.info = info;
  }

  public void write(Report report) {
    // Without a job, "clean" would promise more than was checked.
    if (report.verdict().isWorseThan(Verdict.HARMLESS)) {
      page.verdict(report.verdict(), report.summary());
    } else {
      page.paragraph("", report.summary());
    }
    List<Host> hosts = info.facts().hosts();
    if (!hosts.isEmpty()) {
      new HostView(sheet, hosts.getFirst()).write(hosts.size());
    }
    boolean ranked =
        hosts.stream().flatMap(MpiStacks::listings).anyMatch(BuildListing::withPriorities);
    sheet.heading(ranked ? "MPI, with priorities in brackets" : "MPI");
    stacks();
    hosts.stream().limit(1).forEach(this::layers);
    hosts.stream().limit(1).forEach(host -> GpuView.write(sheet, host, info.facts()));
    sheet.heading("Settings");
    settings();
    if (info.noMpi() == null) {
      TransportSelection local = info.onOneHost();
      selection("On one host", local, List.of());
      selection("Between hosts", info.betweenHosts(), local.layers());
    }
    LibraryView.write(sheet, info.library());
    if (!info.via().isEmpty()) {
      sheet.heading("The same for a plain mpirun");
      Shell.exports(info.via()).forEach(line -> page.command("  ", line));
    }
    if (!report.findings().isEmpty()) {
      sheet.heading("Findings, which `weft doctor` explains");
      report
          .findings()
          .forEach(
              finding ->
                  sheet.row(
                      finding.severity().toString(),
                      finding.title()
                          + (hosts.size() > 1 && !finding.hosts().isEmpty()
                              ? ": " + HostNames.brief(finding.hosts(), 40)
                              : "")));
    }
  }

  private void stacks() {
    sheet.row(
        "in use",
        info.facts()
            .mpi()
            .map(mpi -> mpi.title() + ", says " + mpi.source().source().replace(" --version", ""))
            .orElse("none; load your site's MPI module, or name a launcher with --mpi"));
    for (OtherMpi other : info.otherMpis()) {
      sheet.row("also here", other.title() + ": --mpi " + other.launcher());
    }
  }

  private void layers(Host host) {
    MpiStacks.listings(host).forEach(listing -> listing.rows().forEach(sheet::parts));
    library(host, Software.UCX, host.find(UcxTransports.class).map(UcxTransports::names));
    library(host, Software.LIBFABRIC, host.find(FabricProviders.class).map(FabricProviders::names));
  }

  private void library(Host host, String name, Optional<List<String>> offers) {
    sheet.parts(
        name,
        Stream.of(
                Software.on(host, name).map(found -> found.version().toString()),
                offers.map(names -> String.join(", ", names)))
            .flatMap(Optional::stream)
            .collect(Collectors.joining(": ")));
  }

  private void settings() {
    Collection<Setting> inForce = info.facts().settings().inForce();
    if (inForce.isEmpty()) {
      sheet.line(2, "none");
    }
    // By where they were made, so that a file's long name stands once.
    Map<String, List<Setting>> bySource =
        inForce.stream()
            .sorted(Comparator.comparing(Setting::origin))
            .collect(
                Collectors.groupingBy(
                    setting -> setting.source().source(), LinkedHashMap::new, Collectors.toList()));
    bySource.forEach(
        (source, settings) -> {
          sheet.line(2, source);
          for (Setting setting : settings) {
            Long line = setting.source().line();
            sheet.line(
                4,
                setting.name()
                    + "="
                    + Secrets.given().hide(setting.name(), setting.value())
                    + (line == null ? "" : "  (line " + line + ")"));
            info.hiddenBy(setting)
                .forEach(
                    hidden ->
                        sheet.line(
                            6,
                            "hides "
                                + Command.quote(Secrets.given().hide(hidden.name(), hidden.value()))
                                + " from "
                                + hidden.source().source()));
          }
        });
  }

  private void selection(
      String where, TransportSelection selection, List<TransportSelection.Layer> shown) {
    sheet.heading(where + ", predicted: " + Info.brief(selection));
    for (TransportSelection.Layer layer : selection.layers()) {
      String label = layer.name();
      if (shown.contains(layer)) {
        sheet.row(label, "as on one host");
        continue;
      }
      for (TransportSelection.Candidate candidate :
          layer.candidates().stream().sorted(Comparator.comparing(one -> !one.chosen())).toList()) {
        // The section on settings has the folder of each file.
        String reason = candidate.reason().replaceAll(" in /\\S*/", " in ");
        sheet.marked(label, candidate.chosen() ? '+' : '-', candidate.name() + ": " + reason);
        label = "";
      }
    }
    switch (selection.outcome()) {
      case TransportSelection.Runs _ -> {}
      case TransportSelection.Fails(String reason) -> sheet.row("fails", reason);
      case TransportSelection.Unknown(String reason) -> sheet.row("unknown", reason);
    }
  }
}
