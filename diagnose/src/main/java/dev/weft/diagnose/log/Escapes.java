package dev.weft.diagnose.log;

import java.util.Arrays;

/** A terminal's escape sequences, also as {@code cat -v} and editors spell them: {@code ^[[0m}. */
final class Escapes {
  private static final char ESC = 0x1b;
  private static final char BELL = 0x07;
  private static final int LONGEST = 256;

  private Escapes() {}

  /** Overwrites each with zeros, so that offsets stay. Returns whether there was one. */
  static boolean blank(byte[] text, int length) {
    boolean found = false;
    for (int at = next(text, 0, length); at < length; at = next(text, at + 1, length)) {
      int end = endOf(text, at, Math.min(length, at + LONGEST));
      Arrays.fill(text, at, end, (byte) 0);
      found |= end > at;
    }
    return found;
  }

  private static int next(byte[] text, int from, int length) {
    int at = from;
    for (; at <= length - Long.BYTES; at += Long.BYTES) {
      long word = PackedBytes.longAt(text, at);
      if ((PackedBytes.equalMask(word, ESC) | PackedBytes.equalMask(word, '^')) != 0) {
        break;
      }
    }
    while (at < length && text[at] != ESC && text[at] != '^') {
      at++;
    }
    return at;
  }

  /** ECMA-48: a control sequence ends with a letter, a command string with a bell or ESC. */
  private static int endOf(byte[] text, int start, int limit) {
    boolean spelt = text[start] == '^';
    int at = start + (spelt ? 2 : 1);
    if (at >= limit || (spelt && (text[start + 1] != '[' || text[at] != '['))) {
      return start;
    }
    byte kind = text[at++];
    if (kind == '[') {
      while (at < limit && text[at] >= '0' && text[at] <= '?') {
        at++;
      }
      return at < limit && text[at] >= '@' ? at + 1 : start;
    }
    if (kind == ']') {
      while (at < limit && text[at] != BELL && text[at] != ESC && text[at] != '\n') {
        at++;
      }
      return at < limit && text[at] != '\n' ? at : start;
    }
    if (kind == '(' && at < limit && text[at] > ' ') {
      return at + 1;
    }
    return kind == '\\' ? at : start;
  }
}
