package dev.weft.commands.report;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.report.Evidence;
import java.util.List;
import java.util.Map;

/** Names the columns and fields of a file that went into no result. */
final class LeftOut {
  private static final int MOST_NAMES = 8;

  private LeftOut() {}

  /** From where each name first stands. */
  static List<Detection> detections(Map<String, Evidence> places) {
    String names =
        String.join(", ", places.keySet().stream().limit(MOST_NAMES).toList())
            + (places.size() > MOST_NAMES ? " and more" : "");
    Evidence[] evidence = places.values().stream().distinct().toArray(Evidence[]::new);
    return places.isEmpty()
        ? List.of()
        : List.of(Detection.of("report-column-unread", evidence).with("names", names));
  }
}
