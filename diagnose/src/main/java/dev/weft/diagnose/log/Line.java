package dev.weft.diagnose.log;

import dev.weft.diagnose.report.Evidence;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One line, free of control characters, colours, rank labels, time stamps and mail quotes. It keeps
 * its indentation and tabs.
 *
 * @param number counts from 1. The pieces of a very long line share it
 * @param rank what the launcher's label said
 * @param time the time stamp, as it was written
 */
public record Line(
    String source, long number, String text, @Nullable Integer rank, @Nullable String time) {
  public Line(String source, long number, String text) {
    this(source, number, text, null, null);
  }

  /** The lines of text that is already clean, such as a tool's output. */
  public static List<Line> of(String source, String text) {
    List<String> texts = text.lines().toList();
    return IntStream.range(0, texts.size())
        .mapToObj(i -> new Line(source, i + 1L, texts.get(i)))
        .toList();
  }

  public Evidence quote() {
    return new Evidence(source, number, text.strip());
  }

  /** Whether the labels show that two different ranks wrote these lines. */
  boolean isOfAnotherRankThan(Line other) {
    return rank != null && other.rank != null && !rank.equals(other.rank);
  }
}
