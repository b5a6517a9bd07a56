package dev.weft.commands.tune;

import dev.weft.commands.shared.results.Figure;
import dev.weft.commands.shared.results.Measurement;
import dev.weft.commands.shared.results.Result;
import java.util.List;

/** All figures of a good launch as one. */
final class Score {
  private Score() {}

  /** The logarithm of the geometric mean, in which a rate counts as its inverse. */
  static double logCost(Measurement launch) {
    return launch.figures().stream()
        .filter(figure -> figure.value() > 0)
        .mapToDouble(figure -> Math.log(figure.value()) * (figure.higherIsBetter() ? -1 : 1))
        .average()
        .orElse(0);
  }

  static Figure of(Measurement launch) {
    List<Figure> all = launch.figures();
    double cost = Result.rounded(Math.exp(logCost(launch)));
    return all.size() == 1
        ? all.getFirst()
        : new Figure("overall", all.getFirst().ranks(), 0, null, "", false, cost);
  }
}
