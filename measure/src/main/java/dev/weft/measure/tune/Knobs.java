package dev.weft.measure.tune;

import static java.util.Comparator.comparing;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Observed;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.probe.Routes;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.Knob;
import dev.weft.diagnose.stack.Remedy;
import dev.weft.diagnose.stack.Selection;
import dev.weft.diagnose.stack.Situation;
import dev.weft.diagnose.stack.Stack;
import dev.weft.diagnose.stack.Stacks;
import dev.weft.measure.testbed.Testbed;
import dev.weft.measure.work.Work;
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
record Knobs(Testbed bed, Work work, List<Knob> users) {
  /** The path first, since it hides all else; then the user's; then what suits the route. */
  List<Knob> onTopOf(Map<String, String> settings, Optional<Route> route) {
    Facts facts = with(settings);
    Optional<Stack> stack = Stacks.of(facts).filter(_ -> work.mayCommunicate());
    List<Knob> derived = new ArrayList<>();
    if (stack.isPresent() && route.isPresent()) {
      Facts seen = facts.and(new Observed(route.get(), Evidence.of("launch", "")));
      derived.addAll(stack.get().tuning().knobs(new Situation(seen), route.get()));
      derived.removeIf(knob -> knob.collective() != null && !work.mayCall(knob.collective()));
      // Between two ranks, all algorithms do much the same.
      boolean few = bed.layout().nodes() * bed.layout().ranksPerHost() <= 2;
      derived.sort(comparing(knob -> (knob.collective() != null) == few));
    }
    Stream<Knob> path =
        stack.filter(_ -> bed.options().via() == null).map(one -> paths(one, route)).stream();
    return Stream.of(path, users.stream(), derived.stream())
        .flatMap(knobs -> knobs)
        .map(knob -> lessThoseInForce(knob, facts))
        .filter(knob -> !knob.choices().isEmpty())
        .toList();
  }

  private Facts with(Map<String, String> settings) {
    return Stacks.withPrediction(
        bed.facts()
            .and(Facts.of(Stacks.settingsIn(settings, Setting.Origin.COMMAND_LINE, "tune"))));
  }

  private Knob paths(Stack stack, Optional<Route> taken) {
    Facts facts = bed.facts();
    List<Map<String, String>> choices =
        Stream.concat(
                Stacks.remedies(facts).stream(),
                stack.tuning().paths(new Situation(facts)).stream())
            .map(Remedy::variables)
            .filter(choice -> taken.filter(route -> leadsAgainTo(route, choice)).isEmpty())
            .distinct()
            .toList();
    return new Knob("transport", choices, null);
  }

  private boolean leadsAgainTo(Route taken, Map<String, String> choice) {
    Selection.Outcome predicted = Stacks.select(with(choice)).outcome();
    return predicted instanceof Selection.Runs(Route route)
        && Routes.same(route, taken)
        && predicted.equals(Stacks.select(bed.facts()).outcome());
  }

  private Knob lessThoseInForce(Knob knob, Facts facts) {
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
    return new Knob(knob.name(), others, knob.collective());
  }
}
