package dev.weft.diagnose.stack;

import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;

/**
 * How one MPI shows itself in text.
 *
 * @param prefixes of the variables that it reads, apart from those of UCX and libfabric
 * @param rankHosts lines that place a rank on the host in their first group
 */
public record StackPatterns(
    List<String> prefixes,
    List<Signature> signatures,
    List<RouteLine> routeLines,
    List<GuardedPattern> rankHosts) {
  /** A version that may follow a name: {@code /4.1.1}, {@code -4.1.5rc2}, {@code (v5.0)}. */
  public static final String VERSION_AFTER =
      "(?:[-/_ @=(]{1,2}(?:version:? |v)?([1-9]\\d?\\.\\d[\\d.]*|[3-5](?![\\w.-])))?";

  /** Words that name the MPI. The first group, if it has one and that matched, is the version. */
  public record Signature(GuardedPattern pattern, MpiIdentity.Certainty certainty) {}

  /** A debug line that tells a part of the route. */
  public record RouteLine(GuardedPattern pattern, Function<MatchResult, Route> meaning) {}

  public StackPatterns {
    prefixes = List.copyOf(prefixes);
    signatures = List.copyOf(signatures);
    routeLines = List.copyOf(routeLines);
    rankHosts = List.copyOf(rankHosts);
  }

  public static Signature stated(String word, String regex) {
    return new Signature(new GuardedPattern(word, regex), MpiIdentity.Certainty.STATED);
  }

  public static Signature recognised(String word, String regex) {
    return new Signature(new GuardedPattern(word, regex), MpiIdentity.Certainty.RECOGNISED);
  }

  public static Signature mentioned(String word, String regex) {
    return new Signature(new GuardedPattern(word, regex), MpiIdentity.Certainty.MENTIONED);
  }

  /** A part of a route that names layers, and no medium. */
  public static Route layers(String... names) {
    return new Route(Medium.UNKNOWN, List.of(), List.of(names));
  }

  public boolean reads(String variable) {
    return prefixes.stream().anyMatch(variable::startsWith);
  }
}
