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

  private static final Pattern QUOTED = Pattern.compile("[^'\"]*+'[^']*+'[^'\"]*+");

  private Shell() {}

  /** A command in lines of that width. A long one loses its indent, or else is continued. */
  static List<String> lines(String indent, String command, int width) {
    List<String> words = WORD.matcher(command).results().map(MatchResult::group).toList();
    if (command.length() <= width || !String.join(" ", words).equals(command)) {
      return List.of(indented(indent, command, width));
    }
    List<String> lines = new ArrayList<>();
    String line = words.getFirst();
    for (String word : words.subList(1, words.size())) {
      if (indent.length() + line.length() + word.length() + " \\".length() < width) {
        line += " " + word;
      } else {
        lines.addAll(fitted(indent, line + " \\", width));
        line = "  " + word;
      }
    }
    lines.addAll(fitted(indent, line, width));
    return lines;
  }

  /**
   * Breaks a line of one word at the spaces between its single quotes. The rest must start in the
   * first column, or it would be another word. A word without such spaces stays whole.
   */
  private static List<String> fitted(String indent, String line, int width) {
    if (line.length() <= width || !QUOTED.matcher(line).matches()) {
      return List.of(indented(indent, line, width));
    }
    int open = line.indexOf('\'');
    int space = line.lastIndexOf(' ', width - indent.length() - " '\\".length());
    space = space > open ? space : line.indexOf(' ', open);
    if (space < 0 || space > line.lastIndexOf('\'')) {
      return List.of(indented(indent, line, width));
    }
    List<String> lines = new ArrayList<>();
    lines.add(indented(indent, line.substring(0, space + 1) + "'\\", width));
    lines.addAll(fitted("", "'" + line.substring(space + 1), width));
    return lines;
  }

  private static String indented(String indent, String line, int width) {
    return indent.substring(0, Math.clamp(width - line.length(), 0, indent.length())) + line;
  }

  public static String export(String name, String value) {
    boolean expands = value.contains("$") && WITH_VARIABLES.matcher(value).matches();
    return "export " + name + "=" + (expands ? '"' + value + '"' : Command.quote(value));
  }

  public static String command(List<String> words) {
    return words.stream().map(Command::quote).collect(Collectors.joining(" "));
  }
}
