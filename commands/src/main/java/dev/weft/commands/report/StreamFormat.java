package dev.weft.commands.report;

import dev.weft.commands.shared.results.Unit;
import dev.weft.commands.shared.results.UnitScale;
import dev.weft.diagnose.log.Line;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * STREAM in C, in Fortran, over MPI and in HPCC: the arrays and the threads, then a row for each
 * loop.
 */
final class StreamFormat implements ToolFormat {
  private static final Pattern FACT =
      Pattern.compile(
          "STREAM [Vv]ersion \\$Revision: (?<version>[\\d.]+)"
              + "|(?:uses|Assuming)\\s+(?<word>\\d\\d?) bytes per (?:array element|DOUBLE)"
              + "|Array size =\\s*(?<elements>\\d{1,15})\\b"
              + "|Number of Threads(?: counted| requested)? =\\s*(?<threads>\\d{1,6})\\b"
              + "|distributed across (?<ranks>\\d{1,8}) MPI ranks"
              + "|Begin of (?<section>(?:Star|Single)STREAM) section");
  private static final Pattern ROW = Pattern.compile("(Copy|Scale|Add|Triad):(.*)");
  private static final Pattern FIGURES =
      Pattern.compile("\\s*(\\d{1,18}\\.\\d+)(?:\\s+\\d*\\.\\d+){3}(?:\\s|$)");
  private static final Pattern HEAD =
      Pattern.compile("Function\\s+(?:Best )?(?:Rate|Bandwidth)\\s*[(\\[]?([^\\s)\\]]*)");

  /** A loop that a variant adds, such as {@code Dot:}. */
  private static final Pattern OTHER_ROW = Pattern.compile("\\b(\\w{1,32}):" + FIGURES.pattern());

  private final PrintedTables tables;
  private Preamble preamble = new Preamble();
  private @Nullable PrintedTable table;

  /** Whether a head has been read whose last row is still to come. */
  private boolean inTable;

  /** The unit in the last head. Builds differ in it, so no row is read without one. */
  private @Nullable UnitScale scale;

  /** What a run says of itself before its table. */
  private static final class Preamble {
    String name = "STREAM";
    String threads = "";
    int ranks = 1;
    long elements = ToolRun.UNSTATED;
    int bytesPerElement = Double.BYTES;
  }

  StreamFormat(PrintedTables tables) {
    this.tables = tables;
  }

  @Override
  public boolean read(Line line) {
    String text = line.text();
    Matcher found = ROW.matcher(text);
    if (found.find()) {
      boolean glued =
          found.start() > 0 && Character.isLetterOrDigit(text.charAt(found.start() - 1));
      return row(line, "stream-" + found.group(1).toLowerCase(Locale.ROOT), found.group(2), glued);
    }
    if (text.contains("Function") && found.reset().usePattern(HEAD).find()) {
      begin(line);
      scale =
          UnitScale.of(found.group(1)).filter(one -> one.unit() == Unit.MB_PER_SECOND).orElse(null);
      inTable = true;
    } else if (table != null && text.contains(":") && found.reset().usePattern(OTHER_ROW).find()) {
      tables.leaveOut(line, List.of(found.group(1)));
    } else if (table != null && text.contains("Failed Validation")) {
      tables.invalid(line);
    } else if (mayStateFact(text) && found.reset().usePattern(FACT).find()) {
      learn(found);
    } else {
      return false;
    }
    return true;
  }

  private static boolean mayStateFact(String text) {
    return text.contains("STREAM")
        || text.contains(" bytes per ")
        || text.contains("Array size")
        || text.contains("Threads")
        || text.contains("MPI ranks");
  }

  private void learn(Matcher fact) {
    if (fact.group("version") != null) {
      preamble = new Preamble();
      preamble.name = "STREAM " + fact.group("version");
      scale = null;
    } else if (fact.group("section") != null) {
      preamble = new Preamble();
      preamble.name = "HPCC " + fact.group("section");
    } else if (fact.group("word") != null) {
      preamble.bytesPerElement = Integer.parseInt(fact.group("word"));
    } else if (fact.group("elements") != null) {
      preamble.elements = Long.parseLong(fact.group("elements"));
    } else if (fact.group("threads") != null) {
      preamble.threads = ", threads: " + fact.group("threads");
    } else {
      preamble.ranks = Integer.parseInt(fact.group("ranks"));
    }
  }

  private PrintedTable begin(Line line) {
    table = tables.begin(line, preamble.name + preamble.threads, preamble.ranks);
    return table;
  }

  /** After one head, whole rows are read without another, as grep leaves them. */
  private boolean row(Line line, String loop, String rest, boolean glued) {
    Matcher figures = FIGURES.matcher(rest);
    boolean expected = inTable;
    inTable &= !loop.equals("stream-triad");
    if (!figures.lookingAt()) {
      if (expected) {
        tables.damage(line);
      }
      return expected;
    }
    if (scale == null) {
      tables.lackUnit(line);
      return true;
    }
    PrintedTable open = table;
    boolean again =
        open == null || open.results().stream().anyMatch(row -> row.benchmark().equals(loop));
    if (glued && (again || !expected)) {
      // It may be a variant's own loop, such as MemCopy.
      tables.damage(line);
      return true;
    }
    (open == null || again ? begin(line) : open)
        .add(
            loop,
            preamble.elements * preamble.bytesPerElement,
            scale.unit(),
            scale.convert(figures.group(1)),
            Map.of());
    return true;
  }
}
