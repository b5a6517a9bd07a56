package dev.weft.diagnose.rules;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.host.check.HostProperties;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.SettingCost;
import dev.weft.diagnose.stack.Stack;
import dev.weft.diagnose.stack.TransportSelection;
import dev.weft.diagnose.stack.registry.MpiStacks;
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
  private final JobSetup setup;
  private final boolean fabricAtStake;

  private Fixes(Facts facts, boolean fabricAtStake) {
    this.facts = facts;
    this.setup = new JobSetup(facts);
    this.fabricAtStake = fabricAtStake;
  }

  static Fixes about(Occurrence here, RuleContext context) {
    return new Fixes(context.facts(), mayHaveFabric(here, context));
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
    FixVariables variables = new FixVariables(setup);
    Map<String, String> wanted = new LinkedHashMap<>();
    advice.env().forEach((name, value) -> wanted.put(name, Template.fill(value, values)));
    Map<String, String> env = variables.of(wanted);
    String text = variables.in(Template.fill(advice.text(), values));
    String command =
        advice.command() == null ? null : Template.fillCommand(advice.command(), values);
    if (wanted.isEmpty()) {
      return new Built(new Fix(text, env, command, false), Standing.HARMLESS);
    }
    TransportSelection before = MpiStacks.select(facts);
    TransportSelection after = MpiStacks.select(setup.with(env).facts());
    if (env.isEmpty() || (after.fails() && !before.fails())) {
      String note =
          env.isEmpty()
              ? " The settings do that already, so check that they reach every rank."
              : " As these hosts are now, the job would not run that way.";
      return new Built(new Fix(sentence(text) + note, Map.of(), command, false), Standing.VOID);
    }
    boolean leavesRdma = takes(before, Medium.RDMA) && takes(after, Medium.TCP);
    Standing standing = Standing.HARMLESS;
    for (SettingCost cost : SettingCost.values()) {
      boolean certain = cost == SettingCost.FABRIC && leavesRdma;
      if (certain || (has(wanted, cost) && !isFree(cost))) {
        text = cost.statedIn(sentence(text));
        standing = certain || isLikely(cost) ? Standing.COSTLY : standing;
      }
    }
    for (String name : env.keySet()) {
      if (setup.setting(name).filter(Fixes::isOnCommandLine).isPresent()) {
        String shown = MpiStacks.ownerOf(name).map(stack -> stack.parameterName(name)).orElse(name);
        text = sentence(text) + " Take " + shown + " off the command line, where it would win.";
      }
    }
    return new Built(new Fix(text, env, command, false), standing);
  }

  private static boolean has(Map<String, String> variables, SettingCost cost) {
    return variables.entrySet().stream()
        .anyMatch(one -> MpiStacks.costs(cost, one.getKey(), one.getValue()));
  }

  private boolean isFree(SettingCost cost) {
    return cost == SettingCost.FABRIC && (setup.oneNode() || isPlainEthernet(setup));
  }

  private boolean isLikely(SettingCost cost) {
    return switch (cost) {
      case FABRIC -> fabricAtStake;
      case SPEED -> true;
      case GPU_SUPPORT ->
          HostProperties.gpu(facts).isPresent()
              || setup.settings().stream()
                  .filter(one -> JobSetup.isOn(one.value()))
                  .anyMatch(one -> MpiStacks.costs(cost, one.name(), "0"));
    };
  }

  /** Any sign of a cluster will do. Without one, the job may well be on a laptop. */
  private static boolean mayHaveFabric(Occurrence here, RuleContext context) {
    Facts facts = context.facts();
    JobSetup setup = new JobSetup(facts);
    return setup.manyNodes()
        || !setup.activePorts().isEmpty()
        || context.hasMedium(Medium.RDMA)
        || Stream.of(JobProperty.RDMA_ADAPTER, JobProperty.SLURM, JobProperty.PBS, JobProperty.LSF)
            .anyMatch(property -> context.shows(property, here))
        || MpiStacks.of(facts).filter(Stack::impliesFabric).isPresent()
        || Stream.concat(
                Stream.of(here.surroundings()), setup.settings().stream().map(JobSetup::cite))
            .anyMatch(text -> Patterns.isIn(FABRIC_WORDS, text));
  }

  private static boolean isPlainEthernet(JobSetup setup) {
    return setup.knowsAdapters()
        && setup.activePorts().isEmpty()
        && HostProperties.rdmaAdapter(setup.facts()).isEmpty();
  }

  private static boolean takes(TransportSelection selection, Medium medium) {
    return selection.route().filter(route -> route.medium() == medium).isPresent();
  }

  private static boolean isOnCommandLine(Setting setting) {
    return setting.origin() == Setting.Origin.COMMAND_LINE;
  }

  private static String sentence(String text) {
    return text.endsWith(":") ? text.substring(0, text.length() - 1) + "." : text;
  }

  private Fix forAllHosts(Fix fix) {
    return setup.manyNodes()
        ? new Fix(fix.text(), MpiStacks.forExport(fix.env(), facts), fix.command(), fix.verified())
        : fix;
  }
}
