package dev.weft.diagnose.log;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Works out an expression's anchor. Plain characters and groups of plain choices multiply out:
 * {@code (send|recv)v? failed} holds one of four texts. Anything else ends such a run.
 */
final class Anchors {
  private static final Anchor NONE = new Anchor(List.of(""), false, false);
  private static final int MOST_TEXTS = 24;

  /** A leading anchor makes for the quickest confirmation, and at this length it is rare enough. */
  private static final int LONG_ENOUGH = 12;

  private static final Pattern GROUP_MARK = Pattern.compile("^\\?(:|<\\w+>)");

  private Anchors() {}

  static Anchor best(String expression) {
    List<String> choices = choices(expression);
    return choices.size() == 1 ? bestRun(expression) : union(choices);
  }

  private static Anchor union(List<String> choices) {
    List<Anchor> each = choices.stream().map(Anchors::bestRun).toList();
    List<String> texts = each.stream().flatMap(anchor -> anchor.texts().stream()).toList();
    return new Anchor(
        texts, each.stream().allMatch(Anchor::leads), each.stream().allMatch(Anchor::whole));
  }

  private static Anchor bestRun(String expression) {
    Anchor best = NONE;
    List<String> run = List.of("");
    int start = expression.startsWith("\\b") ? 2 : 0;
    boolean leads = true;
    boolean whole = start == 0;
    for (int at = start; at < expression.length(); ) {
      int wordsEnd = endOfWords(expression, at);
      if (wordsEnd > at) {
        run = followedBy(run, List.of(expression.substring(at, wordsEnd).replace(" ", "")));
        at = wordsEnd;
        continue;
      }
      int atomEnd = endOfAtom(expression, at);
      int next = endOfQuantifier(expression, atomEnd);
      String quantifier = expression.substring(atomEnd, next);
      Anchor atom = atom(expression.substring(at, atomEnd));
      boolean plain = atom.whole() && (quantifier.isEmpty() || quantifier.equals("?"));
      List<String> texts = new ArrayList<>(atom.texts());
      if (!quantifier.isEmpty()) {
        texts.add("");
      }
      if (!plain || run.size() * texts.size() > MOST_TEXTS) {
        best = better(best, new Anchor(run, leads, false));
        run = List.of("");
        leads = whole = false;
      }
      if (plain) {
        run = followedBy(run, texts);
      } else if (quantifier.isEmpty()) {
        best = better(best, new Anchor(atom.texts(), false, false));
      }
      at = next;
    }
    Anchor last = new Anchor(run, leads && !expression.startsWith(" "), whole);
    return whole ? last : better(best, last);
  }

  private static List<String> followedBy(List<String> heads, List<String> tails) {
    List<String> texts = new ArrayList<>();
    for (String head : heads) {
      for (String tail : tails) {
        texts.add(head.concat(tail));
      }
    }
    return texts;
  }

  /** Of plain characters in a row, without a last one that is quantified. */
  private static int endOfWords(String expression, int at) {
    int end = at;
    for (; end < expression.length(); end++) {
      char c = expression.charAt(end);
      if (c < ' ' || c >= 0x80 || "\\.^$()[{?*+".indexOf(c) >= 0) {
        return "{?*+".indexOf(c) >= 0 ? Math.max(at, end - 1) : end;
      }
    }
    return end;
  }

  private static Anchor atom(String atom) {
    char last = atom.charAt(atom.length() - 1);
    if (atom.startsWith("(")) {
      String inside = GROUP_MARK.matcher(atom.substring(1, atom.length() - 1)).replaceFirst("");
      if (inside.startsWith("?-i:")) {
        return new Anchor(best(inside.substring(4)).texts(), false, false);
      }
      return inside.startsWith("?") ? NONE : best(inside);
    }
    boolean plain =
        atom.length() == 1
            ? ".^$".indexOf(last) < 0
            : atom.startsWith("\\") && !Character.isLetterOrDigit(last);
    if (!plain) {
      return NONE;
    }
    return new Anchor(List.of(last > ' ' && last < 0x80 ? String.valueOf(last) : ""), true, true);
  }

  private static Anchor better(Anchor earlier, Anchor later) {
    boolean settled = earlier.leads() && earlier.shortest() >= LONG_ENOUGH;
    return settled || earlier.shortest() >= later.shortest() ? earlier : later;
  }

  /** Without the texts that hold another, which would find the same match twice. */
  static Anchor pruned(Anchor anchor) {
    if (anchor.texts().size() == 1) {
      String text = anchor.texts().getFirst().toLowerCase(Locale.ROOT);
      return new Anchor(List.of(text), anchor.leads(), anchor.whole());
    }
    List<String> texts =
        anchor.texts().stream().map(text -> text.toLowerCase(Locale.ROOT)).distinct().toList();
    List<String> kept =
        texts.stream()
            .filter(text -> texts.stream().noneMatch(o -> !o.equals(text) && text.contains(o)))
            .toList();
    boolean leads = texts.stream().allMatch(text -> kept.stream().anyMatch(text::startsWith));
    return new Anchor(kept, anchor.leads() && leads, anchor.whole());
  }

  /** The parts between the bars that stand outside every group. */
  private static List<String> choices(String expression) {
    List<String> choices = new ArrayList<>();
    int start = 0;
    for (int at = 0; at < expression.length(); at = endOfAtom(expression, at)) {
      if (expression.charAt(at) == '|') {
        choices.add(expression.substring(start, at));
        start = at + 1;
      }
    }
    choices.add(expression.substring(start));
    return choices;
  }

  /** An atom is a character, an escape, a class or a group. */
  private static int endOfAtom(String expression, int at) {
    char first = expression.charAt(at);
    if (first == '\\') {
      return Math.min(at + 2, expression.length());
    }
    if (first != '(' && first != '[') {
      return at + 1;
    }
    char closer = first == '(' ? ')' : ']';
    for (int i = at + 1; i < expression.length(); ) {
      char c = expression.charAt(i);
      if (c == closer) {
        return i + 1;
      }
      i = first == '[' && c == '(' ? i + 1 : endOfAtom(expression, i);
    }
    throw new IllegalArgumentException("unclosed " + first + " in: " + expression);
  }

  private static int endOfQuantifier(String expression, int at) {
    int end = at;
    if (end < expression.length() && expression.charAt(end) == '{') {
      end = Math.max(end, expression.indexOf('}', end)) + 1;
    }
    while (end < expression.length() && "?*+".indexOf(expression.charAt(end)) >= 0) {
      end++;
    }
    return end;
  }
}
