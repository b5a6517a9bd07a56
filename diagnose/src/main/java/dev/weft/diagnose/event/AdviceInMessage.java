package dev.weft.diagnose.event;

import java.util.Optional;
import java.util.regex.Pattern;

/** What a message itself tells the user to do. */
public final class AdviceInMessage {
  private static final Pattern SENTENCE =
      Pattern.compile(
          "(?s)(?:[.:;!(,-]|\\n)\\s*((?i:please|try|consider|you\\s+(?:may|might|can|must|should|need)"
              + "|(?:reduce|increase|decrease|lower|raise|remove|re-?run|rebuild|recompile|make\\s+sure))"
              + "\\s.{8,300}?)(?:[.!]*\\s*$|[.!]\\s)");

  /** Advice that leads nowhere. */
  private static final Pattern EMPTY =
      Pattern.compile(
          "(?i)^(?:please |you \\w+ )?(?:see|report|contact|send|consult|refer|visit|read|cite|file|try again)"
              + "|website|https?:|(?:check|correct|fix).{0,40}and try again");

  private AdviceInMessage() {}

  public static Optional<String> in(String message) {
    String prose = message.replaceAll("(?m)^\\s*[|*!] |\\s[|*!]$", "");
    return SENTENCE
        .matcher(prose)
        .results()
        .map(sentence -> sentence.group(1).strip().replaceAll("\\s+", " "))
        .filter(advice -> !EMPTY.matcher(advice).find())
        .findFirst();
  }
}
