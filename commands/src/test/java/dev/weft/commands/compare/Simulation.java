package dev.weft.commands.compare;

import dev.weft.commands.compare.Experiment.Slot;
import dev.weft.commands.shared.results.ExperimentDesign;
import dev.weft.commands.shared.results.Figure;
import dev.weft.commands.shared.results.Measurement;
import dev.weft.commands.shared.results.Measurement.Failure;
import dev.weft.commands.shared.results.Trial;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A comparison whose launches are made up. */
record Simulation(int arms, int figures, double margin, int planned, long seed) {
  /** What a launch measures; not a number where it crashes. */
  interface Machine {
    double time(Slot slot, int launch);
  }

  static Simulation usual(int arms, int figures, double margin, long seed) {
    return new Simulation(arms, figures, margin, InterimAnalyses.usual((arms - 1) * figures), seed);
  }

  ExperimentDesign design() {
    return new ExperimentDesign("", Collections.nCopies(arms, ""), "", 2, 1, margin, planned, seed);
  }

  Experiment upTo(int rounds) {
    return new Experiment(design(), 1, figures, rounds);
  }

  Experiment run(Machine machine) {
    return run(upTo(planned), machine);
  }

  Experiment run(Experiment experiment, Machine machine) {
    int launch = experiment.trials().size();
    for (Optional<Slot> next = experiment.next(); next.isPresent(); next = experiment.next()) {
      experiment.add(trial(next.get(), launch++, machine));
    }
    return experiment;
  }

  private Trial trial(Slot slot, int launch, Machine machine) {
    List<Figure> all =
        IntStream.range(0, figures)
            .mapToObj(
                size ->
                    new Figure("latency", 2, size, null, "us", false, machine.time(slot, launch)))
            .toList();
    Measurement result =
        all.stream().anyMatch(figure -> Double.isNaN(figure.value()))
            ? Measurement.ofFailure(Failure.FAILED, 1)
            : new Measurement(1, null, all, null, null, null, false);
    return new Trial(slot.round(), slot.part(), slot.arm(), result, List.of());
  }
}
