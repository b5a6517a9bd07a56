package dev.weft.diagnose.rules;

import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.LogMessage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Puts occurrences in the order in which they happened. */
final class Chronology {
  private Chronology() {}

  /**
   * By log and line, with what the checks raised last. Ranks' output reaches a file late, so
   * messages with time stamps of one form then change places among themselves.
   */
  static List<Occurrence> sorted(List<Occurrence> occurrences, List<Log> logs) {
    List<Occurrence> sorted = new ArrayList<>(occurrences);
    sorted.sort(Comparator.comparingLong(occurrence -> position(occurrence, logs)));
    Map<String, List<Integer>> placesByForm = new HashMap<>();
    for (int place = 0; place < sorted.size(); place++) {
      String time = timeOf(sorted.get(place));
      if (!time.isEmpty()) {
        placesByForm
            .computeIfAbsent(time.replaceAll("\\d", "0"), _ -> new ArrayList<>())
            .add(place);
      }
    }
    for (List<Integer> places : placesByForm.values()) {
      List<Occurrence> byTime =
          places.stream()
              .map(sorted::get)
              .sorted(Comparator.comparing(Chronology::timeOf))
              .toList();
      for (int i = 0; i < places.size(); i++) {
        sorted.set(places.get(i), byTime.get(i));
      }
    }
    return sorted;
  }

  /** Empty where it has no date, for a clock alone starts again at midnight. */
  private static String timeOf(Occurrence occurrence) {
    return Optional.ofNullable(occurrence.message())
        .map(message -> message.log().lines().get(message.firstLine()).time())
        .filter(time -> time.indexOf(':') != 2)
        .orElse("");
  }

  private static long position(Occurrence occurrence, List<Log> logs) {
    LogMessage message = occurrence.message();
    return message == null
        ? Long.MAX_VALUE
        : (long) logs.indexOf(message.log()) << Integer.SIZE | message.start();
  }
}
