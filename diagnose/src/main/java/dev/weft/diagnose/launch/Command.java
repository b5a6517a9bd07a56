package dev.weft.diagnose.launch;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A program and its arguments. No shell ever reads them.
 *
 * @param environment what is set on top of weft's own environment
 */
public record Command(List<String> words, Map<String, String> environment) {
  private static final Pattern PLAIN = Pattern.compile("[\\w@%+=:,./^-]+");

  public Command {
    words = List.copyOf(words);
    environment = Collections.unmodifiableMap(new LinkedHashMap<>(environment));
  }

  public static Command of(String... words) {
    return new Command(List.of(words), Map.of());
  }

  public Command with(Map<String, String> variables) {
    Map<String, String> more = new LinkedHashMap<>(environment);
    more.putAll(variables);
    return new Command(words, more);
  }

  /** The word as it has to be typed into a shell. */
  public static String quote(String word) {
    return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }

  /** A line that does the same when pasted into a shell. */
  @Override
  public String toString() {
    return Stream.concat(
            environment.entrySet().stream().map(set -> set.getKey() + "=" + quote(set.getValue())),
            words.stream().map(Command::quote))
        .collect(joining(" "));
  }
}
