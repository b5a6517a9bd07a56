package dev.weft.diagnose.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Counts the phrases in a chunk and proposes lines for the excerpt. One per thread. */
final class ChunkScanner {
  /**
   * What one chunk holds.
   *
   * @param lineBreaks among the chunk's own bytes
   * @param tallies by the phrase's index
   * @param samples by the phrase's index: for each new shape of line, where it first stands
   * @param milestones by the phrase's index: where it stands last
   */
  record Scan(
      Chunk chunk,
      int lineBreaks,
      Map<Integer, MatchCount> tallies,
      Map<Integer, Map<Integer, Integer>> samples,
      Map<Integer, Integer> milestones) {}

  /**
   * A line's shape is the sum of these. Digits and hex letters weigh nothing, so that times, ranks
   * and addresses do not make a message new.
   */
  private static final int[] WEIGHTS = weights();

  /** The first counted phrase that matches claims the line. */
  private static final Phrase.Use[] IN_TURN = {
    Phrase.Use.CUE,
    Phrase.Use.MILESTONE,
    Phrase.Use.MESSAGE,
    Phrase.Use.FALLBACK,
    Phrase.Use.TROUBLE,
    Phrase.Use.HINT
  };

  private final PhraseIndex phraseIndex;
  private final RuntimeLines runtime;
  private final Excerpt excerpt;
  private final AnchorFinder finder;
  private final @Nullable Matcher[] matchers;

  private final int[] denied = new int[4096];

  private byte[] text = {};
  private int length;
  private boolean hasBlanks;
  private int lineStart;
  private int lineEnd;
  private int shape;

  ChunkScanner(PhraseIndex phraseIndex, RuntimeLines runtime, Excerpt excerpt, int longestChunk) {
    this.phraseIndex = phraseIndex;
    this.runtime = runtime;
    this.excerpt = excerpt;
    finder = new AnchorFinder(phraseIndex, longestChunk);
    matchers = new Matcher[phraseIndex.size()];
  }

  private static int[] weights() {
    int[] weights = new int[256];
    Random random = new Random(0);
    for (char c = 'g'; c <= 'z'; c++) {
      weights[c] = weights[Character.toUpperCase(c)] = c == 'x' ? 0 : random.nextInt();
    }
    return weights;
  }

  Scan scan(Chunk chunk) {
    text = chunk.bytes();
    length = chunk.length();
    // UTF-16 with no byte order mark is ASCII between zeros.
    hasBlanks = Escapes.blank(text, length) || text[0] == 0 || text[1] == 0;
    int lineBreaks = PackedBytes.count(text, chunk.from(), chunk.to(), '\n');
    Scan scan = new Scan(chunk, lineBreaks, new HashMap<>(), new HashMap<>(), new HashMap<>());
    int hits = finder.find(text, length);
    lineEnd = 0;
    for (int first = 0, end = 0; first < hits; first = end) {
      enterLineAt(finder.offset(first));
      while (end < hits && finder.offset(end) < lineEnd) {
        end++;
      }
      scanLine(scan, first, end);
    }
    return scan;
  }

  /** A line that is longer than a phrase can reach counts as several. */
  private void enterLineAt(int at) {
    int sum = 0;
    int start = at;
    for (int limit = Math.max(lineEnd, at - Phrase.REACH);
        start > limit && text[start - 1] != '\n';
        start--) {
      sum += WEIGHTS[text[start - 1] & 0xFF];
    }
    int end = at;
    for (int limit = Math.min(length, at + Phrase.REACH); end < limit && text[end] != '\n'; end++) {
      sum += WEIGHTS[text[end] & 0xFF];
    }
    lineStart = start;
    lineEnd = end;
    shape = sum;
  }

  private void scanLine(Scan scan, int firstHit, int endHit) {
    int uses = 0;
    for (int hit = firstHit; hit < endHit; hit++) {
      uses |= phraseIndex.get(finder.phrase(hit)).use().bit;
    }
    for (Phrase.Use use : IN_TURN) {
      if ((uses & use.bit) != 0 && recordAll(scan, firstHit, endHit, use) && use.isCounted()) {
        return;
      }
    }
  }

  private boolean recordAll(Scan scan, int firstHit, int endHit, Phrase.Use use) {
    boolean matched = false;
    for (int hit = firstHit; hit < endHit; hit++) {
      if (phraseIndex.get(finder.phrase(hit)).use() == use) {
        matched |= record(scan, finder.phrase(hit), finder.offset(hit));
      }
    }
    return matched;
  }

  /** Returns whether the phrase matches here. */
  private boolean record(Scan scan, int index, int at) {
    Phrase phrase = phraseIndex.get(index);
    boolean counted = phrase.use().isCounted();
    boolean milestone = phrase.use() == Phrase.Use.MILESTONE;
    boolean seen = excerpt.hasSeen(index, shape);
    boolean wanted = !seen && !excerpt.isFull(index);
    if (!counted && !wanted && !milestone) {
      return false;
    }
    // In a flood, the anchor on a line of a shape that has matched before is proof enough.
    boolean matches =
        (seen && !milestone) || (!wanted && phrase.anchor().whole()) || confirm(index, at);
    if (matches && wanted && phrase.use() == Phrase.Use.TROUBLE) {
      // Good news that speaks of errors must not use up the samples.
      matches = !isDenied();
    }
    if (!matches || at < scan.chunk.from() || at >= scan.chunk.to()) {
      return matches;
    }
    if (wanted) {
      scan.samples.computeIfAbsent(index, _ -> new LinkedHashMap<>()).putIfAbsent(shape, at);
    }
    if (milestone) {
      scan.milestones.put(index, at);
    }
    if (counted) {
      String host =
          excerpt.wantsHosts(index)
              ? SourceHost.of(string(lineStart, lineStart + SourceHost.REACH))
              : null;
      scan.tallies.computeIfAbsent(index, _ -> new MatchCount()).add(host);
    }
    return true;
  }

  /** A solver repeats its good news, with other figures, for millions of lines. */
  private boolean isDenied() {
    int wording = 0;
    for (int at = lineStart; at < lineEnd; at++) {
      boolean digit = text[at] >= '0' && text[at] <= '9';
      boolean leading = at == lineStart || text[at - 1] < '.' || text[at - 1] > '9';
      wording =
          digit && !leading ? wording : 31 * wording + (digit && text[at] > '0' ? '1' : text[at]);
    }
    int slot = wording & (denied.length - 1);
    if (denied[slot] != wording && !runtime.deniesTrouble(string(lineStart, lineEnd))) {
      return false;
    }
    denied[slot] = wording;
    return true;
  }

  private boolean confirm(int index, int at) {
    Phrase phrase = phraseIndex.get(index);
    Matcher matcher = matchers[index];
    if (matcher == null) {
      matcher = phrase.matcher();
      matchers[index] = matcher;
    }
    int from = Math.max(0, Math.max(lineStart - 1, at - Phrase.REACH / 2));
    int blanks = hasBlanks ? PackedBytes.count(text, from, at, '\0') : 0;
    return phrase.confirm(matcher, string(from, at + Phrase.REACH), at - from - blanks);
  }

  private String string(int from, int to) {
    String string = new String(text, from, Math.min(length, to) - from, ISO_8859_1);
    return hasBlanks ? string.replace("\0", "") : string;
  }
}
