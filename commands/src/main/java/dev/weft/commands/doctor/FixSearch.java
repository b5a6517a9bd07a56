package dev.weft.commands.doctor;

import static java.util.stream.Collectors.toSet;

import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.host.check.HostProperties;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.probe.Alternative;
import dev.weft.diagnose.probe.GpuExchange;
import dev.weft.diagnose.probe.GpuExchange.Outcome;
import dev.weft.diagnose.probe.MeasuredLink;
import dev.weft.diagnose.probe.MemoryBandwidth;
import dev.weft.diagnose.probe.ProbeChecks;
import dev.weft.diagnose.probe.ProbeExchange;
import dev.weft.diagnose.probe.Routes;
import dev.weft.diagnose.probe.SurveyedHosts;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.stack.MpiVariables;
import dev.weft.diagnose.stack.Remedy;
import dev.weft.diagnose.stack.Via;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Tries settings for real, keeps the best that helps, and strips it of all that it does not need.
 */
final class FixSearch {
  /** No trial starts after this many times the limit of one launch. */
  private static final int BUDGET = 3;

  /** A run that went through, and the report on it. */
  private record Trial(
      Map<String, String> env, ProbeExchange exchange, Optional<GpuExchange> gpu, Report report) {
    Set<String> ids(Verdict atLeast) {
      return FixSearch.ids(report, atLeast);
    }

    /** Whether the finding is gone, or milder than it was. */
    boolean mends(Finding finding) {
      return !ids(finding.severity()).contains(finding.id());
    }

    boolean isOnFastPath() {
      return List.of(Medium.RDMA, Medium.SHM).contains(exchange.route().medium());
    }

    /** A fabric beats TCP whatever the figures say: they are a busy machine's to spoil. */
    boolean beats(Trial other) {
      if (isOnFastPath() != other.isOnFastPath()) {
        return isOnFastPath();
      }
      return Routes.same(exchange.route(), other.exchange.route())
          ? other.report.verdict().isWorseThan(report.verdict())
          : exchange.bandwidth() > other.exchange.bandwidth();
    }
  }

  private final Testbed bed;
  private final Prober prober;
  private final DoctorResult before;
  private final Consumer<String> progress;
  private final Instant deadline;

  FixSearch(Testbed bed, Prober prober, DoctorResult before, Consumer<String> progress) {
    this.bed = bed;
    this.prober = prober;
    this.before = before;
    this.progress = progress;
    this.deadline = Instant.now().plus(bed.limit().multipliedBy(BUDGET));
  }

  DoctorResult fix() {
    List<Map<String, String>> candidates = candidates();
    Trial best = null;
    int tried = 0;
    while (tried < candidates.size() && hasTime() && (best == null || !best.isOnFastPath())) {
      Trial trial = attempt(candidates.get(tried++)).filter(this::helps).orElse(null);
      best = trial != null && (best == null || trial.beats(best)) ? trial : best;
    }
    int untried = hasTime() ? 0 : candidates.size() - tried;
    if (best == null) {
      return new DoctorResult(before.report(), before.facts(), new FixResult(tried, untried, null));
    }
    Trial least = smallest(best);
    FixResult.Cure cure = cureOf(least);
    return new DoctorResult(
        withFix(least, cure), before.facts(), new FixResult(tried, untried, cure));
  }

  /** Every path that the MPI can take, if the path is in question, and the findings' own advice. */
  private List<Map<String, String>> candidates() {
    Via chosen = bed.options().via();
    Stream<Map<String, String>> paths =
        MpiStacks.remedies(bed.facts()).stream()
            .filter(_ -> isPathInQuestion())
            .filter(remedy -> chosen == null || remedy.via().medium() == chosen.medium())
            .map(Remedy::variables);
    // The variables of an undecided finding only ask for more output.
    Stream<Map<String, String>> advice =
        all(before.report())
            .filter(finding -> finding.severity() != Verdict.UNDECIDED)
            .flatMap(finding -> finding.fixes().stream())
            .map(Fix::env)
            .filter(env -> !env.isEmpty() && !env.toString().contains("$"));
    return Stream.concat(paths, advice).map(prober::onTopOfUsers).distinct().toList();
  }

  private boolean isPathInQuestion() {
    return before.report().findings().stream()
        .filter(finding -> !finding.id().equals(GpuExchange.FAILED))
        .anyMatch(finding -> finding.severity().isWorseThan(Verdict.UNDECIDED));
  }

  private Optional<Trial> attempt(Map<String, String> env) {
    progress.accept("trying " + (env.isEmpty() ? "no setting" : new Command(List.of(), env)));
    ProbeRun run = prober.exporting(env, bed.layout());
    Via chosen = bed.options().via();
    Optional<ProbeExchange> result =
        run.result().filter(exchange -> chosen == null || Routes.follows(exchange, chosen));
    Optional<GpuExchange> gpu = result.flatMap(_ -> prober.onGpusExporting(env));
    if (gpu.filter(now -> now.outcome() == Outcome.UNTESTED).isPresent()
        && before.facts().all(GpuExchange.class).stream()
            .anyMatch(was -> was.outcome() != Outcome.UNTESTED)) {
      // Its finding would be gone, and nothing proved.
      return Optional.empty();
    }
    Facts facts =
        MpiStacks.withPrediction(
                bed.found()
                    .and(
                        Facts.of(
                            MpiVariables.settingsIn(env, Setting.Origin.ENVIRONMENT, "--fix"))))
            .and(Facts.of(before.facts().all(Alternative.class)))
            // A trial does not measure these again, so it must not seem to have cured them.
            .and(Facts.of(before.facts().all(SurveyedHosts.class)))
            .and(Facts.of(before.facts().all(MeasuredLink.class)))
            .and(Facts.of(before.facts().all(MemoryBandwidth.class)))
            .and(Facts.of(run.facts()))
            .and(Facts.of(gpu.stream().toList()));
    return result.map(exchange -> new Trial(env, exchange, gpu, Doctor.judge(facts).report()));
  }

  /** It cures one of the worst findings, and brings no other that is as bad. */
  private boolean helps(Trial trial) {
    Verdict worst = before.report().verdict();
    Set<String> troubles = ids(before.report(), worst);
    Set<String> left = trial.ids(worst);
    return troubles.containsAll(left) && !left.containsAll(troubles);
  }

  /** The remedy's variables go first, so that the result also works beside the user's own. */
  private Trial smallest(Trial full) {
    Map<String, String> users = bed.settings().variables();
    Trial least = full;
    for (String name : List.copyOf(full.env.keySet()).reversed()) {
      Map<String, String> fewer = new LinkedHashMap<>(least.env);
      fewer.remove(name);
      Map<String, String> env = prober.forExport(fewer);
      boolean overridesUser =
          users.containsKey(name) && !users.get(name).equals(full.env.get(name));
      if (!env.isEmpty() && !env.equals(least.env) && !overridesUser && hasTime()) {
        least =
            attempt(env)
                .filter(trial -> Routes.same(trial.exchange.route(), full.exchange.route()))
                .filter(
                    trial -> full.ids(Verdict.UNDECIDED).containsAll(trial.ids(Verdict.UNDECIDED)))
                .filter(this::helps)
                .orElse(least);
      }
    }
    return new Trial(least.env, least.exchange.orBetter(full.exchange), least.gpu, least.report);
  }

  private FixResult.Cure cureOf(Trial trial) {
    boolean detour =
        trial.exchange.betweenHosts()
            && trial.exchange.route().medium() == Medium.TCP
            && bed.options().via() == null
            && HostProperties.rdmaAdapter(bed.found()).isPresent();
    List<Finding> remaining =
        trial.report.findings().stream()
            .filter(finding -> finding.severity().isWorseThan(Verdict.UNDECIDED))
            .toList();
    return new FixResult.Cure(trial.env, trial.exchange, trial.gpu.orElse(null), detour, remaining);
  }

  /** The report from before, with the fix on the first finding that it cures or gets round. */
  private Report withFix(Trial trial, FixResult.Cure cure) {
    List<Finding> findings = new ArrayList<>(before.report().findings());
    Finding cured =
        findings.stream()
            .filter(finding -> withConsequences(finding).anyMatch(trial::mends))
            .findFirst()
            .orElseThrow();
    Stream<Fix> verified =
        Stream.of(
            new Fix(
                cured.id().equals(GpuExchange.FAILED) ? describeGpu(cure) : describe(cure),
                cure.env(),
                null,
                true));
    Stream<Fix> others = cured.fixes().stream().filter(fix -> fix.env().isEmpty());
    findings.set(
        findings.indexOf(cured), cured.withFixes(Stream.concat(verified, others).toList()));
    return before.report().withFindings(findings);
  }

  private static String describeGpu(FixResult.Cure cure) {
    return "With these settings, buffers in GPU memory arrive intact over %s."
        .formatted(Routes.name(cure.after().route()));
  }

  private String describe(FixResult.Cure cure) {
    String was =
        ProbeChecks.weakest(before.facts().all(ProbeExchange.class))
            .map(ProbeExchange::brief)
            .orElse("the probe failed");
    return "Use %s: %s (before: %s).%s"
        .formatted(
            Routes.name(cure.after().route()),
            cure.after().brief(),
            was,
            cure.detour() ? " This is only a slower way round the RDMA fabric." : "");
  }

  private boolean hasTime() {
    return Instant.now().isBefore(deadline);
  }

  private static Set<String> ids(Report report, Verdict atLeast) {
    return all(report)
        .filter(finding -> !atLeast.isWorseThan(finding.severity()))
        .map(Finding::id)
        .collect(toSet());
  }

  private static Stream<Finding> all(Report report) {
    return report.findings().stream().flatMap(FixSearch::withConsequences);
  }

  private static Stream<Finding> withConsequences(Finding finding) {
    return Stream.concat(
        Stream.of(finding), finding.consequences().stream().flatMap(FixSearch::withConsequences));
  }
}
