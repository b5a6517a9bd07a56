package dev.weft.cluster.site;

import dev.weft.diagnose.report.Quote;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The titles, headings and totals that a host file keeps from a spreadsheet. Their words are valid
 * host names too, so such a row is refused: to skip it could drop a real host.
 */
final class Captions {
  private static final Pattern PLAIN_WORD = Pattern.compile("[a-zA-Z_]+");
  private static final Pattern TOTAL = Pattern.compile("(?i)(?:sub|grand_?)?totals?|sum");
  private static final Pattern HEADING =
      Pattern.compile("(?:host|node|machine)_?(?:name|list)?s?|names?|slots|cores|cpus|.*[A-Z].*");

  private Captions() {}

  static void refuse(HostParser.Row row) {
    List<String> words = row.names().stream().filter(PLAIN_WORD.asMatchPredicate()).toList();
    for (String word : words) {
      if (TOTAL.matcher(word).matches()) {
        throw new IllegalArgumentException(
            Quote.of(word) + " reads like a total, not a host; remove the line or start it with #");
      }
    }
    if (!words.isEmpty() && row.names().size() > 1) {
      throw new IllegalArgumentException(
          Quote.of(String.join(" ", words))
              + " reads like a title or a remark; put # before it, or give each host its own line");
    }
    // A row with slots= was written for a launcher, whatever its host is called.
    if (!row.spellsOutSlots() && words.stream().anyMatch(HEADING.asMatchPredicate())) {
      throw new IllegalArgumentException(
          Quote.of(words.getFirst())
              + " reads like a heading; start the line with #, or write a host as NAME slots=N");
    }
  }
}
