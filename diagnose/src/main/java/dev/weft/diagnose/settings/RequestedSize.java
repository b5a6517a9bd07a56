package dev.weft.diagnose.settings;

import static dev.weft.diagnose.launch.LauncherOption.Meaning.HOSTS;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.NODES;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.RANKS;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.RANKS_PER_NODE;

import dev.weft.diagnose.report.HostNames;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The ranks and nodes that one command line asks for. What only a shell could work out is empty.
 */
final class RequestedSize {
  private RequestedSize() {}

  /** The sum over all programs of the command. */
  static Optional<Integer> ranks(CommandLine line) {
    List<Optional<Integer>> counts =
        line.values(RANKS).stream().map(RequestedSize::number).toList();
    return counts.stream().allMatch(Optional::isPresent)
        ? counts.stream().flatMap(Optional::stream).reduce(RequestedSize::sum)
        : Optional.empty();
  }

  static Optional<Integer> perNode(CommandLine line) {
    return line.values(RANKS_PER_NODE).stream()
        .flatMap(value -> number(value.replaceFirst("^ppr:(\\d+):node\\b.*", "$1")).stream())
        .findFirst();
  }

  /** Of a range such as {@code 2-4} the least, unless that would leave open one or many. */
  static Optional<Integer> asked(CommandLine line) {
    return line.values(NODES).stream()
        .filter(value -> !value.matches("1-(?!1$).*"))
        .flatMap(value -> number(value.split("-", 2)[0]).stream())
        .findFirst();
  }

  /** The hosts that get a rank. With slots, as in {@code a:4,b:4}, the first fill up first. */
  static Optional<Integer> named(CommandLine line) {
    String list = String.join(",", line.values(HOSTS));
    if (list.isEmpty() || list.matches(".*[$<{`/].*")) {
      return Optional.empty();
    }
    if (list.contains("[")) {
      return ranges(list);
    }
    boolean inOrder = line.values(RANKS_PER_NODE).isEmpty();
    int left = ranks(line).filter(_ -> inOrder).orElse(Integer.MAX_VALUE);
    Set<String> hosts = new HashSet<>();
    for (String entry : list.split(",", -1)) {
      if (left > 0 && !entry.isEmpty()) {
        hosts.add(entry.split(":", 2)[0]);
        left -= after(":", entry).orElse(1);
      }
    }
    return Optional.of(hosts.size()).filter(count -> count > 0);
  }

  /** Slurm's {@code node[01-04,07]}. */
  private static Optional<Integer> ranges(String list) {
    try {
      return Optional.of(HostNames.count(list));
    } catch (IllegalArgumentException cutOrMistyped) {
      return Optional.empty();
    }
  }

  /** The number that follows the first match of an expression. */
  static Optional<Integer> after(String lead, String text) {
    Matcher found = Pattern.compile(lead + "(\\d+)").matcher(text);
    return found.find() ? number(found.group(1)) : Optional.empty();
  }

  static Optional<Integer> number(String text) {
    return text.matches("[1-9]\\d{0,6}") ? Optional.of(Integer.valueOf(text)) : Optional.empty();
  }

  private static int sum(int one, int other) {
    return Math.clamp((long) one + other, 0, Integer.MAX_VALUE);
  }
}
