package dev.weft.diagnose.settings;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.rules.Check;
import dev.weft.diagnose.rules.Sighting;
import dev.weft.diagnose.stack.Faults;
import dev.weft.diagnose.stack.Selection;
import dev.weft.diagnose.stack.Situation;
import dev.weft.diagnose.stack.Stacks;
import dev.weft.diagnose.stack.libfabric.Libfabric;
import dev.weft.diagnose.stack.ucx.Ucx;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Has each layer review its own settings, and asks the model whether they leave a route. */
final class ValueCheck implements Check {
  @Override
  public List<Sighting> inspect(Facts facts) {
    Situation situation =
        new Situation(facts.predicted().isPresent() ? facts : Stacks.withPrediction(facts));
    List<Sighting> sightings = new ArrayList<>(Ucx.inspect(situation));
    sightings.addAll(Libfabric.inspect(situation));
    Stacks.of(facts).ifPresent(stack -> sightings.addAll(stack.inspect(situation)));
    for (Sighting stray : StrayText.in(situation)) {
      // Whatever else seems wrong with that line follows from this.
      sightings.removeIf(other -> other.evidence().equals(stray.evidence()));
      sightings.add(stray);
    }
    boolean explained =
        sightings.stream()
            .map(Sighting::rule)
            .anyMatch(
                List.of(Faults.MALFORMED, Faults.CONTRADICTORY, Faults.NO_COMPONENT)::contains);
    if (!explained) {
      noRoute(situation).ifPresent(sightings::add);
    }
    return sightings;
  }

  /** Pasted tool output is too patchy to foretell a failure from, and a run beats any forecast. */
  private static Optional<Sighting> noRoute(Situation situation) {
    Facts facts = situation.facts();
    boolean patchy = !facts.hosts().isEmpty() && situation.interfaces().isEmpty();
    if (patchy || facts.nodes().isEmpty() || facts.observed().isPresent()) {
      return Optional.empty();
    }
    if (!(Stacks.select(facts).outcome() instanceof Selection.Fails(String reason))) {
      return Optional.empty();
    }
    Evidence[] culprits =
        Culprits.of(facts, selection -> !selection.fails()).stream()
            .map(Setting::source)
            .distinct()
            .toArray(Evidence[]::new);
    return culprits.length == 0
        ? Optional.empty()
        : Optional.of(Sighting.of("settings-leave-no-route", culprits).with("reason", reason));
  }
}
