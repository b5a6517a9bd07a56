package dev.weft.diagnose.settings;

import dev.weft.diagnose.launch.LauncherArgument;
import dev.weft.diagnose.log.Line;
import dev.weft.diagnose.report.Evidence;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line as a shell got it: without its prompt, and joined with the lines that continue it.
 *
 * @param before the last line above it that is not blank
 */
record ShellStatement(String text, Evidence source, boolean indented, String before) {
  /** A statement that has grown to so many characters is continued no further. */
  static final int LONGEST = 16_000;

  private static final int MOST_CONTINUATIONS = 200;

  private static final Pattern PROMPT =
      Pattern.compile(
          "\\++ |`{1,3}|(?:\\([\\w./-]+\\) ?)?"
              + "(?:\\[[^\\]]{1,120}\\] ?|[\\w.-]{1,40}@[^\\s$#%>]{1,160}(?: [^\\s$#%>]{1,80})? ?)[$#%>] ?"
              + "|(?:\\([\\w./-]+\\) ?)?(?:[\\w.:~/-]{1,80} ?)?[$%>] ");

  /** Whether a line is a command that was switched off, and neither a directive nor a prompt. */
  static boolean isCommentedOut(String line) {
    String text = line.stripLeading();
    return text.startsWith("#") && text.matches("#+ ?(module|ml|export|source|spack) .*");
  }

  /** The statements among the lines that may hold a command, a directive or an assignment. */
  static List<ShellStatement> in(List<Line> lines) {
    List<ShellStatement> statements = new ArrayList<>();
    String before = "";
    int next = 0;
    while (next < lines.size()) {
      Line first = lines.get(next++);
      if (mayMatter(first.text())) {
        StringBuilder joined = new StringBuilder(first.text().strip());
        int limit = Math.min(lines.size(), next + MOST_CONTINUATIONS);
        while (next < limit
            && joined.length() < LONGEST
            && joined.charAt(joined.length() - 1) == '\\') {
          String more = lines.get(next++).text().strip();
          if (!more.isEmpty()) {
            joined.setLength(joined.length() - 1);
            joined.append(' ').append(more.startsWith("> ") ? more.substring(2) : more);
          }
        }
        String whole = joined.toString();
        Matcher prompt = PROMPT.matcher(whole);
        statements.add(
            new ShellStatement(
                prompt.lookingAt() ? whole.substring(prompt.end()).strip() : whole,
                new Evidence(first.source(), first.number(), whole),
                Character.isWhitespace(first.text().charAt(0)),
                before));
      }
      before = first.text().isBlank() ? before : first.text().strip();
    }
    return statements;
  }

  private static boolean mayMatter(String text) {
    return (text.indexOf('_') >= 0
            && (text.indexOf('=') >= 0 || text.contains("set") || text.contains("export")))
        || (text.indexOf('=') > 0 && LauncherArgument.assignment(text.strip()).isPresent())
        || text.startsWith("#")
        || CommandLine.mayBeIn(text)
        || text.contains("set -a");
  }
}
