package dev.weft.commands.compare;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.weft.commands.shared.results.Arm;
import dev.weft.commands.shared.results.Figure;
import dev.weft.commands.shared.results.Measurement;
import dev.weft.commands.shared.results.Measurement.Failure;
import dev.weft.commands.shared.results.TransportSource;
import dev.weft.commands.shared.results.Trial;
import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.diagnose.probe.Routes;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Route;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One arm with its launches.
 *
 * @param text its settings as they were typed
 */
public record ArmTrials(int number, String text, Testbed bed, List<Trial> trials) {
  /** With its own among the trials of all arms. */
  public static ArmTrials of(int number, String text, Testbed bed, List<Trial> all) {
    return new ArmTrials(
        number, text, bed, all.stream().filter(one -> one.arm() == number).toList());
  }

  public Arm summary(boolean inert) {
    return new Arm(
        text,
        stack(bed),
        bed.layout().ranks(),
        bed.layout().nodes(),
        transport().orElse(null),
        source().orElse(null),
        inert,
        trials.size(),
        count(Failure.FAILED),
        count(Failure.HUNG),
        results()
            .map(Measurement::peakMemory)
            .filter(Objects::nonNull)
            .reduce(Math::max)
            .orElse(null),
        medians());
  }

  /** Null for the built-in engine. */
  public static Report.@Nullable Stack stack(Testbed bed) {
    return bed.found()
        .mpi()
        .map(mpi -> new Report.Stack(mpi.name(), Objects.toString(mpi.version(), null)))
        .orElse(null);
  }

  private Stream<Measurement> results() {
    return trials.stream().map(Trial::result);
  }

  private int count(Failure failure) {
    return (int) results().filter(result -> result.failure() == failure).count();
  }

  private List<Figure> medians() {
    return results()
        .flatMap(result -> result.figures().stream())
        .collect(groupingBy(Figure::key, LinkedHashMap::new, toList()))
        .values()
        .stream()
        .map(Figure::median)
        .toList();
  }

  List<Route> transports() {
    return results().map(Measurement::transport).filter(Objects::nonNull).toList();
  }

  /** That of most launches. */
  Optional<Route> transport() {
    return transports().stream()
        .collect(groupingBy(route -> route, LinkedHashMap::new, counting()))
        .entrySet()
        .stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }

  private Optional<TransportSource> source() {
    Route usual = transport().orElse(null);
    return results()
        .filter(result -> usual != null && usual.equals(result.transport()))
        .map(Measurement::transportSource)
        .filter(Objects::nonNull)
        .findFirst();
  }

  /** Whether both were seen to send the same way, through the same layers of the same MPI. */
  boolean sendsLike(ArmTrials other) {
    return Objects.equals(stack(bed), stack(other.bed))
        && source().map(TransportSource::probe).equals(other.source().map(TransportSource::probe))
        && transport()
            .filter(route -> route.medium() != Medium.UNKNOWN)
            .flatMap(route -> other.transport().filter(theirs -> same(route, theirs)))
            .isPresent();
  }

  private static boolean same(Route one, Route other) {
    return Routes.same(one, other) && carriers(one).equals(carriers(other));
  }

  /** Within a host, an MPI opens a network provider and sends nothing through it. */
  private static List<String> carriers(Route route) {
    return route.layers().stream()
        .filter(layer -> route.medium() != Medium.SHM || !layer.matches("provider (?!shm).*"))
        .sorted()
        .toList();
  }

  /** What its first good launch showed of its settings. */
  List<Finding> review() {
    return trials.stream()
        .filter(trial -> trial.result().succeeded())
        .flatMap(trial -> trial.findings().stream())
        .toList();
  }

  /** Whether it sends like the other, and whatever tells their settings apart was ignored. */
  boolean isInertBeside(ArmTrials other) {
    Map<String, String> mine = bed.settings().variables();
    Map<String, String> theirs = other.bed.settings().variables();
    return bed.site().equals(other.bed.site())
        && sendsLike(other)
        && !mine.equals(theirs)
        && bed.settings().flags().equals(other.bed.settings().flags())
        && ignoresAllBeyond(theirs)
        && other.ignoresAllBeyond(mine);
  }

  boolean ignoresAllBeyond(Map<String, String> common) {
    return bed.settings().variables().entrySet().stream()
        .filter(variable -> !variable.getValue().equals(common.get(variable.getKey())))
        .map(Map.Entry::getKey)
        .allMatch(
            name -> review().stream().anyMatch(one -> IgnoredSettings.saysIgnored(one, name)));
  }
}
