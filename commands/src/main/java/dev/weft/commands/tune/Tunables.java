package dev.weft.commands.tune;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.commands.shared.work.Work;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Observed;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.probe.Routes;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.MpiVariables;
import dev.weft.diagnose.stack.Remedy;
import dev.weft.diagnose.stack.Stack;
import dev.weft.diagnose.stack.TransportSelection;
import dev.weft.diagnose.stack.Tunable;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What is worth trying for this work on this testbed.
 *
 * @param users those of {@code --vary}
 */
record Tunables(Testbed bed, Work work, List<Tunable> users) {
  /**
   * What launches have shown of one set of settings.
   *
   * @param priorities empty without a profile
   */
  record Seen(
      Map<String, String> settings, Optional<Route> route, Optional<Priorities> priorities) {}

  /**
   * The path first, since it hides all else; then the user's; then what suits the route. Where a
   * profile tells the likely paths from the others, those others come last.
   */
  List<Tunable> onTopOf(Seen leader, Seen defaults) {
    List<Remedy> paths = paths(defaults.route);
    List<Remedy> first = paths.stream().filter(path -> isLikely(path, defaults)).toList();
    List<Remedy> last = paths.stream().filter(path -> !first.contains(path)).toList();
    List<Tunable> knobs = new ArrayList<>(List.of(knob("transport", first)));
    knobs.addAll(users);
    derived(leader).stream().filter(knob -> !isRuledOut(knob, leader)).forEach(knobs::add);
    knobs.add(knob("less likely transport", last));
    Facts facts = with(leader.settings);
    return knobs.stream()
        .map(knob -> lessThoseInForce(knob, facts))
        .filter(knob -> !knob.choices().isEmpty())
        .toList();
  }

  /** The collectives whose algorithms the profile rules out. */
  List<String> skipped(Seen leader) {
    return derived(leader).stream()
        .filter(knob -> isRuledOut(knob, leader))
        .map(knob -> requireNonNull(knob.collective()))
        .toList();
  }

  private static boolean isRuledOut(Tunable knob, Seen leader) {
    return leader.priorities.filter(priorities -> priorities.rulesOut(knob)).isPresent();
  }

  private static boolean isLikely(Remedy path, Seen defaults) {
    return defaults
        .priorities
        .flatMap(priorities -> defaults.route.map(taken -> priorities.favours(path.via(), taken)))
        .orElse(true);
  }

  private List<Tunable> derived(Seen leader) {
    Facts facts = with(leader.settings);
    Optional<Stack> stack = MpiStacks.of(facts).filter(_ -> work.mayCommunicate());
    if (stack.isEmpty() || leader.route.isEmpty()) {
      return List.of();
    }
    Route route = leader.route.get();
    Facts seen = facts.and(new Observed(route, Evidence.of("launch", "")));
    List<Tunable> derived =
        new ArrayList<>(stack.get().tuning().tunables(new JobSetup(seen), route));
    derived.removeIf(knob -> knob.collective() != null && !work.mayCall(knob.collective()));
    // Between two ranks, all algorithms do much the same.
    boolean few = bed.layout().nodes() * bed.layout().ranksPerHost() <= 2;
    derived.sort(comparing(knob -> (knob.collective() != null) == few));
    leader.priorities.ifPresent(
        priorities -> derived.sort(comparingDouble(priorities::share).reversed()));
    return derived;
  }

  private Facts with(Map<String, String> settings) {
    return MpiStacks.withPrediction(
        bed.facts()
            .and(Facts.of(MpiVariables.settingsIn(settings, Setting.Origin.COMMAND_LINE, "tune"))));
  }

  private List<Remedy> paths(Optional<Route> taken) {
    Facts facts = bed.facts();
    return MpiStacks.of(facts)
        .filter(_ -> work.mayCommunicate() && bed.options().via() == null)
        .stream()
        .flatMap(
            stack ->
                Stream.concat(
                    MpiStacks.remedies(facts).stream(),
                    stack.tuning().paths(new JobSetup(facts)).stream()))
        .filter(path -> taken.filter(route -> leadsAgainTo(route, path.variables())).isEmpty())
        .toList();
  }

  private static Tunable knob(String name, List<Remedy> paths) {
    return new Tunable(name, paths.stream().map(Remedy::variables).distinct().toList(), null);
  }

  private boolean leadsAgainTo(Route taken, Map<String, String> choice) {
    TransportSelection.Outcome predicted = MpiStacks.select(with(choice)).outcome();
    return predicted instanceof TransportSelection.Runs(Route route)
        && Routes.same(route, taken)
        && predicted.equals(MpiStacks.select(bed.facts()).outcome());
  }

  private Tunable lessThoseInForce(Tunable knob, Facts facts) {
    List<Map<String, String>> others =
        knob.choices().stream()
            .filter(
                choice ->
                    !choice.entrySet().stream()
                        .allMatch(
                            one ->
                                facts
                                    .settings()
                                    .value(one.getKey())
                                    .equals(Optional.of(one.getValue()))))
            .toList();
    return new Tunable(knob.name(), others, knob.collective());
  }
}
