package dev.weft.measure.doctor;

import dev.weft.cluster.job.Layout;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.probe.Alternative;
import dev.weft.diagnose.probe.Exchange;
import dev.weft.diagnose.probe.Routes;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.HostNames;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.stack.Remedy;
import dev.weft.diagnose.stack.Stacks;
import dev.weft.measure.testbed.Testbed;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A run over TCP, held against the hosts' other interfaces. They are measured, because the speed
 * that a link reports says little about the network behind it.
 */
record Interfaces(ProbeRun run, List<Alternative> alternatives) {
  private static final int MOST = 4;

  /** No wait for a core makes one network seem so many times faster than an equal one. */
  private static final double BEYOND_DOUBT = 20;

  static Interfaces compare(Testbed bed, Prober prober, ProbeRun run, Consumer<String> progress) {
    Optional<Exchange> sample =
        run.result().filter(one -> one.betweenHosts() && one.route().medium() == Medium.TCP);
    if (sample.isEmpty() || bed.options().via() != null) {
      return new Interfaces(run, List.of());
    }
    Exchange used = sample.get();
    Layout pair = pairOf(used, bed.layout());
    List<Alternative> alternatives = new ArrayList<>();
    for (Remedy other : others(bed.facts(), used)) {
      progress.accept("comparing with " + other.via());
      Map<String, String> variables = prober.onTopOfUsers(other.variables());
      ProbeRun trial = prober.exporting(variables, pair);
      Exchange there = trial.result().filter(one -> Routes.follows(one, other.via())).orElse(null);
      Evidence how = there != null ? there.source() : trial.output().evidence("");
      alternatives.add(new Alternative(other.via().toString(), variables, there, how));
    }
    if (alternatives.stream().anyMatch(other -> narrowlyOutruns(other, used))) {
      progress.accept("measuring again, in case the cores were busy");
      return new Interfaces(
          prober.asItIs(pair).result().map(run::improvedBy).orElse(run), alternatives);
    }
    return new Interfaces(run, alternatives);
  }

  private static boolean narrowlyOutruns(Alternative other, Exchange used) {
    Exchange there = other.exchange();
    return there != null
        && there.outruns(used)
        && there.bandwidth() < BEYOND_DOUBT * used.bandwidth();
  }

  private static List<Remedy> others(Facts facts, Exchange used) {
    return Stacks.remedies(facts).stream()
        .filter(remedy -> remedy.via().medium() == Medium.TCP && remedy.via().device() != null)
        .filter(remedy -> !Routes.follows(used, remedy.via()))
        .limit(MOST)
        .toList();
  }

  /** The two hosts by the names that the launcher knows, which the kernel's may extend. */
  private static Layout pairOf(Exchange exchange, Layout whole) {
    List<String> ends = exchange.hosts().stream().map(HostNames::plain).toList();
    List<String> names =
        whole.usedHosts().stream().filter(name -> ends.contains(HostNames.plain(name))).toList();
    return names.size() == 2 && whole.nodes() > 2 ? Layout.onePerHost(names) : whole;
  }
}
