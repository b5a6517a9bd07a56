package dev.weft.diagnose.log;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;

/** One input: its cleaned lines (of a long one, an excerpt), and where the phrases match. */
public final class Log {
  /** A match, by its offsets in the text of all the lines. */
  public record Match(int start, int end) {}

  /** What the input's last bytes are. */
  public enum End {
    LINE_BREAK,
    NO_LINE_BREAK,
    /** No line break, and a size at which a program's buffer is written out. */
    FULL_BLOCK
  }

  /** Lines of other ranks between two lines of one message. */
  private static final int MOST_INTERLEAVED = 64;

  private final String source;
  private final End end;
  private final RuntimeLines runtime;
  private final List<Line> lines;
  private final String text;
  private final int[] starts;
  private final Map<Phrase, List<Match>> matches = new LinkedHashMap<>();
  private final Map<Phrase, MatchCount> tallies;

  Log(
      String source,
      List<Line> lines,
      PhraseIndex phraseIndex,
      RuntimeLines runtime,
      Map<Phrase, MatchCount> tallies,
      End end) {
    this.end = end;
    this.runtime = runtime;
    this.source = source;
    this.lines = List.copyOf(lines);
    this.tallies = tallies;
    starts = new int[lines.size()];
    StringBuilder joined = new StringBuilder();
    for (int i = 0; i < lines.size(); i++) {
      starts[i] = joined.length();
      joined.append(lines.get(i).text()).append('\n');
    }
    text = joined.toString();
    findMatches(phraseIndex);
  }

  private void findMatches(PhraseIndex phraseIndex) {
    byte[] ascii = new byte[text.length()];
    for (int i = 0; i < ascii.length; i++) {
      ascii[i] = text.charAt(i) < 0x80 ? (byte) text.charAt(i) : 0;
    }
    AnchorFinder finder = new AnchorFinder(phraseIndex, ascii.length);
    for (int hit = 0, hits = finder.find(ascii, ascii.length); hit < hits; hit++) {
      Phrase phrase = phraseIndex.get(finder.phrase(hit));
      Matcher matcher = phrase.matcher();
      if (phrase.confirm(matcher, text, finder.offset(hit))) {
        List<Match> found = matches.computeIfAbsent(phrase, _ -> new ArrayList<>());
        if (found.isEmpty() || found.getLast().start != matcher.start()) {
          found.add(new Match(matcher.start(), matcher.end()));
        }
      }
    }
  }

  public String source() {
    return source;
  }

  /** What tells the lines of MPIs and launchers from the program's. */
  public RuntimeLines runtime() {
    return runtime;
  }

  public End end() {
    return end;
  }

  /** Whether the input held nothing but white space. */
  public boolean isEmpty() {
    return text.isBlank();
  }

  public List<Line> lines() {
    return lines;
  }

  /** All the lines, each ended by a line break. */
  public String text() {
    return text;
  }

  /** The phrases that match, in the order of their first match. */
  public Map<Phrase, List<Match>> matches() {
    return Collections.unmodifiableMap(matches);
  }

  /** All matches in a long log, those outside the excerpt too; empty for one that is kept whole. */
  public MatchCount tally(Phrase phrase) {
    return tallies.getOrDefault(phrase, new MatchCount());
  }

  /** How often a phrase matches in the whole log. */
  public long count(Phrase phrase) {
    return Math.max(tally(phrase).count(), matches.getOrDefault(phrase, List.of()).size());
  }

  /** The number of the line where a milestone stands last in the whole log, or 0. */
  public long lastLineWith(Phrase milestone) {
    List<Match> kept = matches.getOrDefault(milestone, List.of());
    long inExcerpt = kept.isEmpty() ? 0 : lines.get(lineAt(kept.getLast().start)).number();
    return Math.max(inExcerpt, tally(milestone).lastLine());
  }

  /** The index of the line that holds an offset. */
  public int lineAt(int offset) {
    int found = Arrays.binarySearch(starts, offset);
    return found >= 0 ? found : -found - 2;
  }

  /** The index of the last line that is not blank. */
  public int lastLine() {
    return lineAt(text.stripTrailing().length());
  }

  public int startOf(int line) {
    return starts[line];
  }

  public int endOf(int line) {
    return starts[line] + lines.get(line).text().length();
  }

  /** Whether it stands for the lines that a long log's excerpt skips. */
  public boolean isGap(int line) {
    return textOf(line).equals(LineCleaner.GAP);
  }

  public String textOf(int line) {
    return lines.get(line).text();
  }

  /**
   * The line that lies so many lines on, or back. Blank lines do not count, since a paste may have
   * doubled the line breaks, nor do those with another rank's label. It stops at the ends and at a
   * gap in the excerpt.
   */
  public int step(int line, int steps) {
    int reached = line;
    int left = Math.abs(steps);
    int direction = Integer.signum(steps);
    for (int at = line + direction; left > 0 && at >= 0 && at < lines.size(); at += direction) {
      if (isGap(at)) {
        break;
      }
      boolean near = Math.abs(at - reached) < MOST_INTERLEAVED;
      if (!textOf(at).isBlank() && !(near && lines.get(at).isOfAnotherRankThan(lines.get(line)))) {
        reached = at;
        left--;
      }
    }
    return reached;
  }
}
