package dev.weft.diagnose.event;

import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.LogMessage;
import java.util.Optional;
import java.util.regex.Pattern;

/** The frames in which a process crashed. */
public final class Backtrace {
  private static final int SEARCHED = 40;
  private static final int KEPT = 3;

  /** Of Open MPI, UCX, glibc, gfortran, gdb, Intel Fortran, the JVM and Julia. */
  private static final Pattern FRAME =
      Pattern.compile(
          "\\[ ?\\d+\\] \\S+[(\\[]|^\\s*#? ?\\d+ +(?:0x\\p{XDigit}+|/\\S+|\\S+\\.so)|^\\S+\\(\\S*\\) ?\\[0x"
              + "|^\\S+ +\\p{XDigit}{16} |^# [CVJj] +\\[?\\S|^\\S+ at \\S+(?::\\d+| \\(unknown line\\))");

  /** What handles the signal or prints the trace stands above the code that crashed. */
  private static final Pattern HANDLER =
      Pattern.compile(
          "libc[.-]|libpthread|libucs\\.|ucs_(?:debug|handle|error)|killpg|__restore_rt|sigaction|backtrace"
              + "|signal_handl|sig_?handler|linux-vdso|libgfortran|in \\?\\?\\?$");

  private Backtrace() {}

  /** The first frames that follow a message, without those of the signal's handler. */
  public static Optional<LogMessage> near(LogMessage message) {
    Log log = message.log();
    int first = -1;
    int last = -1;
    int line = message.firstLine();
    for (int steps = 0, kept = 0; steps < SEARCHED && kept < KEPT; steps++) {
      int next = log.step(line, 1);
      if (next == line) {
        break;
      }
      line = next;
      String text = log.textOf(line);
      if (FRAME.matcher(text).find() && !HANDLER.matcher(text).find()) {
        first = first < 0 ? line : first;
        last = line;
        kept++;
      }
    }
    return first < 0 ? Optional.empty() : Optional.of(LogMessage.ofLines(log, first, last));
  }
}
