package dev.weft.diagnose.launch;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits a line as a shell would, without expanding anything. */
public final class ShellWords {
  /** The words of each command in a line, and whether the line's last quote was closed. */
  public record Split(List<List<String>> commands, boolean closed) {}

  private final List<List<String>> commands = new ArrayList<>();
  private List<String> words = new ArrayList<>();
  private @Nullable StringBuilder word;

  private ShellWords() {}

  /** Outside a script, a semicolon ends a command only at the end of a word. */
  public static Split split(String line, boolean script) {
    return new ShellWords().read(script ? line : line.replaceAll(";(?=\\s|$)", " "), script);
  }

  private Split read(String line, boolean script) {
    char quote = 0;
    int depth = 0;
    for (int i = 0; i < line.length(); i++) {
      char c = straightened(line.charAt(i));
      if (quote != 0) {
        if (c == quote) {
          quote = 0;
        } else {
          word().append(c);
        }
      } else if (depth > 0 || (c == '(' && i > 0 && line.charAt(i - 1) == '$')) {
        depth += c == '(' ? 1 : c == ')' ? -1 : 0;
        word().append(c);
      } else if (c == '"' || c == '\'') {
        quote = c;
        word();
      } else if (c == '\\' && i + 1 < line.length()) {
        word().append(line.charAt(++i));
      } else if (script && (c == ';' || c == '|' || c == '&')) {
        endCommand();
      } else if (Character.isWhitespace(c)) {
        endWord();
      } else if (c == '#' && word == null && !words.isEmpty()) {
        break;
      } else {
        word().append(c);
      }
    }
    endCommand();
    return new Split(commands, quote == 0);
  }

  /** Undoes what word processors and forums do to quotes and dashes. */
  private static char straightened(char c) {
    return switch (c) {
      case '“', '”' -> '"';
      case '‘', '’' -> '\'';
      case '–', '—' -> '-';
      default -> c;
    };
  }

  private StringBuilder word() {
    if (word == null) {
      word = new StringBuilder();
    }
    return word;
  }

  private void endWord() {
    if (word != null) {
      words.add(word.toString());
      word = null;
    }
  }

  private void endCommand() {
    endWord();
    if (!words.isEmpty()) {
      commands.add(words);
      words = new ArrayList<>();
    }
  }
}
