package dev.weft.diagnose.ending;

import dev.weft.diagnose.log.Log;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells a last line that was cut from one that merely lacks its line break, as pastes do. */
final class CutLine {
  private static final int COMPARED = 60;
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?\\d+(?:\\.\\d*)?(?:[eEdD][-+]?\\d+)?");
  private static final Pattern UNFINISHED =
      Pattern.compile("(?:[^=\\s] ?=|[(\\[,]|\\d[eE][-+]|\\s-)$");

  private CutLine() {}

  static boolean ends(Log log) {
    if (log.end() == Log.End.LINE_BREAK || log.isEmpty()) {
      return false;
    }
    int last = log.lines().size() - 1;
    String line = log.textOf(last);
    if (log.end() == Log.End.FULL_BLOCK || UNFINISHED.matcher(line).find()) {
      return true;
    }
    List<String> before =
        IntStream.range(Math.max(0, last - COMPARED), last).mapToObj(log::textOf).toList();
    String form = formOf(line);
    List<String> twins = before.stream().filter(other -> formOf(other).equals(form)).toList();
    if (!twins.isEmpty()) {
      return endsWithinANumber(line, twins);
    }
    // It begins as several lines before it do, and they go on.
    return !form.isEmpty()
        && before.stream().filter(other -> formOf(other).startsWith(form)).count() >= 2;
  }

  private static boolean endsWithinANumber(String line, List<String> twins) {
    int digits = decimalsAtEndOf(twins.getFirst());
    return twins.size() >= 3
        && twins.stream().allMatch(twin -> decimalsAtEndOf(twin) == digits)
        && decimalsAtEndOf(line) < digits;
  }

  private static int decimalsAtEndOf(String line) {
    String word = line.substring(line.lastIndexOf(' ') + 1);
    return word.contains(".") ? word.length() - word.indexOf('.') : 0;
  }

  static String formOf(String line) {
    return NUMBER.matcher(line).replaceAll(" 0").strip().replaceAll("\\s+", " ");
  }
}
