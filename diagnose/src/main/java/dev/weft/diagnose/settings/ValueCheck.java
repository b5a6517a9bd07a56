package dev.weft.diagnose.settings;

import dev.weft.diagnose.detect.Check;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.SettingFaults;
import dev.weft.diagnose.stack.TransportSelection;
import dev.weft.diagnose.stack.libfabric.Libfabric;
import dev.weft.diagnose.stack.registry.MpiStacks;
import dev.weft.diagnose.stack.ucx.Ucx;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Has each layer review its own settings, and asks the model whether they leave a route. */
final class ValueCheck implements Check {
  @Override
  public List<Detection> inspect(Facts facts) {
    JobSetup setup =
        new JobSetup(facts.predicted().isPresent() ? facts : MpiStacks.withPrediction(facts));
    List<Detection> detections = new ArrayList<>(Ucx.inspect(setup));
    detections.addAll(Libfabric.inspect(setup));
    MpiStacks.of(facts).ifPresent(stack -> detections.addAll(stack.inspect(setup)));
    for (Detection stray : StrayText.in(setup)) {
      // Whatever else seems wrong with that line follows from this.
      detections.removeIf(other -> other.evidence().equals(stray.evidence()));
      detections.add(stray);
    }
    boolean explained =
        detections.stream()
            .map(Detection::rule)
            .anyMatch(
                List.of(
                        SettingFaults.MALFORMED,
                        SettingFaults.CONTRADICTORY,
                        SettingFaults.NO_COMPONENT)
                    ::contains);
    if (!explained) {
      noRoute(setup).ifPresent(detections::add);
    }
    return detections;
  }

  /** Pasted tool output is too patchy to foretell a failure from, and a run beats any forecast. */
  private static Optional<Detection> noRoute(JobSetup setup) {
    Facts facts = setup.facts();
    boolean patchy = !facts.hosts().isEmpty() && setup.interfaces().isEmpty();
    if (patchy || facts.nodes().isEmpty() || facts.observed().isPresent()) {
      return Optional.empty();
    }
    if (!(MpiStacks.select(facts).outcome() instanceof TransportSelection.Fails(String reason))) {
      return Optional.empty();
    }
    Evidence[] responsible =
        ResponsibleSettings.of(facts, selection -> !selection.fails()).stream()
            .map(Setting::source)
            .distinct()
            .toArray(Evidence[]::new);
    return responsible.length == 0
        ? Optional.empty()
        : Optional.of(Detection.of("settings-leave-no-route", responsible).with("reason", reason));
  }
}
