package dev.weft.diagnose.rules;

import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.LogMessage;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The parts of the logs that some messages take up. */
final class CoveredLines {
  private final Map<Log, BitSet> taken = new HashMap<>();

  CoveredLines(List<Occurrence> occurrences) {
    for (Occurrence occurrence : occurrences) {
      if (occurrence.message() != null) {
        add(occurrence.message());
      }
    }
  }

  void add(LogMessage message) {
    taken.computeIfAbsent(message.log(), _ -> new BitSet()).set(message.start(), message.end());
  }

  boolean overlaps(LogMessage message) {
    BitSet bits = taken.get(message.log());
    return bits != null && !bits.get(message.start(), message.end()).isEmpty();
  }

  boolean covers(Log log, int line) {
    return overlaps(LogMessage.ofLines(log, line, line));
  }
}
