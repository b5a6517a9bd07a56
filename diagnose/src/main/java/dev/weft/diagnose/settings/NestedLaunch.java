package dev.weft.diagnose.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weft.diagnose.launch.ShellWords;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds a launcher inside a program's command, where every rank would start a whole job. */
public final class NestedLaunch {
  private static final String SHELL = "(.*/)?(ba|da|k|z|t?c)?sh";
  private static final Pattern SHEBANG = Pattern.compile("#! ?(\\S+ )?" + SHELL + "\\b");
  private static final String RANKS = "-np|-[nN]\\d*|--(np|ntasks|nodes)(=.*)?";
  private static final int LONGEST_SCRIPT = 1 << 20;

  private NestedLaunch() {}

  /**
   * The call of a launcher among the arguments, or in the shell script that the words run.
   *
   * @param program the file of the first word
   */
  public static Optional<String> in(List<String> words, Path program) {
    for (int at = 1; at + 1 < words.size(); at++) {
      if (LaunchLine.isLauncher(words.get(at)) && words.get(at + 1).matches(RANKS)) {
        return Optional.of(String.join(" ", words.subList(at, words.size())));
      }
    }
    if (!words.getFirst().matches(SHELL)) {
      String text = textOf(program);
      return SHEBANG.matcher(text).lookingAt() ? inScript(text) : Optional.empty();
    }
    boolean inline = words.size() > 1 && words.get(1).matches("-\\w*c");
    return words.stream()
        .skip(1)
        .filter(word -> !word.startsWith("-"))
        .findFirst()
        .flatMap(script -> inScript(inline ? script : textOf(Path.of(script))));
  }

  /** An indented call is likely to be conditional, as in a script that launches itself. */
  private static Optional<String> inScript(String text) {
    return text.lines()
        .filter(line -> line.matches("[^\\s#].*"))
        .flatMap(line -> ShellWords.split(line, true).commands().stream())
        .filter(command -> LaunchLine.calledBy(command).isPresent())
        .map(command -> String.join(" ", command))
        .findFirst();
  }

  private static String textOf(Path file) {
    if (!Files.isRegularFile(file)) {
      return "";
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(LONGEST_SCRIPT), UTF_8);
    } catch (IOException _) {
      return ""; // a program need not be readable
    }
  }
}
