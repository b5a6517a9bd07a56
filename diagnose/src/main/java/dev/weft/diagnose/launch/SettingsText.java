package dev.weft.diagnose.launch;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A text of assignments and a launcher's options, split into its variables and its other words. */
public record SettingsText(Map<String, String> variables, List<String> flags) {
  /**
   * Reads the text as a launcher with those options would.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static SettingsText parse(String text, List<LauncherOption> table) {
    // No shell reads this text, so a semicolon inside a word is part of it: tcp;ofi_rxm.
    ShellWords.Split split = ShellWords.split(text, false);
    if (!split.closed()) {
      throw new IllegalArgumentException("a quote is not closed in the settings: " + text);
    }
    List<String> words = split.commands().stream().flatMap(List::stream).toList();
    Map<String, String> variables = new LinkedHashMap<>();
    List<String> flags = new ArrayList<>();
    int next = 0;
    while (next < words.size()) {
      String word = words.get(next);
      Optional<LauncherArgument> argument = LauncherArgument.at(words, next, table);
      if (argument.isPresent() && !argument.get().isComplete()) {
        throw new IllegalArgumentException(word + " lacks a value in the settings: " + text);
      }
      List<String> taken = argument.map(LauncherArgument::words).orElse(List.of(word));
      Optional<Map.Entry<String, String>> assignment =
          argument.isEmpty()
              ? LauncherArgument.assignment(word)
              : argument
                  .filter(found -> !found.option().isAlias())
                  .flatMap(LauncherArgument::assignment);
      if (assignment.isPresent()) {
        if (!LauncherArgument.isName(assignment.get().getKey())) {
          throw new IllegalArgumentException(
              "'" + String.join(" ", taken) + "' names no parameter; write it like --mca btl tcp");
        }
        variables.put(assignment.get().getKey(), assignment.get().getValue());
      } else if (word.startsWith("-") || (next > 0 && words.get(next - 1).startsWith("-"))) {
        flags.addAll(taken);
      } else if (!word.equals("export")) {
        throw new IllegalArgumentException(
            "'" + word + "' is neither NAME=value nor a launcher's option, such as --mca btl tcp");
      }
      next += taken.size();
    }
    return new SettingsText(variables, flags);
  }
}
