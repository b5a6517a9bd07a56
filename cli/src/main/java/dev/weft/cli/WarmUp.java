package dev.weft.cli;

/** The run from which the JVM learns what to put in its start-up cache. It starts no job. */
public final class WarmUp {
  private WarmUp() {}

  /** Takes a log that holds a little of everything. */
  public static void main(String[] arguments) {
    Main.run("explain", arguments[0]);
    Main.run("explain", "--format", "json", arguments[0]);
    Main.run("run", "--dry-run", "--engine", "builtin", "-n", "2", "--", "-cp", ".", "Program");
  }
}
