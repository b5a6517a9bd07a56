package dev.weft.diagnose.log;

import dev.weft.diagnose.facts.Version;
import dev.weft.diagnose.report.Evidence;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A label and what follows it, up to the next label. Reading by labels and not by lines gives the
 * same result for output that was joined by {@code paste} or lost its line breaks.
 */
public record LabeledField(String label, String value, Line line) {
  private static final int LONGEST_QUOTE = 200;

  /** Every occurrence of the labels, in order; none at all unless some line holds the cue. */
  public static List<LabeledField> scan(List<Line> lines, String cue, String... labels) {
    List<LabeledField> fields = new ArrayList<>();
    if (mentioned(lines, cue)) {
      for (Line line : lines) {
        scan(line, labels, fields);
      }
    }
    return fields;
  }

  public static boolean mentioned(List<Line> lines, String word) {
    for (Line line : lines) {
      if (line.text().contains(word)) {
        return true;
      }
    }
    return false;
  }

  private static void scan(Line line, String[] labels, List<LabeledField> into) {
    String text = line.text();
    TreeMap<Integer, String> starts = new TreeMap<>();
    for (String label : labels) {
      for (int at = text.indexOf(label); at >= 0; at = text.indexOf(label, at + 1)) {
        if (at == 0 || !Character.isJavaIdentifierPart(text.charAt(at - 1))) {
          starts.put(at, label);
        }
      }
    }
    for (var start = starts.firstEntry(); start != null; ) {
      int from = start.getKey() + start.getValue().length();
      var next = starts.ceilingEntry(from);
      String value = text.substring(from, next == null ? text.length() : next.getKey());
      into.add(new LabeledField(start.getValue(), value.strip(), line));
      start = next;
    }
  }

  /** The value up to its first space. */
  public String word() {
    int end = 0;
    while (end < value.length() && !Character.isWhitespace(value.charAt(end))) {
      end++;
    }
    return value.substring(0, end);
  }

  /** The first word as a decimal or {@code 0x} number. */
  public @Nullable Integer number() {
    String word = word();
    try {
      return word.startsWith("0x") ? Integer.valueOf(word.substring(2), 16) : Integer.valueOf(word);
    } catch (NumberFormatException _) {
      return null;
    }
  }

  public Optional<Version> version() {
    String word = word();
    return !word.isEmpty() && Character.isDigit(word.charAt(0)) && word.charAt(0) <= '9'
        ? Optional.of(Version.parse(word))
        : Optional.empty();
  }

  public Evidence quote() {
    return line.text().length() <= LONGEST_QUOTE
        ? line.quote()
        : new Evidence(line.source(), line.number(), label + " " + word());
  }
}
