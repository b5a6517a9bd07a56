package dev.weft.diagnose.launch;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A launcher's option with the words that belong to it.
 *
 * @param words all of them, as they were typed
 * @param values those after the option's name; too few where the line ended early
 */
public record LauncherArgument(LauncherOption option, List<String> words, List<String> values) {
  /** The option that starts at an index, if the table has it. */
  public static Optional<LauncherArgument> at(
      List<String> line, int index, List<LauncherOption> table) {
    String word = line.get(index);
    if (!word.startsWith("-")) {
      return Optional.empty();
    }
    String[] parts = word.substring(word.startsWith("--") ? 2 : 1).split("=", 2);
    if (parts[0].matches("[nN]\\d+")) {
      parts = new String[] {parts[0].substring(0, 1), parts[0].substring(1)};
    }
    for (LauncherOption option : table) {
      if (option.names().contains(parts[0])) {
        List<String> values = new ArrayList<>(List.of(parts).subList(1, parts.length));
        int end = index + 1;
        while (end < line.size() && !isComplete(option, values)) {
          values.add(line.get(end++));
        }
        return Optional.of(new LauncherArgument(option, line.subList(index, end), values));
      }
    }
    return Optional.empty();
  }

  public boolean isComplete() {
    return isComplete(option, values);
  }

  private static boolean isComplete(LauncherOption option, List<String> values) {
    return switch (option.meaning()) {
      case PARAMETER -> values.size() == 2;
      case VARIABLE ->
          values.size() == 2 || (values.size() == 1 && values.getFirst().contains("="));
      default -> values.size() == 1;
    };
  }

  /** The variable that a complete argument sets. */
  public Optional<Map.Entry<String, String>> assignment() {
    return switch (option.meaning()) {
      case PARAMETER -> Optional.of(Map.entry(option.variable() + values.get(0), values.get(1)));
      case ALIAS, FILES -> Optional.of(Map.entry(option.variable(), values.get(0)));
      case EXPORT, VARIABLE -> assignment(String.join("=", values));
      default -> Optional.empty();
    };
  }

  /** Reads {@code NAME=value}. */
  public static Optional<Map.Entry<String, String>> assignment(String word) {
    int equals = word.indexOf('=');
    return equals > 0 && isName(word.substring(0, equals))
        ? Optional.of(Map.entry(word.substring(0, equals), word.substring(equals + 1)))
        : Optional.empty();
  }

  public static boolean isName(String word) {
    return !word.isEmpty()
        && !Character.isDigit(word.charAt(0))
        && word.chars().allMatch(c -> c == '_' || (c < 128 && Character.isLetterOrDigit(c)));
  }
}
