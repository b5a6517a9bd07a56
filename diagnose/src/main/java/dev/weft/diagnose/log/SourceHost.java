package dev.weft.diagnose.log;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Which host a message comes from. */
public final class SourceHost {
  /** A help block names its host within this many characters. */
  static final int REACH = 1200;

  private static final int PREFIX = 160;
  private static final String NAME = "((?:[a-zA-Z]|(?=[0-9a-f]{12}\\b)\\d)[a-zA-Z0-9.-]{0,80})";
  private static final String NOT_A_FILE = "(?<!\\.c|\\.h|\\.cc|\\.cpp|\\.py|\\.[fF]90)";

  /** Open MPI, PMIx, UCX and MVAPICH; then Hydra. */
  private static final Pattern BRACKETED =
      Pattern.compile(
          "\\[(?:(?!proxy:)"
              + NAME
              + NOT_A_FILE
              + "(?::\\d{2,8} *[\\]:]|:mpi_rank_|\\]\\[\\[)|(?:proxy|mpiexec|bstrap)[:\\d]*@"
              + NAME
              + "\\])");

  /** A paste may have wrapped the line here, and a long log is asked before it is cleaned. */
  private static final String GAP = "[\\s\\xA0\\xC2]++";

  private static final Pattern IN_WORDS =
      Pattern.compile(
          ("(?:srun: error: (?=\\S+ tasks?\\b)|RUNNING AT "
                      + "|on node (?=[\\w.-]*[\\d.-]\\w|\\S+ (?:exited|exiting|calling)))")
                  .replace(" ", GAP)
              + (NAME + "|(?<![\\w.-])" + NAME + ":(?:rank|pid|\\d+:(?=\\d+ \\[))\\d"));
  private static final Pattern FIELD =
      Pattern.compile("(?:Local host|\\bHost|Hostname|Local node): ".replace(" ", GAP) + NAME);

  /** What starts another message: a ruler, or a line with a runtime's prefix. */
  private static final List<String> NEXT = List.of("-----", "=====", "\n[", "\nsrun: ");

  private SourceHost() {}

  /** The host in the prefix that a runtime puts before its own lines: {@code [node01:4242]}. */
  public static @Nullable String inPrefix(String line) {
    Matcher bracketed = BRACKETED.matcher(line);
    return line.startsWith("[") && bracketed.lookingAt() ? name(bracketed) : null;
  }

  /** The host of the message that the text starts with, whether or not other messages follow. */
  static @Nullable String of(String text) {
    int lineEnd = text.indexOf('\n');
    int prefixEnd = Math.min(lineEnd < 0 ? text.length() : lineEnd, PREFIX);
    Matcher matcher = BRACKETED.matcher(text);
    for (int at = text.indexOf('[', 0, prefixEnd);
        at >= 0;
        at = text.indexOf('[', at + 1, prefixEnd)) {
      if (matcher.region(at, prefixEnd).lookingAt()) {
        return name(matcher);
      }
    }
    int end = Math.min(text.length(), REACH);
    for (String next : NEXT) {
      int at = text.indexOf(next, prefixEnd, end);
      end = at < 0 ? end : at;
    }
    boolean named =
        matcher.usePattern(IN_WORDS).region(0, Math.min(end, PREFIX)).find()
            || matcher.usePattern(FIELD).region(0, end).find();
    return named ? name(matcher) : null;
  }

  private static @Nullable String name(Matcher matcher) {
    String name = matcher.group(1) != null ? matcher.group(1) : matcher.group(2);
    boolean placeholder = name.regionMatches(true, 0, "xxx", 0, 3);
    return placeholder ? null : name.endsWith(".") ? name.substring(0, name.length() - 1) : name;
  }
}
