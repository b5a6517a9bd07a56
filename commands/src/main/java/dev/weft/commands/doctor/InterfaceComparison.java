package dev.weft.commands.doctor;

import dev.weft.cluster.job.JobLayout;
import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.probe.Alternative;
import dev.weft.diagnose.probe.ProbeExchange;
import dev.weft.diagnose.probe.Routes;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.HostNames;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.stack.Remedy;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A run over TCP, held against the hosts' other interfaces. They are measured, because the speed
 * that a link reports says little about the network behind it.
 */
public record InterfaceComparison(ProbeRun run, List<Alternative> alternatives) {
  private static final int MOST = 4;

  /** No wait for a core makes one network seem so many times faster than an equal one. */
  private static final double BEYOND_DOUBT = 20;

  /** For the probe with which another job of weft's began. */
  public static InterfaceComparison compare(Testbed bed, ProbeRun run, Consumer<String> progress) {
    Prober prober = new Prober(bed);
    prober.limitTrialsBy(run);
    return compare(bed, prober, run, progress);
  }

  static InterfaceComparison compare(
      Testbed bed, Prober prober, ProbeRun run, Consumer<String> progress) {
    Optional<ProbeExchange> sample =
        run.result().filter(one -> one.betweenHosts() && one.route().medium() == Medium.TCP);
    if (sample.isEmpty() || bed.options().via() != null) {
      return new InterfaceComparison(run, List.of());
    }
    ProbeExchange used = sample.get();
    JobLayout pair = pairOf(used, bed.layout());
    List<Alternative> alternatives = new ArrayList<>();
    for (Remedy other : others(bed.facts(), used)) {
      progress.accept("comparing with " + other.via());
      Map<String, String> variables = prober.onTopOfUsers(other.variables());
      alternatives.add(alternative(other, variables, prober.exporting(variables, pair)));
    }
    if (alternatives.stream().anyMatch(other -> narrowlyOutruns(other, used))) {
      progress.accept("measuring again, in case the cores were busy");
      return new InterfaceComparison(
          prober.asItIs(pair).result().map(run::improvedBy).orElse(run), alternatives);
    }
    return new InterfaceComparison(run, alternatives);
  }

  /** Each TCP interface between the testbed's hosts, and the likeliest way onto RDMA. */
  public static List<Alternative> measureEach(Testbed bed, Consumer<String> progress) {
    Prober prober = new Prober(bed);
    List<Remedy> all = MpiStacks.remedies(bed.facts());
    return Stream.concat(
            all.stream().filter(remedy -> remedy.via().medium() == Medium.RDMA).limit(1),
            all.stream().filter(InterfaceComparison::isOfOneInterface).limit(MOST + 1))
        .map(
            remedy -> {
              progress.accept("measuring " + remedy.via());
              return alternative(
                  remedy, prober.forExport(remedy.variables()), prober.steered(remedy.variables()));
            })
        .toList();
  }

  private static Alternative alternative(
      Remedy other, Map<String, String> variables, ProbeRun trial) {
    ProbeExchange there =
        trial.result().filter(one -> Routes.follows(one, other.via())).orElse(null);
    Evidence how = there != null ? there.source() : trial.output().evidence("");
    return new Alternative(other.via().toString(), variables, there, how);
  }

  private static boolean isOfOneInterface(Remedy remedy) {
    return remedy.via().medium() == Medium.TCP && remedy.via().device() != null;
  }

  private static boolean narrowlyOutruns(Alternative other, ProbeExchange used) {
    ProbeExchange there = other.exchange();
    return there != null
        && there.outruns(used)
        && there.bandwidth() < BEYOND_DOUBT * used.bandwidth();
  }

  private static List<Remedy> others(Facts facts, ProbeExchange used) {
    return MpiStacks.remedies(facts).stream()
        .filter(InterfaceComparison::isOfOneInterface)
        .filter(remedy -> !Routes.follows(used, remedy.via()))
        .limit(MOST)
        .toList();
  }

  private static JobLayout pairOf(ProbeExchange exchange, JobLayout whole) {
    List<String> names = asLaunched(exchange.hosts(), whole);
    return names.size() == 2 && whole.nodes() > 2 ? JobLayout.onePerHost(names) : whole;
  }

  /** Two hosts by the names that the launcher knows, which may not be the kernel's. */
  public static List<String> asLaunched(List<String> pair, JobLayout whole) {
    List<String> ends = pair.stream().map(HostNames::plain).toList();
    return whole.usedHosts().stream()
        .filter(name -> whole.nodes() == 2 || ends.contains(HostNames.plain(name)))
        .toList();
  }
}
