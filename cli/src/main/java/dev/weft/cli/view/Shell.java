package dev.weft.cli.view;

import dev.weft.diagnose.stack.Command;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lines to paste into a POSIX shell. */
public final class Shell {

  /** A value that is meant to be expanded, as in {@code /opt/lib:$LD_LIBRARY_PATH}. */
  private static final Pattern WITH_VARIABLES =
      Pattern.compile("(?:[\\w@%+=:,./^ -]|\\$\\w|\\$\\{\\w+}|\\$\\(uuidgen\\))+");

  private static final Pattern WORD =
      Pattern.compile("(?:[^ '\"\\\\#]++|'[^']*+'|\"[^\"\\\\]*+\")++");

  private Shell() {}

  /** A command of more than {@code limit} characters, as lines of {@code width} that continue. */
  static List<String> continued(String command, int limit, int width) {
    List<String> words = WORD.matcher(command).results().map(MatchResult::group).toList();
    if (command.length() <= limit || !String.join(" ", words).equals(command)) {
      return List.of(command);
    }
    List<String> lines = new ArrayList<>();
    String line = words.getFirst();
    for (String word : words.subList(1, words.size())) {
      if (line.length() + word.length() + " \\".length() < width) {
        line += " " + word;
      } else {
        lines.add(line + " \\");
        line = "  " + word;
      }
    }
    lines.add(line);
    return lines;
  }

  public static String export(String name, String value) {
    boolean expands = value.contains("$") && WITH_VARIABLES.matcher(value).matches();
    return "export " + name + "=" + (expands ? '"' + value + '"' : Command.quote(value));
  }

  public static String command(List<String> words) {
    return words.stream().map(Command::quote).collect(Collectors.joining(" "));
  }
}
