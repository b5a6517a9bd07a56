package dev.weft.commands.tune;

import static java.util.Objects.requireNonNullElse;

import dev.weft.cluster.job.LaunchOptions;
import dev.weft.commands.bench.FigureFormat;
import dev.weft.commands.compare.Compare.Observer;
import dev.weft.commands.compare.IgnoredSettings;
import dev.weft.commands.profile.Profile;
import dev.weft.commands.shared.results.Arm;
import dev.weft.commands.shared.results.Figure;
import dev.weft.commands.shared.results.Measurement;
import dev.weft.commands.shared.results.Measurement.Failure;
import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.commands.shared.work.Work;
import dev.weft.commands.shared.work.WorkLaunch;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.diagnose.stack.Tunable;
import dev.weft.diagnose.stack.VariableScope;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** Launches the work for real, and remembers the last launch of each set of settings. */
final class LiveTrialRunner implements TrialRunner {
  /** A candidate that takes so many times as long as the defaults has lost, hung or not. */
  private static final int PATIENCE = 4;

  private static final double LEAST_PATIENCE = 20;

  private record Launched(Measurement result, WorkLaunch lastPart) {}

  private final Testbed bed;
  private final Work work;
  private final Tunables knobs;
  private final @Nullable Double maxMemory;
  private final DoubleSupplier left;
  private final Observer observer;
  private final Map<Map<String, String>, Measurement> latest = new HashMap<>();
  private final Map<Map<String, String>, Launched> successes = new HashMap<>();
  private final Map<Map<String, String>, Launched> failures = new HashMap<>();
  private final Map<Map<String, String>, Optional<Double>> memories = new HashMap<>();
  private final Map<String, List<Finding>> reviews = new LinkedHashMap<>();
  private final Map<Map<String, String>, Profile> profiles = new HashMap<>();
  private final Map<Map<String, String>, Route> routes = new HashMap<>();
  private Runnable beforeLaunch = () -> {};

  LiveTrialRunner(
      Tunables knobs, @Nullable Double maxMemory, DoubleSupplier left, Observer observer) {
    this.bed = knobs.bed();
    this.work = knobs.work();
    this.knobs = knobs;
    this.maxMemory = maxMemory;
    this.left = left;
    this.observer = observer;
  }

  /** The action runs while no rank does, so it disturbs no measurement. */
  void beforeEachLaunch(Runnable action) {
    beforeLaunch = action;
  }

  boolean hasAnyFigure() {
    return !successes.isEmpty();
  }

  @Override
  public double left() {
    return left.getAsDouble();
  }

  static String text(Map<String, String> settings) {
    return new Command(List.of(), settings).toString();
  }

  /** With a limit that keeps a launch within the budget. */
  Testbed under(Map<String, String> settings) {
    double patience =
        lastGood(Search.DEFAULTS)
            .map(usual -> Math.max(LEAST_PATIENCE, PATIENCE * usual.seconds()))
            .orElse(latest.isEmpty() ? left() / 2 : Math.max(LEAST_PATIENCE, left() / 8));
    Duration asked = bed.options().timeout();
    double seconds = Math.min(left(), asked == null ? patience : asked.toMillis() / 1e3);
    LaunchOptions options =
        bed.options()
            .withSettings(bed.settings().and(new TypedSettings(settings, List.of())))
            .withTimeout(Duration.ofMillis(Math.max(1, Math.round(1000 * seconds))));
    return bed.under(options);
  }

  @Override
  public Optional<Measurement> launch(Map<String, String> settings) {
    beforeLaunch.run();
    double before = left();
    observer.doing("%d s left: %s".formatted(Math.round(before), Arm.label(text(settings))));
    // Most candidates lose, and need no probe. The review of a user's own needs its layers.
    if (left() > 0
        && knobs.users().stream()
            .map(Tunable::name)
            .anyMatch(name -> settings.containsKey(name) && !reviews.containsKey(name))) {
      work.transport(under(settings));
    }
    List<Figure> figures = new ArrayList<>();
    for (int part = 0; left() > 0; part++) {
      WorkLaunch attempt = work.launch(under(settings), part);
      Measurement result = attempt.result();
      figures.addAll(result.figures());
      if (result.failure() == Failure.HUNG && left() <= 0) {
        break;
      }
      if (!result.succeeded() || part == work.parts() - 1) {
        Measurement whole =
            result.succeeded() && figures.isEmpty()
                ? Measurement.ofFailure(Failure.FAILED, result.seconds())
                : new Measurement(
                    before - left(),
                    result.failure(),
                    result.succeeded() ? figures : List.of(),
                    result.transport(),
                    result.transportSource(),
                    result.peakMemory(),
                    result.crowded());
        latest.put(settings, whole);
        (whole.succeeded() ? successes : failures).put(settings, new Launched(whole, attempt));
        reviewUsersOwn(settings, attempt);
        return Optional.of(whole);
      }
    }
    return Optional.empty();
  }

  /** A name in {@code --vary} may be misspelt, or belong to a layer that is not in use. */
  private void reviewUsersOwn(Map<String, String> settings, WorkLaunch attempt) {
    for (Tunable knob : knobs.users()) {
      String value = settings.get(knob.name());
      if (value != null && attempt.result().succeeded() && !reviews.containsKey(knob.name())) {
        TypedSettings own = new TypedSettings(Map.of(knob.name(), value), List.of());
        List<Finding> findings =
            new IgnoredSettings(under(settings), work, own, "--vary").of(attempt);
        findings.forEach(finding -> observer.noticed(finding.title()));
        reviews.put(knob.name(), findings);
      }
    }
  }

  /** What is to be said of the variables of {@code --vary}. */
  List<Finding> reviews() {
    return reviews.values().stream().flatMap(List::stream).toList();
  }

  @Override
  public Optional<Measurement> last(Map<String, String> settings) {
    return Optional.ofNullable(latest.get(settings));
  }

  @Override
  public Optional<Measurement> lastGood(Map<String, String> settings) {
    return Optional.ofNullable(successes.get(settings)).map(Launched::result);
  }

  /** The diagnosis of the last launch with these settings that crashed or hung. */
  Optional<Finding> cause(Map<String, String> settings) {
    return Optional.ofNullable(failures.get(settings))
        .map(Launched::lastPart)
        .filter(failed -> !failed.result().succeeded())
        .map(failed -> failed.diagnosis().apply(under(settings).facts()))
        .flatMap(report -> report.findings().stream().findFirst());
  }

  @Override
  public Optional<String> trouble(Map<String, String> settings) {
    return Optional.ofNullable(failures.get(settings))
        .map(Launched::result)
        .map(
            failed ->
                failed.failure() == Failure.HUNG
                    ? "it was stopped after " + Math.round(failed.seconds()) + " s"
                    : cause(settings).map(Finding::title).orElse("it gave no figure"));
  }

  @Override
  public Optional<Double> memory(Map<String, String> settings) {
    Launched good = successes.get(settings);
    if (maxMemory == null || good == null) {
      return Optional.empty();
    }
    return memories.computeIfAbsent(settings, _ -> work.memory(under(settings), good.lastPart));
  }

  @Override
  public Optional<String> excess(Map<String, String> settings) {
    double limit = requireNonNullElse(maxMemory, Double.POSITIVE_INFINITY);
    Optional<Double> memory = memory(settings);
    if (maxMemory != null && memory.isEmpty()) {
      return Optional.of("its memory could not be measured");
    }
    return memory.filter(mib -> mib > limit).map(mib -> "a rank takes " + FigureFormat.ofMib(mib));
  }

  @Override
  public void profile(Map<String, String> settings) {
    if (lastGood(settings).filter(good -> good.seconds() < left()).isPresent()) {
      work.profile(under(settings))
          .filter(profile -> profile.gaps().isEmpty())
          .ifPresent(profile -> profiles.put(settings, profile));
    }
    transport(settings);
  }

  @Override
  public Optional<Route> transport(Map<String, String> settings) {
    if (left() > 0 && successes.containsKey(settings)) {
      work.transport(under(settings)).ifPresent(route -> routes.put(settings, route));
    }
    return knownRoute(settings);
  }

  private Optional<Route> knownRoute(Map<String, String> settings) {
    return Optional.ofNullable(routes.get(settings))
        .or(() -> lastGood(settings).map(Measurement::transport));
  }

  @Override
  public List<Tunable> knobs(Map<String, String> settings) {
    return knobs.onTopOf(seen(settings), seen(Search.DEFAULTS));
  }

  /** The collectives that take no time under these settings. */
  List<String> skipped(Map<String, String> settings) {
    return knobs.skipped(seen(settings));
  }

  /** Settings without a profile make the same calls as the defaults. */
  private Tunables.Seen seen(Map<String, String> settings) {
    return new Tunables.Seen(
        settings,
        knownRoute(settings),
        Optional.ofNullable(profiles.getOrDefault(settings, profiles.get(Search.DEFAULTS)))
            .map(Priorities::new));
  }

  @Override
  public boolean onlyChooses(String variable) {
    return MpiStacks.of(bed.found())
        .flatMap(stack -> stack.tuning().scopeOf(variable))
        .filter(scope -> scope.subject() == VariableScope.Subject.CHOICE)
        .isPresent();
  }
}
