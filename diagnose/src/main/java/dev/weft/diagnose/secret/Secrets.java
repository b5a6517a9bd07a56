package dev.weft.diagnose.secret;

import static java.util.Comparator.comparingInt;

import dev.weft.diagnose.secret.SecretFinder.Span;
import java.io.File;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Hides secrets: those that a text gives away by itself, and the values that weft was given,
 * wherever a job prints them. Only output passes through here, so jobs get the real values.
 */
public final class Secrets {
  public static final String HIDDEN = "<hidden>";

  /** Knows no value, and so hides the same in every process. */
  public static final Secrets NONE = new Secrets(Set.of());

  /** A shorter value would match ordinary words, so it is hidden only beside its name. */
  private static final int SHORTEST = 6;

  /** From this length on, a value is no part of another word by chance. */
  private static final int UNMISTAKABLE = 12;

  private static volatile Secrets ofProcess = NONE;

  private final Set<String> values;

  private Secrets(Set<String> values) {
    this.values = values;
  }

  /** Those of this process's arguments and environment. */
  public static Secrets given() {
    return ofProcess;
  }

  public static void give(Secrets secrets) {
    ofProcess = secrets;
  }

  /** With the values whose names mark them. */
  public Secrets andNamed(Map<String, String> variables) {
    return and(variables, SecretHeuristics::isSecret);
  }

  /** With the values that a user has handed to a job, and that are not plainly settings. */
  public Secrets andSuspected(Map<String, String> variables) {
    return and(variables, SecretHeuristics::couldBeSecret);
  }

  /** The same for the values that a user compares. */
  public Secrets andCompared(Map<String, String> variables) {
    return and(variables, SecretHeuristics::couldBeSecretInAnArm);
  }

  /** With those among a command's arguments. */
  public Secrets andIn(List<String> words) {
    Secrets all = this;
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      String[] parts = word.split("=", 2);
      all = all.and(foundIn(word));
      if (parts.length == 2 && parts[0].matches("[A-Z_][A-Z\\d_]*")) {
        all = all.andSuspected(Map.of(parts[0], parts[1]));
      } else if (parts.length == 2 && parts[0].matches("[\\w.-]+")) {
        all = all.andNamed(Map.of(parts[0], parts[1]));
      } else if (namesNext(words, i)) {
        all = all.andNamed(Map.of(word, words.get(i + 1)));
      }
    }
    return all;
  }

  /** Whether the next word is this one's value: {@code --token X}, {@code -genv NAME X}. */
  static boolean namesNext(List<String> words, int at) {
    return at + 1 < words.size()
        && !words.get(at + 1).startsWith("-")
        && words.get(at).matches("[\\w.-]+")
        && (words.get(at).startsWith("-")
            || (at > 0 && words.get(at - 1).matches("--?(g?env|[a-z]*mca)")));
  }

  private Secrets and(Map<String, String> variables, BiPredicate<String, String> secret) {
    Secrets all = this;
    for (Map.Entry<String, String> variable : variables.entrySet()) {
      String value = variable.getValue();
      if (SecretHeuristics.listsVariables(variable.getKey())) {
        all = all.andSuspected(listed(value));
      } else if (secret.test(variable.getKey(), value)) {
        all = all.and(Stream.concat(Stream.of(value), value.lines()));
      } else if (value.contains("://")) {
        all = all.and(foundIn(value));
      }
    }
    return all;
  }

  private Secrets and(Stream<String> more) {
    Set<String> all = new HashSet<>(values);
    more.filter(value -> value.length() >= SHORTEST && !isFile(value))
        .forEach(value -> all.addAll(List.of(value, value.replace("'", "'\\''"))));
    return new Secrets(all);
  }

  /** A site's modules set such variables as {@code INTEL_LICENSE=/opt/intel}. */
  private static boolean isFile(String value) {
    return value.startsWith("/") && new File(value).exists();
  }

  private static Stream<String> foundIn(String text) {
    return SecretFinder.in(text).stream()
        .map(span -> SecretFinder.unquoted(text.substring(span.start(), span.end())));
  }

  private static Map<String, String> listed(String list) {
    return Stream.of(list.split(";", -1))
        .map(entry -> entry.split("=", 2))
        .filter(parts -> parts.length == 2)
        .collect(Collectors.toMap(parts -> parts[0], parts -> parts[1], (_, last) -> last));
  }

  public String hide(String text) {
    List<Span> spans = SecretFinder.in(text);
    for (String value : values) {
      for (int at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + 1)) {
        int end = at + value.length();
        if (value.length() >= UNMISTAKABLE || !(isWord(text, at - 1) || isWord(text, end))) {
          spans.add(new Span(at, end));
        }
      }
    }
    if (spans.isEmpty()) {
      return text;
    }
    spans.sort(comparingInt(Span::start));
    StringBuilder shown = new StringBuilder();
    int done = 0;
    for (Span span : spans) {
      if (span.start() >= done) {
        shown.append(text, done, span.start()).append(HIDDEN);
      }
      done = Math.max(done, span.end());
    }
    return shown.append(text, done, text.length()).toString();
  }

  /** The value of a variable or an option, as it may be shown. */
  public String hide(String name, String value) {
    if (SecretHeuristics.listsVariables(name)) {
      return eachListed(value, "=" + HIDDEN);
    }
    return SecretHeuristics.isSecret(name, value) ? HIDDEN : hide(value);
  }

  /** The same for one that a user handed to a job, perhaps in another process. */
  public String hideSuspected(String name, String value) {
    return SecretHeuristics.couldBeSecret(name, value) ? HIDDEN : hide(name, value);
  }

  /**
   * Variables to export, less the secret ones: a placeholder would replace the real value. Open
   * MPI's list keeps their names, by which it passes on what the environment holds.
   */
  public Map<String, String> exportable(Map<String, String> variables) {
    Map<String, String> open = new LinkedHashMap<>();
    variables.forEach(
        (name, value) -> {
          if (SecretHeuristics.listsVariables(name)) {
            open.put(name, eachListed(value, ""));
          } else if (!hide(name, value).contains(HIDDEN)) {
            open.put(name, value);
          }
        });
    return open;
  }

  /** The names whose values {@link #exportable} leaves out, those in Open MPI's list included. */
  public List<String> withheld(Map<String, String> variables) {
    List<String> names = new ArrayList<>();
    variables.forEach(
        (name, value) -> {
          if (SecretHeuristics.listsVariables(name)) {
            listed(value).entrySet().stream()
                .filter(one -> hideSuspected(one.getKey(), one.getValue()).contains(HIDDEN))
                .forEach(one -> names.add(one.getKey()));
          } else if (hide(name, value).contains(HIDDEN)) {
            names.add(name);
          }
        });
    return names.stream().distinct().sorted().toList();
  }

  private String eachListed(String list, String afterSecretsName) {
    List<String> entries = new ArrayList<>();
    for (String entry : list.split(";", -1)) {
      String[] parts = entry.split("=", 2);
      boolean secret = parts.length == 2 && hideSuspected(parts[0], parts[1]).contains(HIDDEN);
      entries.add(secret ? parts[0] + afterSecretsName : entry);
    }
    return String.join(";", entries);
  }

  private static boolean isWord(String text, int at) {
    return at >= 0 && at < text.length() && Character.isLetterOrDigit(text.charAt(at));
  }
}
