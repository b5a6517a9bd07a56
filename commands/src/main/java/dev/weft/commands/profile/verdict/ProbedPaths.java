package dev.weft.commands.profile.verdict;

import dev.weft.cluster.job.JobLayout;
import dev.weft.cluster.job.JobPlan;
import dev.weft.cluster.job.LaunchOptions;
import dev.weft.commands.doctor.InterfaceComparison;
import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.commands.shared.testbed.Testbed.Depth;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.probe.Alternative;
import dev.weft.diagnose.probe.ProbeExchange;
import dev.weft.diagnose.probe.Routes;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Measures the paths once the job has ended, since the speed that a link states says little about
 * the network behind it.
 *
 * @param plan the job's
 * @param mayProbe false where the user or a time limit has ended the job, and nothing should start
 */
public record ProbedPaths(Testbed bed, JobPlan plan, boolean mayProbe, Consumer<String> progress)
    implements OtherPaths {
  @Override
  public Survey between(List<String> hosts) {
    JobLayout pair = JobLayout.onePerHost(InterfaceComparison.asLaunched(hosts, bed.layout()));
    if (!mayProbe || pair.nodes() != 2) {
      return Survey.NONE;
    }
    LaunchOptions unsteered = bed.options().withSettings(bed.options().with());
    Testbed ofPair = Testbed.open(bed.site(), unsteered, pair, Depth.EVERY_HOST);
    if (!ofPair.obstacles().isEmpty()) {
      return Survey.NONE;
    }
    List<Path> paths = new ArrayList<>();
    for (Alternative path : InterfaceComparison.measureEach(ofPair, progress)) {
      ProbeExchange probed = path.exchange();
      if (probed != null) {
        String text = "Send over " + Routes.name(probed.route()) + " alone.";
        paths.add(new Path(path.via(), probed, fix(text, path.variables(), ofPair.facts())));
      }
    }
    boolean reached = paths.stream().anyMatch(one -> one.probed().route().medium() == Medium.RDMA);
    Optional<String> port =
        new JobSetup(ofPair.facts()).activePorts().stream().map(JobSetup.Port::name).findFirst();
    return new Survey(paths, port.filter(_ -> !reached));
  }

  @Override
  public Fix[] toSharedMemory() {
    return MpiStacks.remedies(bed.facts()).stream()
        .filter(remedy -> remedy.via().medium() == Medium.SHM && !remedy.variables().isEmpty())
        .map(remedy -> fix(remedy.text(), remedy.variables(), bed.facts()))
        .toArray(Fix[]::new);
  }

  /** An exported variable loses to one that is typed, so then the launch line must change. */
  private Fix fix(String text, Map<String, String> variables, Facts facts) {
    if (bed.options().via() != null) {
      return Fix.export(text + " Leave out --via " + bed.options().via() + ".", variables);
    }
    List<String> typed =
        new JobSetup(facts)
            .settings().stream()
                .filter(setting -> setting.origin() == Setting.Origin.COMMAND_LINE)
                .filter(one -> !variables.getOrDefault(one.name(), one.value()).equals(one.value()))
                .map(Setting::name)
                .toList();
    if (typed.isEmpty()) {
      return Fix.export(text, variables);
    }
    String names = String.join(" and ", typed).replace("OMPI_MCA_", "");
    if (!plan.byLine()) {
      return Fix.export(text + " Take " + names + " out of --with.", variables);
    }
    TypedSettings settings = plan.settings().and(new TypedSettings(variables, List.of()));
    JobPlan changed =
        new JobPlan(plan.layout(), settings, Map.of(), plan.allowances(), plan.programs(), true);
    Command command = bed.site().command(changed);
    Map<String, String> exported = new LinkedHashMap<>(variables);
    exported.putAll(command.environment());
    return new Fix(
        text + " The launch line sets " + names + ", so it has to change too.",
        exported,
        new Command(command.words(), Map.of()).toString(),
        false);
  }
}
