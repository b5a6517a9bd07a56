package dev.weft.diagnose.rules;

import dev.weft.diagnose.event.Emitter;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.LogMessage;
import dev.weft.diagnose.report.Evidence;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The lines that the program printed in the normal way. They show that it was still running. */
final class ApplicationOutput {
  private static final int SEARCHED = 60;
  private static final int QUOTED = 6;

  /** What a long log's excerpt skips is ordinary output, and plenty of it. */
  private static final int IN_A_GAP = 1000;

  private final CoveredLines messages;

  /** For each line of a log, how many such lines stand before it. */
  private final Map<Log, int[]> counts = new HashMap<>();

  ApplicationOutput(CoveredLines messages) {
    this.messages = messages;
  }

  boolean holds(Log log, int line) {
    String text = log.textOf(line);
    return !messages.covers(log, line)
        && log.runtime().isOutput(text)
        && Emitter.of(text).isUsers();
  }

  /** How many lie between two messages of one log, whichever is the earlier. */
  int between(LogMessage one, LogMessage other) {
    int[] before = countsOf(one.log());
    return Math.max(
        0,
        Math.max(
            before[other.firstLine()] - before[one.lastLine() + 1],
            before[one.firstLine()] - before[other.lastLine() + 1]));
  }

  int after(LogMessage message) {
    return in(message.log()) - countsOf(message.log())[message.lastLine() + 1];
  }

  int in(Log log) {
    return countsOf(log)[log.lines().size()];
  }

  /** The last few before a message, if there are any. */
  List<Evidence> lastBefore(LogMessage message) {
    Log log = message.log();
    List<Integer> own =
        IntStream.range(log.step(message.firstLine(), -SEARCHED), message.firstLine())
            .filter(line -> holds(log, line))
            .boxed()
            .toList();
    List<Integer> last = own.subList(Math.max(0, own.size() - QUOTED), own.size());
    if (last.isEmpty()) {
      return List.of();
    }
    String text = last.stream().map(log::textOf).collect(Collectors.joining("\n")).strip();
    return List.of(new Evidence(log.source(), log.lines().get(last.getFirst()).number(), text));
  }

  /** Only the lines near a message are examined. Those further away are taken for output. */
  private int[] countsOf(Log log) {
    return counts.computeIfAbsent(
        log,
        _ -> {
          int[] before = new int[log.lines().size() + 1];
          for (int line = 0, inARow = 0; line < log.lines().size(); line++) {
            inARow = messages.covers(log, line) ? 0 : inARow;
            boolean own = inARow > 2 * SEARCHED || holds(log, line);
            inARow += own ? 1 : 0;
            before[line + 1] = before[line] + (log.isGap(line) ? IN_A_GAP : own ? 1 : 0);
          }
          return before;
        });
  }
}
