package dev.weft.commands.compare;

import static java.util.stream.Collectors.joining;

import dev.weft.cluster.site.SiteMpi;
import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.commands.shared.work.Work;
import dev.weft.commands.shared.work.WorkLaunch;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Observed;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.MpiVariables;
import dev.weft.diagnose.stack.SettingFaults;
import dev.weft.diagnose.stack.Tuning;
import dev.weft.diagnose.stack.VariableScope;
import dev.weft.diagnose.stack.VariableScope.Subject;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What one good launch shows of some settings: which were ignored, and which it cannot judge. */
public final class IgnoredSettings {
  static final String BYPASSED = "setting-layer-unused";
  private static final String OTHER_PATH = "via-not-followed";

  /** The rules that say of a setting that it was not taken as it was meant. */
  private static final String ABOUT_A_SETTING =
      "setting-.*|ucx-unused-variable|impi-variable-ignored|impi-setting-overruled";

  private final Testbed bed;
  private final Work work;
  private final List<Setting> own = new ArrayList<>();
  private final Facts facts;

  /** The source is the option that the settings came by. */
  public IgnoredSettings(Testbed bed, Work work, TypedSettings own, String source) {
    this.bed = bed;
    this.work = work;
    own.variables()
        .forEach(
            (name, value) ->
                this.own.add(
                    new Setting(
                        name,
                        value,
                        Setting.Origin.COMMAND_LINE,
                        Evidence.of(source, name + "=" + value))));
    this.facts = bed.facts().and(Facts.of(own.asFacts(source)));
  }

  /** The findings of a launch: why it failed, or else what is to be said of the settings. */
  public List<Finding> of(WorkLaunch attempt) {
    List<Finding> all = attempt.diagnosis().apply(facts).findings();
    List<Finding> findings = new ArrayList<>();
    if (!attempt.result().succeeded()) {
      all.stream().limit(1).forEach(findings::add);
      return findings;
    }
    all.stream().filter(finding -> finding.id().equals(OTHER_PATH)).forEach(findings::add);
    all.stream()
        .filter(finding -> finding.id().matches(ABOUT_A_SETTING))
        .filter(finding -> own.stream().anyMatch(setting -> names(finding, setting.name())))
        .forEach(findings::add);
    List<Setting> rest =
        own.stream()
            .filter(one -> findings.stream().noneMatch(finding -> names(finding, one.name())))
            .toList();
    findings.addAll(judge(detections(rest, attempt.result().transport())));
    return findings;
  }

  /** Whether a finding says that this variable changed nothing. */
  static boolean saysIgnored(Finding finding, String variable) {
    boolean ignored =
        finding.id().matches(ABOUT_A_SETTING) && finding.severity() == Verdict.HARMLESS;
    return ignored && names(finding, variable);
  }

  private static boolean names(Finding finding, String variable) {
    Pattern word = Pattern.compile("\\b" + Pattern.quote(variable) + "\\b");
    return finding.evidence().stream().anyMatch(one -> word.matcher(one.text()).find());
  }

  /** With the facts that word a rule, and none that would raise others. */
  private List<Finding> judge(List<Detection> detections) {
    return Diagnosis.of(Facts.of(facts.mpi().stream().toList()), List.of(), detections).findings();
  }

  private List<Detection> detections(List<Setting> settings, @Nullable Route route) {
    List<Detection> detections = new ArrayList<>();
    if (!(bed.site().mpi() instanceof SiteMpi.Found mpi)) {
      settings.stream()
          .filter(one -> MpiVariables.isMpiVariable(one.name()))
          .forEach(one -> detections.add(bypassed(one, "an MPI", "the built-in engine")));
      return detections;
    }
    JobSetup setup =
        new JobSetup(
            route == null ? facts : facts.and(new Observed(route, Evidence.of("launch", ""))));
    Tuning tuning = mpi.installation().stack().tuning();
    List<String> unknown =
        tuning.unknown(settings.stream().map(Setting::name).toList(), setup, new InstalledMpi(mpi));
    for (Setting setting : settings) {
      String meant = tuning.variable(setting.name(), new InstalledMpi(mpi));
      if (!meant.equals(setting.name())) {
        Fix prefixed =
            Fix.export("Add the prefix that this MPI expects.", Map.of(meant, setting.value()));
        detections.add(
            SettingFaults.about("setting-misspelt", setting)
                .with("meant", meant)
                .fixedBy(prefixed));
      } else if (unknown.contains(setting.name())) {
        String name = mpi.installation().identity().name();
        detections.add(SettingFaults.about("setting-unknown", setting).with("mpi", name));
      } else {
        tuning
            .scopeOf(setting.name())
            .ifPresent(scope -> detections.addAll(unseen(setting, scope, setup)));
      }
    }
    return detections;
  }

  private List<Detection> unseen(Setting setting, VariableScope scope, JobSetup setup) {
    if (!work.mayCommunicate()) {
      return List.of(blindToMessages(setting.name(), setting.source()));
    }
    if (scope.subject() == Subject.COLLECTIVES && !work.mayCall(".*")) {
      return List.of(
          SettingFaults.about("compare-benchmark-blind", setting)
              .with("work", "A benchmark of two ranks")
              .with("subject", "collective operations")
              .with("better", "allreduce alltoallv -n RANKS"));
    }
    List<Detection> detections = new ArrayList<>();
    if (scope.subject() == Subject.NETWORK && VariableScope.staysInMemory(setup)) {
      detections.add(SettingFaults.about("compare-one-host", setting));
    }
    scope
        .bypassedBy(setup)
        .filter(_ -> setup.facts().observed().isPresent())
        .ifPresent(
            carrier ->
                detections.add(bypassed(setting, scope.owner(), carrier).fixedBy(instead(setup))));
    return detections;
  }

  /** The variables that do act on the route that the job took. */
  private Fix[] instead(JobSetup setup) {
    Route route = setup.facts().observed().orElseThrow();
    String names =
        MpiStacks.of(facts).stream()
            .flatMap(stack -> stack.tuning().tunables(setup, route).stream())
            .filter(knob -> knob.collective() == null)
            .flatMap(knob -> knob.choices().stream())
            .flatMap(choice -> choice.keySet().stream())
            .distinct()
            .collect(joining(", "));
    return names.isEmpty()
        ? new Fix[0]
        : new Fix[] {Fix.advice("Vary the settings that do affect this job: " + names + ".")};
  }

  static Detection blindToMessages(String name, Evidence source) {
    return Detection.of("compare-benchmark-blind", source)
        .with("name", name)
        .with("work", "stream")
        .with("subject", "messages")
        .with("better", "latency bandwidth");
  }

  private static Detection bypassed(Setting setting, String owner, String carrier) {
    return SettingFaults.about(BYPASSED, setting).with("layer", owner).with("carrier", carrier);
  }
}
