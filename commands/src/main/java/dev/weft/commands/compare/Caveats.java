package dev.weft.commands.compare;

import static java.util.stream.Collectors.joining;

import dev.weft.commands.shared.results.Measurement;
import dev.weft.commands.shared.results.Trial;
import dev.weft.commands.shared.work.Work;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.probe.Routes;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.Remedy;
import dev.weft.diagnose.stack.VariableScope.Subject;
import dev.weft.diagnose.stack.Via;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a reader must know of the arms as a whole before trusting their ratios. */
record Caveats(List<ArmTrials> sides, Work work) {
  List<Detection> all() {
    List<Detection> detections = new ArrayList<>();
    alike().forEach(group -> detections.add(sameTransport(group)));
    for (ArmTrials side : sides) {
      changeOfTransport(side).ifPresent(detections::add);
      if (!work.mayCommunicate() && side.text().matches(".*--(via|mpi|engine)\\b.*")) {
        Evidence typed = Evidence.of("--try", side.text());
        detections.add(IgnoredSettings.blindToMessages(side.text(), typed));
      }
    }
    crowding().ifPresent(detections::add);
    return detections;
  }

  /** The groups of two arms or more that used one transport. */
  List<List<ArmTrials>> alike() {
    return sides.stream()
        .map(side -> sides.stream().filter(side::sendsLike).toList())
        .filter(group -> group.size() > 1)
        .distinct()
        .toList();
  }

  /** {@code Arms 0 and 2}. */
  String name(List<ArmTrials> group) {
    if (group.size() == sides.size()) {
      return group.size() == 2 ? "Both arms" : "All " + group.size() + " arms";
    }
    List<String> numbers = group.stream().map(side -> "" + side.number()).toList();
    return "Arms %s and %s"
        .formatted(String.join(", ", numbers.subList(0, numbers.size() - 1)), numbers.getLast());
  }

  static String describe(Route route) {
    return Routes.name(route)
        + (route.layers().isEmpty() ? "" : " (" + String.join(", ", route.layers()) + ")");
  }

  private Detection sameTransport(List<ArmTrials> group) {
    Route route = group.getFirst().transport().orElseThrow();
    Evidence[] counted =
        group.stream()
            .map(side -> Evidence.of("arm " + side.number(), describe(route)))
            .toArray(Evidence[]::new);
    return Detection.of("compare-same-transport", counted)
        .with("arms", name(group))
        .with("transport", describe(route))
        .fixedBy(
            otherPaths(group.getFirst().bed().found())
                .filter(_ -> group.stream().anyMatch(Caveats::meantToSteer))
                .toArray(Fix[]::new));
  }

  /** An arm that varies an eager limit is right to keep its transport, and needs no advice. */
  private static boolean meantToSteer(ArmTrials side) {
    return !side.review().isEmpty()
        || side.bed().settings().variables().keySet().stream()
            .flatMap(
                name ->
                    MpiStacks.of(side.bed().found())
                        .flatMap(stack -> stack.tuning().scopeOf(name))
                        .stream())
            .anyMatch(scope -> scope.subject() == Subject.CHOICE);
  }

  /** The settings for each path that no arm took. */
  private Stream<Fix> otherPaths(Facts facts) {
    JobSetup setup = new JobSetup(facts);
    List<Remedy> paths = new ArrayList<>(MpiStacks.remedies(facts));
    MpiStacks.of(facts)
        .filter(_ -> setup.oneNode())
        .flatMap(stack -> Remedy.toward(new Via(Medium.TCP, null), "", stack, setup))
        .ifPresent(paths::add);
    return paths.stream()
        .filter(path -> sides.stream().noneMatch(side -> took(side, path.via())))
        .map(
            path ->
                Fix.export(
                    "To compare with another transport, use --try '--via %s', which sets:"
                        .formatted(path.via()),
                    path.variables()));
  }

  private static boolean took(ArmTrials side, Via via) {
    String device = via.device();
    return side.transport()
        .filter(route -> route.medium() == via.medium())
        .filter(route -> device == null || route.devices().equals(List.of(device.split(":", 2)[0])))
        .isPresent();
  }

  private static Optional<Detection> changeOfTransport(ArmTrials side) {
    List<String> names = side.transports().stream().map(Routes::name).toList();
    if (side.transports().stream().map(Route::medium).distinct().count() < 2) {
      return Optional.empty();
    }
    Evidence seen = Evidence.of("launch by launch", names.stream().collect(joining("; ")));
    return Optional.of(Detection.of("compare-transport-varies", seen).with("arm", side.number()));
  }

  private Optional<Detection> crowding() {
    List<Measurement> good =
        sides.stream()
            .flatMap(side -> side.trials().stream())
            .map(Trial::result)
            .filter(Measurement::succeeded)
            .toList();
    long crowded = good.stream().filter(Measurement::crowded).count();
    String text = "ranks waited for a core in %d of %d launches".formatted(crowded, good.size());
    return Optional.of(Detection.of("compare-cores-shared", Evidence.of("ranks", text)))
        .filter(_ -> 2 * crowded > good.size());
  }
}
