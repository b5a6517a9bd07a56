package dev.weft.diagnose.rules;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills {@code {name}} and {@code {name|fallback}} in a rule's texts. */
public final class Template {
  private static final Pattern PLACE =
      Pattern.compile("(?<![$%])\\{([a-zA-Z][\\w-]*)(?:\\|([^{}]*))?}");

  /** What can stand in a command that people paste, whatever a log made of the value. */
  private static final Pattern UNSAFE = Pattern.compile("[^\\w .,:/@%+=^~*-]");

  private Template() {}

  /** A place with no value and no fallback shows its name in capitals. */
  public static String fill(String text, Map<String, String> values) {
    return fill(text, values, false);
  }

  static String fillCommand(String text, Map<String, String> values) {
    return fill(text, values, true);
  }

  private static String fill(String text, Map<String, String> values, boolean forShell) {
    return PLACE
        .matcher(text.strip())
        .replaceAll(
            place -> {
              String value = values.get(place.group(1));
              if (value == null || (forShell && UNSAFE.matcher(value).find())) {
                String name = place.group(1).toUpperCase(Locale.ROOT);
                value = place.group(2) != null ? place.group(2) : name;
              }
              return Matcher.quoteReplacement(value);
            });
  }
}
