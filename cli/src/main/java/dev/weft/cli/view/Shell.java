package dev.weft.cli.view;

import dev.weft.diagnose.stack.Command;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lines to paste into a POSIX shell. */
public final class Shell {

  /** A value that is meant to be expanded, as in {@code /opt/lib:$LD_LIBRARY_PATH}. */
  private static final Pattern WITH_VARIABLES =
      Pattern.compile("(?:[\\w@%+=:,./^ -]|\\$\\w|\\$\\{\\w+}|\\$\\(uuidgen\\))+");

  private Shell() {}

  public static String export(String name, String value) {
    boolean expands = value.contains("$") && WITH_VARIABLES.matcher(value).matches();
    return "export " + name + "=" + (expands ? '"' + value + '"' : quote(value));
  }

  public static String command(List<String> words) {
    return words.stream().map(Shell::quote).collect(Collectors.joining(" "));
  }

  public static String quote(String word) {
    return Command.quote(word);
  }
}
