package dev.weft.diagnose.log;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * What is kept of a long log, in bounded memory: its head, its tail, the surroundings of a few
 * differently shaped matches of each phrase, and a tally of all matches.
 *
 * <p>One thread adds the chunks in order. The scanning threads ask what is still wanted only to
 * save work, so the excerpt does not depend on their timing.
 */
final class Excerpt {
  private static final int SHAPES_PER_PHRASE = 32;

  /** Lines of a known harmless message may use many up, and the real error must still find room. */
  private static final int SHAPES_OF_TROUBLE = 500;

  /** Around the samples beyond the first {@link #SHAPES_PER_PHRASE}. */
  private static final int NARROW_MARGIN = 512;

  /** Beyond this, only a phrase's first sample is kept; for trouble, beyond twice as much. */
  private static final int ROOM = 3 << 20;

  /** Matches of one phrase whose hosts are noted, and host names in all. */
  private static final int MATCHES_WITH_HOSTS = 50_000;

  private static final int MOST_HOSTS = 400_000;

  /** What is still wanted of a phrase. */
  @SuppressWarnings("ArrayRecordComponent") // never changed, and read for every hit
  private record Wanted(int[] shapesSeen, boolean full, boolean hosts) {}

  private final PhraseIndex phraseIndex;
  private final int ends;
  private final AtomicReferenceArray<Wanted> wanted;
  private final Map<Phrase, MatchCount> tallies = new HashMap<>();
  private final List<Passage> passages = new ArrayList<>();
  private long lineBreaks;
  private long keptUpTo;
  private int size;
  private int hostCount;

  /** Consecutive bytes of the log. */
  static final class Passage extends ByteArrayOutputStream {
    final long firstLine;

    Passage(long firstLine) {
      this.firstLine = firstLine;
    }
  }

  /** It keeps so many bytes of the log's head, and as many of its tail. */
  Excerpt(PhraseIndex phraseIndex, int ends) {
    this.ends = ends;
    this.phraseIndex = phraseIndex;
    Wanted[] all = new Wanted[phraseIndex.size()];
    Arrays.fill(all, new Wanted(new int[0], false, true));
    wanted = new AtomicReferenceArray<>(all);
  }

  boolean isFull(int phrase) {
    return wanted.get(phrase).full;
  }

  /** Whether the phrase has matched a line of this shape. */
  boolean hasSeen(int phrase, int shape) {
    return Arrays.binarySearch(wanted.get(phrase).shapesSeen, shape) >= 0;
  }

  boolean wantsHosts(int phrase) {
    return wanted.get(phrase).hosts;
  }

  /** Adds the next chunk, and keeps as many bytes from its end as {@link #tailOf} says. */
  void add(ChunkScanner.Scan scan, int tail) {
    Chunk chunk = scan.chunk();
    if (chunk.offset() == 0) {
      keep(chunk, 0, ends);
    }
    TreeMap<Integer, Integer> stretches = new TreeMap<>();
    scan.samples()
        .forEach(
            (phrase, shapes) ->
                shapes.forEach(
                    (shape, at) -> {
                      if (take(phrase, shape)) {
                        boolean early = wanted.get(phrase).shapesSeen.length <= SHAPES_PER_PHRASE;
                        int margin = early ? Chunk.MARGIN : NARROW_MARGIN;
                        stretches.merge(at - margin, at + margin, Math::max);
                      }
                    }));
    int tailStart = chunk.length() - tail;
    stretches
        .headMap(tail > 0 ? tailStart : Integer.MAX_VALUE)
        .forEach((from, to) -> keep(chunk, from, to));
    if (tail > 0) {
      keep(chunk, tailStart, chunk.length());
    }
    scan.tallies().forEach(this::count);
    scan.milestones()
        .forEach(
            (phrase, at) ->
                tallies
                    .computeIfAbsent(phraseIndex.get(phrase), _ -> new MatchCount())
                    .endsAt(
                        1 + lineBreaks + PackedBytes.count(chunk.bytes(), chunk.from(), at, '\n')));
    lineBreaks += scan.lineBreaks();
  }

  /** How much of a chunk belongs to the tail of a log of that length. */
  int tailOf(Chunk chunk, long logLength) {
    return (int) Math.max(0, ends - (logLength - chunk.offset() - chunk.length()));
  }

  private boolean take(int phrase, int shape) {
    if (isFull(phrase) || hasSeen(phrase, shape)) {
      return false;
    }
    Wanted now = wanted.get(phrase);
    int[] seen = Arrays.copyOf(now.shapesSeen, now.shapesSeen.length + 1);
    seen[seen.length - 1] = shape;
    Arrays.sort(seen);
    boolean full =
        phraseIndex.get(phrase).use() == Phrase.Use.TROUBLE
            ? seen.length == SHAPES_OF_TROUBLE || size > 2 * ROOM
            : seen.length == SHAPES_PER_PHRASE || size > ROOM;
    wanted.set(phrase, new Wanted(seen, full, now.hosts));
    return true;
  }

  private void count(int phrase, MatchCount more) {
    Wanted now = wanted.get(phrase);
    MatchCount tally = tallies.computeIfAbsent(phraseIndex.get(phrase), _ -> new MatchCount());
    hostCount -= tally.hosts().size();
    tally.add(more, now.hosts);
    hostCount += tally.hosts().size();
    if (now.hosts && (tally.count() > MATCHES_WITH_HOSTS || hostCount > MOST_HOSTS)) {
      wanted.set(phrase, new Wanted(now.shapesSeen, now.full, false));
    }
  }

  private void keep(Chunk chunk, int wantedFrom, int wantedTo) {
    int from = (int) Math.max(Math.max(0, wantedFrom), keptUpTo - chunk.offset());
    int to = Math.min(chunk.length(), wantedTo);
    if (from >= to) {
      return;
    }
    if (passages.isEmpty() || chunk.offset() + from > keptUpTo) {
      byte[] bytes = chunk.bytes();
      long before = lineBreaks - PackedBytes.count(bytes, 0, chunk.from(), '\n');
      passages.add(new Passage(1 + before + PackedBytes.count(bytes, 0, from, '\n')));
    }
    passages.getLast().write(chunk.bytes(), from, to - from);
    keptUpTo = chunk.offset() + to;
    size += to - from;
  }

  List<Passage> passages() {
    return passages;
  }

  Map<Phrase, MatchCount> tallies() {
    return tallies;
  }
}
