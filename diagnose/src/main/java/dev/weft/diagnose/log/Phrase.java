package dev.weft.diagnose.log;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Something to look for in a log: an expression in the dialect of docs/writing-rules.md, and the
 * plain text that every match holds. The expression is compiled only once that text is seen, so a
 * thousand phrases cost nothing at start-up.
 */
public final class Phrase {
  /** What a long log's excerpt keeps of a phrase. */
  public enum Use {
    /** Identifies a message: samples are kept, and every match is counted. */
    MESSAGE,
    /** Like {@link #MESSAGE}, but only on lines that no such phrase has claimed. */
    FALLBACK,
    /** Like {@link #FALLBACK}, on lines that are left even then. Many more samples are kept. */
    TROUBLE,
    /** Marks lines that are worth keeping. */
    CUE,
    /** Like {@link #CUE}, but only on lines that none of the first three has claimed. */
    HINT,
    /** Like {@link #CUE}, and the line of its last match is noted. */
    MILESTONE;

    @SuppressWarnings("EnumOrdinal") // for sets that cost nothing on each line
    final int bit = 1 << ordinal();

    boolean isCounted() {
      return compareTo(TROUBLE) <= 0;
    }
  }

  /** How far a match may reach on either side of its anchor. This also bounds backtracking. */
  static final int REACH = 400;

  /** Before a log is cleaned, a non-breaking space is the byte A0, or C2 A0. */
  private static final String SPACE = "[\\s\\xA0\\xC2]{1,200}";

  private final String expression;
  private final Use use;
  private final Anchor anchor;
  private volatile @Nullable Pattern compiled;

  /** Refuses an expression that has no anchor. */
  public Phrase(String expression, Use use) {
    this(expression, use, Anchor.of(expression));
  }

  /** With an anchor that was worked out beforehand. */
  public Phrase(String expression, Use use, Anchor anchor) {
    this.expression = expression;
    this.use = use;
    this.anchor = anchor;
  }

  /** A cue of these very words. */
  public static Phrase cue(String words) {
    return new Phrase(quote(words), Use.CUE, Anchor.plain(words));
  }

  /** The expression that matches these very words. */
  public static String quote(String words) {
    StringBuilder quoted = new StringBuilder();
    for (int i = 0; i < words.length(); i++) {
      char c = words.charAt(i);
      quoted.append("\\.[]{}()*+?^$|".indexOf(c) >= 0 ? "\\" : "").append(c);
    }
    return quoted.toString();
  }

  /** Compiles an expression of the dialect. It needs no anchor. */
  public static Pattern compile(String expression) {
    StringBuilder regex = new StringBuilder();
    boolean inClass = false;
    for (int i = 0; i < expression.length(); i++) {
      char c = expression.charAt(i);
      char next = i + 1 < expression.length() ? expression.charAt(i + 1) : '\0';
      if (c == '\\') {
        regex.append(c).append(next);
        i++;
      } else if (c != ' ' || inClass) {
        inClass = c == '[' || (inClass && c != ']');
        regex.append(c);
      } else if (next != ' ') {
        regex.append("?*+{".indexOf(next) >= 0 ? "\\s" : SPACE);
      }
    }
    return Pattern.compile(regex.toString(), Pattern.CASE_INSENSITIVE);
  }

  public String expression() {
    return expression;
  }

  public Use use() {
    return use;
  }

  Anchor anchor() {
    return anchor;
  }

  Matcher matcher() {
    Pattern pattern = compiled;
    if (pattern == null) {
      pattern = compile(expression);
      compiled = pattern;
    }
    return pattern.matcher("").useTransparentBounds(true).useAnchoringBounds(false);
  }

  /** Whether a match holds the anchor found at {@code at}. If so, the matcher is left on it. */
  boolean confirm(Matcher matcher, String text, int at) {
    int end = Math.min(text.length(), at + REACH);
    matcher.reset(text);
    if (anchor.leads()) {
      return matcher.region(at, end).lookingAt();
    }
    matcher.region(Math.max(0, at - REACH / 2), end);
    while (matcher.find() && matcher.start() <= at) {
      if (matcher.end() > at) {
        return true;
      }
    }
    return false;
  }

  @Override
  public String toString() {
    return expression;
  }
}
