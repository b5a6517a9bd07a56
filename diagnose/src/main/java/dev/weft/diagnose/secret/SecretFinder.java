package dev.weft.diagnose.secret;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the secrets that a text gives away by itself: in a command line, a script or a log. */
final class SecretFinder {
  /** Where a secret stands, with its quotes. */
  record Span(int start, int end) {}

  private static final int SHORTEST_TOKEN = 20;
  private static final String NAME = "[A-Za-z_][\\w.-]{0,127}+";

  /** {@code NAME=}, {@code "name": }, and what takes its value after a space. */
  private static final Pattern LABEL =
      Pattern.compile(
          "(?<![\\w.-])(?:(?:-g?env|-[a-z]{0,5}mca|--mca|setenv) +(?<parameter>%1$s) +"
                  .formatted(NAME)
              + "|(?:-x|-g?env) +(?<exported>%1$s)=".formatted(NAME)
              + "|-{0,2}(?<variable>%1$s)(?:=| += +)|--?(?<option>%1$s) +(?!-)".formatted(NAME)
              + "|(?<field>%1$s)(?<quote>[\"'])?: +)".formatted(NAME));

  /** The launchers' options that hand a variable to the job. */
  private static final Pattern HANDING = Pattern.compile("-(?:x|g?env) ");

  /** A shell's word. Unquoted, it ends where a list or an address goes on to another name. */
  private static final Pattern VALUE =
      Pattern.compile(
          "(?:'[^'\\n]*+'|\"[^\"\\n]*+\"|\\\\['\"])++[^\\s'\",;&)}]*+|['\"]?+"
              + "(?:\\\\ |[^\\s'\",;&]|[,&](?![\\w-]+=|\\s|$)|;(?!\\w+=|[A-Z_]{3}|[\\s'\"]|$))++");

  /** A password in an address, and the forms that issuers give their tokens so as to be found. */
  private static final Pattern UNLABELLED =
      Pattern.compile(
          "(?<=://)[^\\s/:@]{0,128}+:(?<password>[^\\s/]{1,256})@"
              + "|\\b(?:Bearer|Basic) (?=\\S{0,64}\\d)(?<credential>[\\w.~+/=-]{12,}+)"
              + "|(?<![\\w-])(?:hf_[A-Za-z0-9]{20,}+|(?:gh[pousr]|github_pat)_\\w{20,}+"
              + "|(?:glpat|sk|xox[a-z])-[\\w-]{20,}+|A[KS]IA[A-Z0-9]{16}\\b"
              + "|eyJ[\\w-]{8,}+\\.[\\w-]{8,}+\\.[\\w-]*+)"
              + "|(?<=PRIVATE KEY-----)[\\w\\s+/=]{40,}+");

  private static final Pattern QUOTES = Pattern.compile("^[\\\\'\"]+|['\"]$");

  private SecretFinder() {}

  static List<Span> in(String text) {
    List<Span> spans = new ArrayList<>();
    // Most texts are single words, of which a large result has millions.
    if (text.length() < SHORTEST_TOKEN
        && text.chars().noneMatch(c -> c == '=' || c == ':' || c == ' ')) {
      return spans;
    }
    int endOfList = 0;
    Matcher value = VALUE.matcher(text);
    for (Matcher label = LABEL.matcher(text); label.find(); ) {
      String name = nameIn(label);
      boolean handed = label.start() < endOfList || HANDING.matcher(label.group()).lookingAt();
      // Open MPI's help text on the list prints it after "MCA variable value:".
      if (SecretHeuristics.listsVariables(name)
          || label.group().equals("--export=")
          || text.startsWith("MCA variable value:", label.start() - "MCA variable ".length())) {
        endOfList = endOfWord(text, Math.max(endOfList, label.end()));
      } else if ((handed || SecretHeuristics.isSecretName(name))
          && value.region(label.end(), text.length()).lookingAt()) {
        // A full stop or a bracket after it is the sentence's.
        String word = value.group().replaceFirst("(?<=.)[.:)]$", "");
        if (isSecret(label, name, unquoted(word), handed)) {
          spans.add(new Span(value.start(), value.start() + word.length()));
          label.region(value.end(), text.length());
        }
      }
    }
    for (Matcher found = UNLABELLED.matcher(text); found.find(); ) {
      String part = found.start("password") >= 0 ? "password" : "credential";
      spans.add(
          found.start(part) >= 0
              ? new Span(found.start(part), found.end(part))
              : new Span(found.start(), found.end()));
    }
    return spans;
  }

  static String unquoted(String word) {
    return QUOTES.matcher(word).replaceAll("");
  }

  private static boolean isSecret(Matcher label, String name, String value, boolean handed) {
    if (value.startsWith(Secrets.HIDDEN)) {
      return false;
    }
    if (handed) {
      return SecretHeuristics.couldBeSecret(name, value);
    }
    // Messages say "bad credential: expired", and PMI's call the names of their entries "key=".
    boolean prose = label.group("field") != null && label.group("quote") == null;
    return !label.group().equals("key=")
        && SecretHeuristics.isSecret(name, value)
        && (!prose || name.matches("[A-Z\\d]+_[A-Z\\d_]+") || SecretHeuristics.looksRandom(value));
  }

  private static String nameIn(Matcher label) {
    for (String kind : List.of("parameter", "exported", "variable", "option")) {
      if (label.group(kind) != null) {
        return label.group(kind);
      }
    }
    return label.group("field");
  }

  private static int endOfWord(String text, int start) {
    int end = start;
    while (end < text.length() && !Character.isWhitespace(text.charAt(end))) {
      end++;
    }
    return end;
  }
}
