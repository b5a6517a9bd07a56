package dev.weft.diagnose.report;

/** A piece of the user's input, as a refusal of one line names it. */
public final class Quote {
  private static final int LONGEST = 80;

  private Quote() {}

  public static String of(String text) {
    String start = text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text;
    return "'" + start.replaceAll("\\R", " ") + "'";
  }
}
