package dev.weft.diagnose.settings;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.NodeCount;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.rules.Check;
import dev.weft.diagnose.rules.Sighting;
import dev.weft.diagnose.stack.Remedy;
import dev.weft.diagnose.stack.Selection;
import dev.weft.diagnose.stack.Situation;
import dev.weft.diagnose.stack.Stacks;
import dev.weft.diagnose.stack.Via;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds settings that keep a job on TCP although its hosts have RDMA. */
final class TcpCheck implements Check {
  /** The source of settings that stand for a path that the user chose in so many words. */
  private static final String CHOSEN = "--via";

  @Override
  public List<Sighting> inspect(Facts known) {
    // Asked between hosts, so that a look at one host warns of what a larger job will meet.
    Facts facts = known.and(new NodeCount(2, Evidence.of("model", "between hosts")));
    Situation situation = new Situation(facts);
    boolean refuted = facts.observed().filter(route -> route.medium() == Medium.RDMA).isPresent();
    if (refuted
        || (situation.knowsAdapters() && situation.activePorts().isEmpty())
        || !isTcp(Stacks.select(facts))) {
      return List.of();
    }
    List<Setting> culprits =
        Culprits.of(facts, selection -> !isTcp(selection) && !selection.fails());
    if (culprits.isEmpty()
        || culprits.stream().anyMatch(one -> one.source().source().equals(CHOSEN))) {
      return List.of();
    }
    Setting first = Collections.max(culprits, Comparator.comparing(Setting::origin));
    String rule =
        first.origin() == Setting.Origin.SYSTEM_FILE
            ? "system-file-forces-tcp"
            : "settings-force-tcp";
    Optional<Fix> rdma =
        Stacks.of(facts)
            .filter(_ -> situation.knowsAdapters())
            .flatMap(
                stack ->
                    Remedy.toward(new Via(Medium.RDMA, null), "Send over RDMA.", stack, situation))
            .map(Remedy::asFix);
    return List.of(
        Sighting.of(
                rule, culprits.stream().map(Setting::source).distinct().toArray(Evidence[]::new))
            .with("name", first.name())
            .with("value", first.value())
            .with("file", first.source().source())
            .fixedBy(rdma.stream().toArray(Fix[]::new)));
  }

  private static boolean isTcp(Selection selection) {
    return selection.route().filter(route -> route.medium() == Medium.TCP).isPresent();
  }
}
