package dev.weft.diagnose.log;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/**
 * All the phrases to look for, indexed by the rarest four bytes of each anchor. What many anchors
 * hold, such as "fail", is common in logs too. A bitmap of the hashes of those grams, and of the
 * grams one byte on, fits the first-level cache and rejects almost every pair of positions in a
 * text.
 */
public final class PhraseIndex {
  static final int NONE = -1;

  /** Setting this bit folds case. It also joins a few signs, such as [ and {, which is harmless. */
  static final int FOLD = 0x20;

  private static final int FILTER_BITS = 18;
  private static final int BUCKET_BITS = 13;
  private static final String COMMONEST_FIRST = "0e1.t-a2or3n4i5s6789:l=cdpmu";

  private final Phrase[] phrases;
  private final byte[][] anchors;
  private final int[] gramOffsets;

  /** Up to eight bytes of each anchor from its gram on, and the bits that those take. */
  private final long[] words;

  private final long[] masks;
  private final long[] filter = new long[1 << (FILTER_BITS - 6)];
  private final int[] buckets = new int[1 << BUCKET_BITS];
  private final int[] nextInBucket;
  private final int[] owners;

  public PhraseIndex(List<Phrase> phrases) {
    this.phrases = phrases.toArray(Phrase[]::new);
    int entries = 0;
    for (Phrase phrase : phrases) {
      entries += phrase.anchor().texts().size();
    }
    anchors = new byte[entries][];
    gramOffsets = new int[entries];
    words = new long[entries];
    masks = new long[entries];
    nextInBucket = new int[entries];
    owners = new int[entries];
    Arrays.fill(buckets, NONE);
    byte[] commonness = new byte[128];
    for (int i = 0; i < COMMONEST_FIRST.length(); i++) {
      commonness[COMMONEST_FIRST.charAt(i)] = (byte) (COMMONEST_FIRST.length() - i);
    }
    int[] uses = new int[1 << 16];
    for (int phrase = 0, entry = 0; phrase < phrases.size(); phrase++) {
      for (String text : phrases.get(phrase).anchor().texts()) {
        byte[] anchor = text.getBytes(StandardCharsets.ISO_8859_1);
        for (int i = 0, gram = 0; i < anchor.length; i++) {
          anchor[i] |= FOLD;
          gram = gram >>> 8 | anchor[i] << 24;
          uses[hash(gram) % uses.length]++;
        }
        owners[entry] = phrase;
        anchors[entry++] = anchor;
      }
    }
    for (int entry = 0; entry < entries; entry++) {
      add(entry, commonness, uses);
    }
  }

  private void add(int entry, byte[] commonness, int[] uses) {
    byte[] anchor = anchors[entry];
    int window = Math.min(anchor.length, Anchor.SHORTEST + 1);
    int lowest = Integer.MAX_VALUE;
    int score = 0;
    for (int i = 0, last = 0, usedBefore = 0; i < anchor.length; i++) {
      int start = i + 1 - window;
      score += commonness[anchor[i]] - (start > 0 ? commonness[anchor[start - 1]] : 0);
      last = last >>> 8 | anchor[i] << 24;
      int used = uses[hash(last) % uses.length];
      int rated = score + used + usedBefore;
      usedBefore = used;
      if (start >= 0 && rated < lowest) {
        lowest = rated;
        gramOffsets[entry] = start;
      }
    }
    int at = gramOffsets[entry];
    int gram = anchor[at] | anchor[at + 1] << 8 | anchor[at + 2] << 16 | anchor[at + 3] << 24;
    for (int i = Math.min(anchor.length, at + Long.BYTES) - 1; i >= at; i--) {
      words[entry] = words[entry] << Byte.SIZE | anchor[i];
      masks[entry] = masks[entry] << Byte.SIZE | 0xFF;
    }
    nextInBucket[entry] = buckets[bucket(gram)];
    buckets[bucket(gram)] = entry;
    admit(gram);
    if (window > Anchor.SHORTEST) {
      admit(gram >>> 8 | anchor[at + Anchor.SHORTEST] << 24);
    } else {
      for (int next = 0; next < 0x80; next++) {
        admit(gram >>> 8 | (next | FOLD) << 24);
      }
    }
  }

  private void admit(int gram) {
    filter[hash(gram) >>> 6] |= 1L << hash(gram);
  }

  private static int hash(int gram) {
    return (gram * 0x9E3779B1) >>> (Integer.SIZE - FILTER_BITS);
  }

  private static int bucket(int gram) {
    return hash(gram) >>> (FILTER_BITS - BUCKET_BITS);
  }

  /**
   * Looks at every other position from {@code from} on, and returns the first where a gram may
   * start or have started a byte earlier. Where there is none, it returns {@code to} or more.
   */
  int nextCandidate(byte[] squeezed, int from, int to) {
    long[] bits = filter;
    for (int at = from; at < to; at += 2) {
      int hash = hash(PackedBytes.intAt(squeezed, at));
      if ((bits[(hash >>> 6) & (bits.length - 1)] & 1L << hash) != 0) {
        return at;
      }
    }
    return to;
  }

  int firstWith(int gram) {
    return buckets[bucket(gram)];
  }

  int nextAfter(int entry) {
    return nextInBucket[entry];
  }

  /** Whether the text, of which these are the eight bytes from the gram on, may hold the anchor. */
  boolean mayStandAt(int entry, long word) {
    return (word & masks[entry]) == words[entry];
  }

  byte[] anchor(int entry) {
    return anchors[entry];
  }

  int gramOffset(int entry) {
    return gramOffsets[entry];
  }

  /** The index of the phrase that an entry, one text of an anchor, belongs to. */
  int owner(int entry) {
    return owners[entry];
  }

  Phrase get(int phrase) {
    return phrases[phrase];
  }

  int size() {
    return phrases.length;
  }
}
