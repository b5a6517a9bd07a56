package dev.weft.commands.report;

import dev.weft.commands.shared.results.Result;
import dev.weft.commands.shared.results.Unit;
import dev.weft.diagnose.log.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One table that a benchmark printed, filled as its lines are read. */
final class PrintedTable {
  private final Line heading;
  private final List<Result> results = new ArrayList<>();
  private String tool;
  private int ranks;

  PrintedTable(Line heading, String tool, int ranks) {
    this.heading = heading;
    this.tool = tool;
    this.ranks = ranks;
  }

  /** A tool's name for a benchmark, spelt like weft's: {@code reduce-scatter}. */
  static String benchmarkName(String words) {
    return words.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", " ").strip().replace(' ', '-');
  }

  Line heading() {
    return heading;
  }

  String tool() {
    return tool;
  }

  List<Result> results() {
    return results;
  }

  /** Records an option that sets these figures apart from the tool's others. */
  void qualify(String option) {
    tool += ", " + option;
  }

  void ranOn(int ranks) {
    this.ranks = ranks;
  }

  /** One launch gives no interval. */
  void add(String benchmark, long bytes, Unit unit, double value, Map<String, Double> extra) {
    results.add(
        new Result(
            benchmark,
            ranks,
            bytes,
            unit,
            value,
            value,
            value,
            0,
            List.of(value),
            null,
            List.of(),
            extra));
  }

  boolean repeats(PrintedTable other) {
    return ranks == other.ranks
        && results.getFirst().benchmark().equals(other.results.getFirst().benchmark());
  }
}
