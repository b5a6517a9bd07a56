package dev.weft.diagnose.settings;

import dev.weft.diagnose.detect.Check;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.NodeCount;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.Remedy;
import dev.weft.diagnose.stack.TransportSelection;
import dev.weft.diagnose.stack.Via;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds settings that keep a job on TCP although its hosts have RDMA. */
final class TcpCheck implements Check {
  /** The source of settings that stand for a path that the user chose in so many words. */
  private static final String CHOSEN = "--via";

  @Override
  public List<Detection> inspect(Facts known) {
    // Asked between hosts, so that a look at one host warns of what a larger job will meet.
    Facts facts = known.and(new NodeCount(2, Evidence.of("model", "between hosts")));
    JobSetup setup = new JobSetup(facts);
    boolean refuted = facts.observed().filter(route -> route.medium() == Medium.RDMA).isPresent();
    if (refuted
        || (setup.knowsAdapters() && setup.activePorts().isEmpty())
        || !isTcp(MpiStacks.select(facts))) {
      return List.of();
    }
    List<Setting> responsible =
        ResponsibleSettings.of(facts, selection -> !isTcp(selection) && !selection.fails());
    if (responsible.isEmpty()
        || responsible.stream().anyMatch(one -> one.source().source().equals(CHOSEN))) {
      return List.of();
    }
    Setting first = Collections.max(responsible, Comparator.comparing(Setting::origin));
    String rule =
        first.origin() == Setting.Origin.SYSTEM_FILE
            ? "system-file-forces-tcp"
            : "settings-force-tcp";
    Optional<Fix> rdma =
        MpiStacks.of(facts)
            .filter(_ -> setup.knowsAdapters())
            .flatMap(
                stack -> Remedy.toward(new Via(Medium.RDMA, null), "Send over RDMA.", stack, setup))
            .map(Remedy::asFix);
    return List.of(
        Detection.of(
                rule, responsible.stream().map(Setting::source).distinct().toArray(Evidence[]::new))
            .with("name", first.name())
            .with("value", first.value())
            .with("file", first.source().source())
            .fixedBy(rdma.stream().toArray(Fix[]::new)));
  }

  private static boolean isTcp(TransportSelection selection) {
    return selection.route().filter(route -> route.medium() == Medium.TCP).isPresent();
  }
}
