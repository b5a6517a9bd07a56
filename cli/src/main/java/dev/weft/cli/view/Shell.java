package dev.weft.cli.view;

import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.secret.Secrets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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

  /** Lines to paste, which show no secret. */
  public static List<String> exports(Map<String, String> variables) {
    List<String> lines = new ArrayList<>();
    secretsOf(variables).forEach(assignment -> lines.add("export " + assignment));
    Secrets.given().exportable(variables).forEach((name, value) -> lines.add(export(name, value)));
    return lines;
  }

  /** {@code NAME=value} for each, with no secret and nothing else for the shell to expand. */
  static List<String> assignments(Map<String, String> variables) {
    List<String> all = new ArrayList<>(secretsOf(variables));
    Secrets.given()
        .exportable(variables)
        .forEach((name, value) -> all.add(name + "=" + Command.quote(value)));
    return all;
  }

  public static String withoutSecrets(Command command) {
    List<String> words = new ArrayList<>(assignments(command.environment()));
    words.add(Secrets.given().hide(command(command.words())));
    return String.join(" ", words);
  }

  /** Each takes its value from the shell, which complains if it has none. */
  private static List<String> secretsOf(Map<String, String> variables) {
    return Secrets.given().withheld(variables).stream()
        .map(name -> name + "=\"${" + name + ":?}\"")
        .toList();
  }

  public static String command(List<String> words) {
    return words.stream().map(Command::quote).collect(Collectors.joining(" "));
  }
}
