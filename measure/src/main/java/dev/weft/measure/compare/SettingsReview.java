package dev.weft.measure.compare;

import static java.util.stream.Collectors.joining;

import dev.weft.cluster.site.SiteMpi;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Observed;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.rules.Sighting;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.diagnose.stack.Faults;
import dev.weft.diagnose.stack.Scope;
import dev.weft.diagnose.stack.Scope.Subject;
import dev.weft.diagnose.stack.Situation;
import dev.weft.diagnose.stack.Stacks;
import dev.weft.diagnose.stack.Tuning;
import dev.weft.measure.testbed.Testbed;
import dev.weft.measure.work.Attempt;
import dev.weft.measure.work.Work;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What one good launch shows of some settings: which were ignored, and which it cannot judge. */
public final class SettingsReview {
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
  public SettingsReview(Testbed bed, Work work, TypedSettings own, String source) {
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
  public List<Finding> of(Attempt attempt) {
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
    findings.addAll(judge(sightings(rest, attempt.result().transport())));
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
  private List<Finding> judge(List<Sighting> sightings) {
    return Diagnosis.of(Facts.of(facts.mpi().stream().toList()), List.of(), sightings).findings();
  }

  private List<Sighting> sightings(List<Setting> settings, @Nullable Route route) {
    List<Sighting> sightings = new ArrayList<>();
    if (!(bed.site().mpi() instanceof SiteMpi.Found mpi)) {
      settings.stream()
          .filter(one -> Stacks.isMpiVariable(one.name()))
          .forEach(one -> sightings.add(bypassed(one, "an MPI", "the built-in engine")));
      return sightings;
    }
    Situation situation =
        new Situation(
            route == null ? facts : facts.and(new Observed(route, Evidence.of("launch", ""))));
    Tuning tuning = mpi.installation().stack().tuning();
    List<String> unknown =
        tuning.unknown(
            settings.stream().map(Setting::name).toList(), situation, new Installed(mpi));
    for (Setting setting : settings) {
      String meant = tuning.variable(setting.name(), new Installed(mpi));
      if (!meant.equals(setting.name())) {
        Fix prefixed = Fix.export("Give it its prefix.", Map.of(meant, setting.value()));
        sightings.add(
            Faults.about("setting-misspelt", setting).with("meant", meant).fixedBy(prefixed));
      } else if (unknown.contains(setting.name())) {
        String name = mpi.installation().identity().name();
        sightings.add(Faults.about("setting-unknown", setting).with("mpi", name));
      } else {
        tuning
            .scopeOf(setting.name())
            .ifPresent(scope -> sightings.addAll(unseen(setting, scope, situation)));
      }
    }
    return sightings;
  }

  private List<Sighting> unseen(Setting setting, Scope scope, Situation situation) {
    if (!work.mayCommunicate()) {
      return List.of(blindToMessages(setting.name(), setting.source()));
    }
    if (scope.subject() == Subject.COLLECTIVES && !work.mayCall(".*")) {
      return List.of(
          Faults.about("compare-benchmark-blind", setting)
              .with("work", "A benchmark of two ranks")
              .with("subject", "collective operations")
              .with("better", "allreduce alltoallv -n RANKS"));
    }
    List<Sighting> sightings = new ArrayList<>();
    if (scope.subject() == Subject.NETWORK && Scope.staysInMemory(situation)) {
      sightings.add(Faults.about("compare-one-host", setting));
    }
    scope
        .bypassedBy(situation)
        .filter(_ -> situation.facts().observed().isPresent())
        .ifPresent(
            carrier ->
                sightings.add(
                    bypassed(setting, scope.owner(), carrier).fixedBy(instead(situation))));
    return sightings;
  }

  /** The variables that do act on the route that the job took. */
  private Fix[] instead(Situation situation) {
    Route route = situation.facts().observed().orElseThrow();
    String names =
        Stacks.of(facts).stream()
            .flatMap(stack -> stack.tuning().knobs(situation, route).stream())
            .filter(knob -> knob.collective() == null)
            .flatMap(knob -> knob.choices().stream())
            .flatMap(choice -> choice.keySet().stream())
            .distinct()
            .collect(joining(", "));
    return names.isEmpty()
        ? new Fix[0]
        : new Fix[] {Fix.advice("Vary what does act on this job: " + names + ".")};
  }

  static Sighting blindToMessages(String name, Evidence source) {
    return Sighting.of("compare-benchmark-blind", source)
        .with("name", name)
        .with("work", "stream")
        .with("subject", "messages")
        .with("better", "latency bandwidth");
  }

  private static Sighting bypassed(Setting setting, String owner, String carrier) {
    return Faults.about(BYPASSED, setting).with("layer", owner).with("carrier", carrier);
  }
}
