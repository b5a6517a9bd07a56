package dev.weft.cli.view;

import static java.util.stream.Collectors.joining;

import dev.weft.commands.doctor.DoctorResult;
import dev.weft.commands.doctor.FixResult;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.host.check.HostProperties;
import dev.weft.diagnose.probe.Alternative;
import dev.weft.diagnose.probe.GpuExchange;
import dev.weft.diagnose.probe.ProbeChecks;
import dev.weft.diagnose.probe.ProbeExchange;
import dev.weft.diagnose.probe.ProbeOutput;
import dev.weft.diagnose.report.HostNames;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.TransportSelection;
import dev.weft.diagnose.stack.registry.GpuPrediction;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What doctor found, as text: the findings, then what was predicted, what was observed and what was
 * not.
 */
public final class DoctorView {
  private static final int HOSTS_WIDTH = 60;

  private final TerminalText page;
  private final List<List<String>> rows = new ArrayList<>();

  public DoctorView(TerminalText page) {
    this.page = page;
  }

  public void show(DoctorResult result) {
    Report report = result.report();
    Facts facts = result.facts();
    new ReportView(page).findings(report);

    List<ProbeExchange> exchanges = facts.all(ProbeExchange.class);
    Optional<ProbeExchange> weakest = ProbeChecks.weakest(exchanges);
    Report.Stack stack = report.stack();
    if (stack != null) {
      row("MPI", stack.title());
      row("Predicted", prediction(report, facts));
    } else if (weakest.isPresent()) {
      row("MPI", "weft's built-in engine");
    }
    Route observed = report.transport().observed();
    row("Observed", observed == null ? "nothing" : ReportView.describe(observed));
    weakest.ifPresent(exchange -> row("Measured", measured(exchange, exchanges.size())));
    facts.all(Alternative.class).forEach(other -> row("Compared", compared(other)));
    gpuMemory(facts).ifPresent(text -> row("GPU memory", text));
    List<String> hosts = facts.hosts().stream().map(Host::name).toList();
    row("Inspected", hosts.isEmpty() ? "no host" : HostNames.brief(hosts, HOSTS_WIDTH));
    weakest.ifPresent(exchange -> caveats(exchange, facts));
    Optional.ofNullable(result.repair()).ifPresent(this::repair);
    page.blank();
    page.table("", rows);
  }

  private void row(String label, String text) {
    boolean repeated = rows.stream().anyMatch(row -> row.getFirst().equals(label));
    rows.add(List.of(repeated ? "" : label, text));
  }

  private static String prediction(Report report, Facts facts) {
    Route route = report.transport().predicted();
    return switch (MpiStacks.select(facts).outcome()) {
      case TransportSelection.Runs(Route own) -> ReportView.describe(route == null ? own : route);
      case TransportSelection.Fails(String reason) -> "a failure: " + reason;
      case TransportSelection.Unknown(String reason) ->
          (route == null ? "unknown" : ReportView.describe(route)) + ": " + reason;
    };
  }

  private static String measured(ProbeExchange exchange, int pairs) {
    return exchange.figures()
        + (exchange.betweenHosts() ? " between " : " within ")
        + String.join(" and ", exchange.hosts())
        + (pairs > 1 ? ", the slowest of " + pairs + " pairs" : "");
  }

  private static Optional<String> gpuMemory(Facts facts) {
    Optional<GpuExchange> probed = facts.find(GpuExchange.class);
    if (probed.isEmpty()) {
      return facts.hosts().stream()
          .flatMap(host -> GpuPrediction.on(host, facts).stream())
          .findFirst()
          .map(
              mpi ->
                  "not tested; for %s, predicted %s".formatted(mpi.name(), GpuView.describe(mpi)));
    }
    GpuExchange gpu = probed.get();
    String hosts = HostNames.brief(gpu.hosts(), HOSTS_WIDTH);
    String outcome =
        switch (gpu.outcome()) {
          case INTACT -> "arrived intact on " + hosts;
          case CORRUPT -> "arrived changed on " + hosts;
          case CRASHED -> "the MPI crashed on it";
          case HUNG -> "the MPI hung on it";
          case UNTESTED ->
              "not tested: " + gpu.source().text() + (hosts.isEmpty() ? "" : " (" + hosts + ")");
        };
    return Optional.of(
        gpu.aware() == null
            ? outcome
            : outcome
                + "; the running MPI shows "
                + (gpu.aware() ? "" : "no ")
                + "support for CUDA");
  }

  private static String compared(Alternative other) {
    ProbeExchange there = other.exchange();
    return (there == null ? "the probe did not get through" : there.brief())
        + " via "
        + other.via();
  }

  private void caveats(ProbeExchange exchange, Facts facts) {
    if (!exchange.betweenHosts()) {
      String fabric = HostProperties.rdmaAdapter(facts).isPresent() ? ", RDMA included" : "";
      row("Not tested", "the network" + fabric + "; name two hosts with --hosts");
    }
    if (facts.all(ProbeExchange.class).stream().anyMatch(ProbeExchange::busy)) {
      String unjudged =
          exchange.betweenHosts() ? ", and were not held against any link's rate" : "";
      row("Note", "the cores were busy, so the figures are worse than on idle hosts" + unjudged);
    }
    if (facts.find(ProbeOutput.class).filter(ProbeOutput::lingered).isPresent()) {
      row("Note", "the probe did all its work but was still in MPI_Finalize, and was stopped");
    }
  }

  private void repair(FixResult repair) {
    FixResult.Cure cure = repair.cure();
    String tried = repair.tried() + (repair.tried() == 1 ? " set" : " sets") + " of settings";
    String late = repair.untried() > 0 ? "; time ran out for " + repair.untried() + " more" : "";
    if (cure == null) {
      row(
          "Tried",
          repair.tried() == 0
              ? "nothing: no setting bears on this"
              : tried + ", and none helped" + late);
      return;
    }
    row("Tried", tried + late + "; the rows above are from before the fix");
    if (!cure.remaining().isEmpty()) {
      row(
          cure.detour() ? "For the admin" : "Still open",
          cure.remaining().stream().map(finding -> finding.title() + ".").collect(joining(" ")));
    }
  }
}
