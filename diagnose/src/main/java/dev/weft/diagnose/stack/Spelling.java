package dev.weft.diagnose.stack;

import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Tells a typing mistake from another word. */
public final class Spelling {
  private Spelling() {}

  /**
   * The known word that an unknown one is a single typing mistake away from, case and underscores
   * aside.
   */
  public static Optional<String> meant(String word, Collection<String> known) {
    if (known.contains(word)) {
      return Optional.empty();
    }
    String typed = squashed(word);
    return known.stream()
        .filter(one -> squashed(one).equals(typed))
        .findFirst()
        .or(() -> known.stream().filter(one -> isTypo(typed, squashed(one))).findFirst());
  }

  private static String squashed(String word) {
    return word.replace("_", "").toLowerCase(Locale.ROOT);
  }

  /** One letter more, less or other, or two letters swapped. Another digit is another name. */
  private static boolean isTypo(String a, String b) {
    if (a.length() > b.length()) {
      return isTypo(b, a);
    }
    int at = Arrays.mismatch(a.toCharArray(), b.toCharArray());
    if (at < 0 || b.length() - a.length() > 1) {
      return false;
    }
    if (a.length() < b.length()) {
      return b.startsWith(a.substring(at), at + 1);
    }
    boolean digits = Character.isDigit(a.charAt(at)) && Character.isDigit(b.charAt(at));
    if (b.startsWith(a.substring(at + 1), at + 1)) {
      return !digits;
    }
    return a.charAt(at) == b.charAt(at + 1)
        && a.charAt(at + 1) == b.charAt(at)
        && b.startsWith(a.substring(at + 2), at + 2);
  }
}
