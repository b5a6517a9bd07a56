package dev.weft.diagnose.stack;

import java.util.regex.Pattern;

/**
 * What a setting that a rule asks for takes from a job. {@link StackVariables} lists the settings.
 */
public enum SettingCost {
  /** The traffic between nodes moves to TCP, or may. */
  FABRIC("That is slower where the nodes have a fast fabric."),

  /** A fast path is turned off. Not one that the message shows to be useless here anyway. */
  SPEED("That costs speed."),

  GPU_SUPPORT("A program that hands GPU memory to MPI then crashes.");

  private static final Pattern ADMISSION = Pattern.compile("(?i)\\b(slow|costs?\\b|idle)");

  private final String warning;

  SettingCost(String warning) {
    this.warning = warning;
  }

  /** A fix's text, which then names the cost. */
  public String statedIn(String text) {
    return this != GPU_SUPPORT && ADMISSION.matcher(text).find() ? text : text + " " + warning;
  }
}
