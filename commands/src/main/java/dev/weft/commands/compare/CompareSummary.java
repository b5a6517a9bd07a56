package dev.weft.commands.compare;

import static java.util.stream.Collectors.joining;

import dev.weft.commands.bench.FigureFormat;
import dev.weft.commands.shared.results.Arm;
import dev.weft.commands.shared.results.Comparison;
import dev.weft.commands.shared.results.Comparison.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A comparison's answer, in a sentence for each arm. */
public record CompareSummary(List<Arm> arms, List<Comparison> comparisons) {
  String text() {
    Optional<String> first =
        arms.getFirst()
            .mishaps()
            .map(
                mishaps ->
                    name(0)
                        + " "
                        + mishaps
                        + (comparisons.isEmpty()
                            ? ", so there is no ratio: put an arm that works first."
                            : "."));
    return Stream.concat(first.stream(), IntStream.range(1, arms.size()).mapToObj(this::sentence))
        .collect(joining(" "));
  }

  private String name(int arm) {
    return "Arm %d (%s)".formatted(arm, Arm.label(arms.get(arm).settings()));
  }

  private String sentence(int number) {
    Arm arm = arms.get(number);
    List<Comparison> own = comparisons.stream().filter(one -> one.arm() == number).toList();
    Optional<String> standing =
        arm.inert()
            ? Optional.of("is inert: its settings have no effect on how this job sends its data")
            : Optional.of(own).filter(all -> !all.isEmpty()).map(this::standing);
    String said =
        Stream.concat(arm.mishaps().stream(), standing.stream()).collect(joining(", and "));
    String otherwise = arm.launches() == 0 ? "has not run yet" : "ran";
    return name(number) + " " + (said.isEmpty() ? otherwise : said) + ".";
  }

  private String standing(List<Comparison> own) {
    List<Outcome> outcomes = own.stream().map(Comparison::outcome).distinct().sorted().toList();
    String first = arms.getFirst().settings().isBlank() ? "the defaults" : "arm 0";
    if (outcomes.size() > 1) {
      return "is %s of %d figures, against %s"
          .formatted(
              outcomes.stream().map(outcome -> tally(outcome, own)).collect(joining(", ")),
              own.size(),
              first);
    }
    Comparison one = own.getFirst();
    String extent = own.size() > 1 ? " in all " + own.size() + " figures" : ": " + extent(one);
    return switch (one.outcome()) {
      case BETTER, WORSE -> "is " + one.outcome() + " than " + first + extent;
      case SAME -> "is the same as " + first + extent;
      case INCONCLUSIVE -> "is inconclusive against " + first + extent;
    };
  }

  /** {@code the latency is 18.4 times as high (4.12 to 44.9)}. */
  public static String extent(Comparison one) {
    String what =
        switch (one.benchmark()) {
          case "wall-time" -> "wall time";
          case "overall" -> "overall cost";
          case "latency" -> "latency";
          default -> one.benchmark() + (one.unit().equals("us") ? " time" : "");
        };
    return "the %s is %s".formatted(what, ratio(one));
  }

  /** {@code 18.4 times as high (4.12 to 44.9)}. */
  static String ratio(Comparison one) {
    String interval =
        FigureFormat.of(one.low())
            + " to "
            + FigureFormat.of(one.high())
            + ownConfidence(one, 1).map(percent -> ", with " + percent + " confidence").orElse("");
    return "%s times as high (%s)"
        .formatted(
            FigureFormat.of(one.ratio()), one.hasInterval() ? interval : "in a single round");
  }

  /** {@code 87%}, where the interval is less sure than each of so many must be to hold together. */
  public static Optional<String> ownConfidence(Comparison one, int intervals) {
    return Optional.ofNullable(one.confidence())
        .filter(confidence -> confidence < 1 - InterimAnalyses.RISK / intervals)
        .map(confidence -> (int) (100 * confidence) + "%");
  }

  private static String tally(Outcome outcome, List<Comparison> own) {
    long count = own.stream().filter(one -> one.outcome() == outcome).count();
    return (outcome == Outcome.SAME ? "the same" : outcome) + " in " + count;
  }
}
