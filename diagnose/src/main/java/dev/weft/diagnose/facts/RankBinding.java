package dev.weft.diagnose.facts;

import dev.weft.diagnose.report.Evidence;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The CPUs that an MPI says it bound a rank to.
 *
 * @param host empty where the line names none
 * @param cpus as the MPI wrote them
 * @param count how many hardware threads that is
 */
public record RankBinding(int rank, String host, String cpus, int count, Evidence source)
    implements Fact {
  /** The CPUs in a list such as {@code 0-3,8}. */
  public static int cpusIn(String list) {
    int count = 0;
    Matcher range = Pattern.compile("(\\d{1,6})(?:-L?(\\d{1,6}))?").matcher(list);
    while (range.find()) {
      String last = range.group(2) == null ? range.group(1) : range.group(2);
      count += Integer.parseInt(last) - Integer.parseInt(range.group(1)) + 1;
    }
    return count;
  }
}
