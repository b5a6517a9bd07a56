package dev.weft.diagnose.log;

import java.util.regex.Pattern;

/** What a line is, by its looks alone. */
public final class LineShapes {
  private static final Pattern STACK_HEAD =
      Pattern.compile(
          "Fatal error in |error stack:|application called MPI_Abort|^ *Abort\\(-?\\d+\\)");
  private static final Pattern STACK_FRAME =
      Pattern.compile("^ *(?:\\w+\\(\\d+\\)|\\(unknown\\)\\(\\))\\.* ?:");
  private static final Pattern COMMAND =
      Pattern.compile(
          "^\\s*(?:[$%+#] |#!|#(?:SBATCH|PBS|BSUB)|(?:\\(\\S+\\) )?\\[?[\\w.-]+@[^$#%>]{1,100}[$#%>]"
              + "|bash-[\\d.]+[$#]|(?:export|setenv|module|source|echo|set|if) "
              + "|\\S*\\b(?:mpirun|mpiexec|srun|sbatch|salloc) +[-./$]|[A-Z][A-Z0-9]*_\\w+=)");
  private static final Pattern BACKTRACE =
      Pattern.compile(
          "^\\s*(?:#? ?\\d+ +(?:0x\\p{XDigit}+|/\\S+)|/\\S+\\(\\S*\\) ?\\[0x|Image +PC +Routine"
              + "|\\S+ +\\p{XDigit}{16} |=+ backtrace|at \\S+:\\d+$)");
  private static final Pattern RUNTIME =
      Pattern.compile("^\\s*(?:srun: |slurmstepd|MPI startup\\(\\)|libfabric:\\d|\\[cli_\\d+\\])");

  private static final Pattern EXCEPTION =
      Pattern.compile("[\\w.]*(?:Error|Exception|Interrupt|Exit|Warning)\\w*(?::|$)");

  private static final Pattern ERROR_HANDLER =
      Pattern.compile(
          "(?:\\[\\S+\\] ?)? *\\*\\*\\* +(?:An error occurred|reported by|on (?:a NULL )?communicator"
              + "|on (?:win|file)|MPI_ERR|and (?:potentially|MPI will)|The MPI_|This is disallowed"
              + "|Your MPI job|Unknown error)");

  private static final Pattern FIELD =
      Pattern.compile(
          " +[A-Z][\\w ()/]{1,32}: +\\S|(?:Host|Framework|Component|Local \\w+): |[A-Z][\\w ]{1,32}:  +\\S");
  private static final Pattern PROSE = Pattern.compile("\\s*(?:[a-zA-Z_\"'(),:.-]+ +){4}");

  private LineShapes() {}

  /** The dashes around a help block. */
  public static boolean isRuler(String line) {
    String text = line.strip();
    return text.length() >= 20 && text.chars().allMatch(c -> c == '-');
  }

  /** A line of Hydra's banner. */
  static boolean isBanner(String line) {
    return line.stripLeading().startsWith("= ");
  }

  /** A line of what Open MPI's fatal error handler prints. */
  public static boolean isErrorHandler(String line) {
    return ERROR_HANDLER.matcher(line).lookingAt();
  }

  /** A help block's {@code Key: value}. */
  static boolean isField(String line) {
    return FIELD.matcher(line).lookingAt();
  }

  /** Whether the line starts like a sentence. */
  public static boolean isProse(String line) {
    return PROSE.matcher(line).lookingAt() && !isCommand(line);
  }

  static boolean isStackHead(String line) {
    return STACK_HEAD.matcher(line).find();
  }

  /** The last line of a Python traceback. */
  static boolean isException(String line) {
    return EXCEPTION.matcher(line.strip()).lookingAt();
  }

  static boolean isStackFrame(String line) {
    return STACK_FRAME.matcher(line).lookingAt();
  }

  /** Something that was typed or stands in a script, not something that a job printed. */
  public static boolean isCommand(String line) {
    return COMMAND.matcher(line).lookingAt();
  }

  /** A line that carries the mark of an MPI, a launcher or a scheduler. */
  public static boolean isFromRuntime(String line) {
    return Speaker.inPrefix(line) != null || RUNTIME.matcher(line).lookingAt();
  }

  /** Whether the line may be the application's own words. */
  public static boolean isOutput(String line) {
    return line.chars().anyMatch(Character::isLetterOrDigit)
        && !isFromRuntime(line)
        && !isCommand(line)
        && !isBanner(line)
        && !isErrorHandler(line)
        && !isStackFrame(line)
        && !BACKTRACE.matcher(line).lookingAt();
  }
}
