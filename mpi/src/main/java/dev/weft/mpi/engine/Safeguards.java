package dev.weft.mpi.engine;

import java.util.Map;

/** What the native engine does so that ranks that disagree on a length get an exception. */
public enum Safeguards {
  /** {@link #ALL}, or {@link #MESSAGES} if the launcher shows that it started several programs. */
  AUTO,
  /** Also compares the arguments of collective operations, which ranks in C take no part in. */
  ALL,
  /** Keeps a message within the buffer that receives it. Other ranks notice nothing of that. */
  MESSAGES,
  /** Calls the MPI as a C program would. */
  NONE;

  public static final LibraryVariable SETTING =
      LibraryVariable.choice(
          "WEFT_SAFEGUARDS",
          AUTO,
          "How much the native engine checks that ranks agree on message lengths and"
              + " collective arguments");

  private static boolean measuring;

  /** For weft's own probe and benchmarks, whose subject is the MPI itself. Before it starts. */
  public static void omitForMeasuring() {
    measuring = true;
  }

  public static Safeguards chosen(Map<String, String> environment) {
    return measuring ? NONE : SETTING.constant(environment, Safeguards.class);
  }
}
