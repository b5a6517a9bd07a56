package dev.weft.diagnose.log;

import java.util.Arrays;

/**
 * Finds every anchor of a phrase index in a text. It first squeezes the text to its visible ASCII
 * in one case, so that no wrapping, spacing or stray byte can hide a message. One per thread.
 */
final class AnchorFinder {
  private final PhraseIndex phraseIndex;
  private final byte[] squeezed;

  /** For each word of the text, how many squeezed bytes come before it. */
  private final int[] squeezedBefore;

  private long[] hits = new long[256];
  private int hitCount;

  AnchorFinder(PhraseIndex phraseIndex, int longestText) {
    this.phraseIndex = phraseIndex;
    squeezed = new byte[longestText + 2 * Long.BYTES];
    squeezedBefore = new int[longestText / Long.BYTES + 2];
  }

  /** Returns the number of hits, which {@link #offset} and {@link #phrase} give in order. */
  int find(byte[] text, int length) {
    int words = (length + Long.BYTES - 1) / Long.BYTES;
    int end = squeeze(text, length);
    int to = end - Anchor.SHORTEST + 2;
    squeezed[end] = PhraseIndex.FOLD; // the byte after an anchor that ends the text
    hitCount = 0;
    for (int at = phraseIndex.nextCandidate(squeezed, 1, to);
        at < to;
        at = phraseIndex.nextCandidate(squeezed, at + 2, to)) {
      verify(at - 1, end);
      verify(at, end);
    }
    for (int i = 0, word = 0; i < hitCount; i++) {
      while (word + 1 < words && squeezedBefore[word + 1] <= offset(i)) {
        word++;
      }
      hits[i] = hit(unsqueeze(text, length, word, offset(i)), phrase(i));
    }
    return hitCount;
  }

  int offset(int hit) {
    return (int) (hits[hit] >>> Integer.SIZE);
  }

  int phrase(int hit) {
    return (int) hits[hit];
  }

  private static long hit(int offset, int phrase) {
    return (long) offset << Integer.SIZE | phrase;
  }

  private int squeeze(byte[] text, int length) {
    int whole = length / Long.BYTES;
    int end = 0;
    for (int word = 0; word < whole; word++) {
      end = append(word, PackedBytes.longAt(text, word * Long.BYTES), end);
    }
    return append(whole, wordAt(text, length, whole), end);
  }

  /** With zeros beyond the end of the text. */
  private static long wordAt(byte[] text, int length, int word) {
    int start = word * Long.BYTES;
    if (start + Long.BYTES <= length) {
      return PackedBytes.longAt(text, start);
    }
    long rest = 0;
    for (int at = length - 1; at >= start; at--) {
      rest = rest << Byte.SIZE | Byte.toUnsignedInt(text[at]);
    }
    return rest;
  }

  private int append(int index, long word, int end) {
    long visible = PackedBytes.visibleMask(word);
    squeezedBefore[index] = end;
    long folded = word | PackedBytes.ONES * PhraseIndex.FOLD;
    PackedBytes.putLong(squeezed, end, Long.compress(folded, (visible >>> 7) * 0xFF));
    return end + Long.bitCount(visible);
  }

  private void verify(int at, int end) {
    long word = PackedBytes.longAt(squeezed, at);
    int gram = (int) word;
    if (at > 0 && gram == PackedBytes.intAt(squeezed, at - 1)) {
      return; // a ruler of dashes is one candidate, not one for each dash
    }
    for (int entry = phraseIndex.firstWith(gram);
        entry != PhraseIndex.NONE;
        entry = phraseIndex.nextAfter(entry)) {
      if (!phraseIndex.mayStandAt(entry, word)) {
        continue;
      }
      byte[] anchor = phraseIndex.anchor(entry);
      int start = at - phraseIndex.gramOffset(entry);
      if (start >= 0
          && start + anchor.length <= end
          && PackedBytes.intAt(squeezed, start) == PackedBytes.intAt(anchor, 0)
          && Arrays.equals(squeezed, start, start + anchor.length, anchor, 0, anchor.length)) {
        insert(hit(start, phraseIndex.owner(entry)));
      }
    }
  }

  /**
   * Hits come in the order of their grams, so each belongs within an anchor's length of the end.
   */
  private void insert(long hit) {
    if (hitCount == hits.length) {
      hits = Arrays.copyOf(hits, 2 * hitCount);
    }
    int at = hitCount++;
    for (; at > 0 && hits[at - 1] > hit; at--) {
      hits[at] = hits[at - 1];
    }
    hits[at] = hit;
  }

  private int unsqueeze(byte[] text, int length, int word, int squeezedOffset) {
    long visible = PackedBytes.visibleMask(wordAt(text, length, word));
    long nth = 1L << (squeezedOffset - squeezedBefore[word]);
    return word * Long.BYTES + Long.numberOfTrailingZeros(Long.expand(nth, visible)) / 8;
  }
}
