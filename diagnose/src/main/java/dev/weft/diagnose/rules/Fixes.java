package dev.weft.diagnose.rules;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.host.HostSigns;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.stack.Overrides;
import dev.weft.diagnose.stack.Selection;
import dev.weft.diagnose.stack.Situation;
import dev.weft.diagnose.stack.Stacks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Builds a finding's fixes from the settings in force. A fix keeps what those give; one that has a
 * cost says so, and does not come first while another is left.
 */
public final class Fixes {
  /** What, near a message or in a setting, shows a fabric that the inventory cannot. */
  private static final String FABRIC_WORDS =
      "\\b(?:cxi\\d?|verbs|mlx|psm2|opx|efa|nid\\d{3,}|slingshot|infiniband)\\b|FI_CXI_|cray"
          + "|MPICH ERROR \\[Rank";

  private enum Standing {
    HARMLESS,
    COSTLY,
    /** Its variables would change nothing, or stop the job, and are left out. */
    VOID
  }

  private record Built(Fix fix, Standing standing) {}

  private final Facts facts;
  private final Situation situation;
  private final boolean fabricAtStake;

  private Fixes(Facts facts, boolean fabricAtStake) {
    this.facts = facts;
    this.situation = new Situation(facts);
    this.fabricAtStake = fabricAtStake;
  }

  static Fixes about(Occurrence here, Circumstances circumstances) {
    return new Fixes(circumstances.facts(), mayHaveFabric(here, circumstances));
  }

  /** A rule's fix where nothing is known of the job. */
  public static Fix withoutJob(Rule.Advice advice) {
    return new Fixes(Facts.NONE, false).build(advice, Map.of()).fix;
  }

  /**
   * The best first.
   *
   * @param computed those that a check built from the facts
   */
  List<Fix> of(List<Fix> computed, List<Rule.Advice> advice, Map<String, String> values) {
    List<Built> all = new ArrayList<>();
    computed.forEach(fix -> all.add(new Built(fix, Standing.HARMLESS)));
    advice.forEach(one -> all.add(build(one, values)));
    all.sort(Comparator.comparing(one -> one.standing == Standing.VOID));
    all.stream()
        .filter(one -> one.standing == Standing.HARMLESS)
        .findFirst()
        .ifPresent(first -> all.addFirst(all.remove(all.indexOf(first))));
    return all.stream().map(one -> forAllHosts(one.fix)).toList();
  }

  private Built build(Rule.Advice advice, Map<String, String> values) {
    Overrides overrides = new Overrides(situation);
    Map<String, String> wanted = new LinkedHashMap<>();
    advice.env().forEach((name, value) -> wanted.put(name, Template.fill(value, values)));
    Map<String, String> env = overrides.of(wanted);
    String text = overrides.in(Template.fill(advice.text(), values));
    String command =
        advice.command() == null ? null : Template.fillCommand(advice.command(), values);
    if (wanted.isEmpty()) {
      return new Built(new Fix(text, env, command, false), Standing.HARMLESS);
    }
    Selection before = Stacks.select(facts);
    Selection after = Stacks.select(situation.with(env).facts());
    if (env.isEmpty() || (after.fails() && !before.fails())) {
      String note =
          env.isEmpty()
              ? " The settings do that already, so check that they reach every rank."
              : " As these hosts are now, the job would not run that way.";
      return new Built(new Fix(sentence(text) + note, Map.of(), command, false), Standing.VOID);
    }
    boolean leavesRdma = takes(before, Medium.RDMA) && takes(after, Medium.TCP);
    Standing standing = Standing.HARMLESS;
    for (Cost cost : Cost.values()) {
      boolean certain = cost == Cost.FABRIC && leavesRdma;
      if (certain || (cost.isOf(wanted) && !isFree(cost))) {
        text = cost.statedIn(sentence(text));
        standing = certain || isLikely(cost) ? Standing.COSTLY : standing;
      }
    }
    for (String name : env.keySet()) {
      if (situation.setting(name).filter(Fixes::isOnCommandLine).isPresent()) {
        String shown = name.replace("OMPI_MCA_", "");
        text = sentence(text) + " Take " + shown + " off the command line, where it would win.";
      }
    }
    return new Built(new Fix(text, env, command, false), standing);
  }

  private boolean isFree(Cost cost) {
    return cost == Cost.FABRIC && (situation.oneNode() || isPlainEthernet(situation));
  }

  private boolean isLikely(Cost cost) {
    return switch (cost) {
      case FABRIC -> fabricAtStake;
      case SPEED -> true;
      case GPU_SUPPORT ->
          HostSigns.gpu(facts).isPresent()
              || Stream.of("MPICH_GPU_SUPPORT_ENABLED", "MPIR_CVAR_ENABLE_GPU")
                  .anyMatch(name -> situation.value(name).filter(Situation::isOn).isPresent());
    };
  }

  /** Any sign of a cluster will do. Without one, the job may well be on a laptop. */
  private static boolean mayHaveFabric(Occurrence here, Circumstances circumstances) {
    Facts facts = circumstances.facts();
    Situation situation = new Situation(facts);
    return situation.manyNodes()
        || !situation.activePorts().isEmpty()
        || circumstances.hasMedium(Medium.RDMA)
        || Stream.of(Sign.RDMA_ADAPTER, Sign.SLURM, Sign.PBS, Sign.LSF)
            .anyMatch(sign -> circumstances.shows(sign, here))
        || facts.mpi().filter(mpi -> mpi.name().equals("Cray MPICH")).isPresent()
        || Stream.concat(
                Stream.of(here.surroundings()), situation.settings().stream().map(Situation::cite))
            .anyMatch(text -> Patterns.isIn(FABRIC_WORDS, text));
  }

  private static boolean isPlainEthernet(Situation situation) {
    return situation.knowsAdapters()
        && situation.activePorts().isEmpty()
        && HostSigns.rdmaAdapter(situation.facts()).isEmpty();
  }

  private static boolean takes(Selection selection, Medium medium) {
    return selection.route().filter(route -> route.medium() == medium).isPresent();
  }

  private static boolean isOnCommandLine(Setting setting) {
    return setting.origin() == Setting.Origin.COMMAND_LINE;
  }

  private static String sentence(String text) {
    return text.endsWith(":") ? text.substring(0, text.length() - 1) + "." : text;
  }

  private Fix forAllHosts(Fix fix) {
    return situation.manyNodes()
        ? new Fix(fix.text(), Stacks.forExport(fix.env(), facts), fix.command(), fix.verified())
        : fix;
  }
}
