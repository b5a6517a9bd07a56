package dev.weft.diagnose.event;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The signals that end jobs, with Linux's numbers and the words of {@code strsignal}. */
public enum Signal {
  SIGHUP(1, "Hangup"),
  SIGINT(2, "Interrupt"),
  SIGILL(4, "Illegal instruction"),
  SIGABRT(6, "Aborted"),
  SIGBUS(7, "Bus error"),
  SIGFPE(8, "Floating point exception"),
  SIGKILL(9, "Killed"),
  SIGSEGV(11, "Segmentation fault"),
  SIGTERM(15, "Terminated");

  /** A shell adds this to the signal for an exit status; PBS adds twice as much. */
  private static final int SHELL = 128;

  private static final Pattern NUMBER =
      Pattern.compile(
          "(?i)\\bsignal(?: number)?[\\s:=(#]{0,4}(\\d{1,2})\\b|exitcode=0:(\\d{1,2})\\b");
  private static final Pattern STATUS =
      Pattern.compile("(?i)(?:code|status|value)(?: is| was| of)?[\\s:=(]{0,30}(-?\\d{1,3})\\b");

  private final int number;
  private final Pattern spelling;

  Signal(int number, String words) {
    this.number = number;
    spelling =
        Pattern.compile("\\b" + name() + "\\b|(?:^|[\\d:+-] ) *" + words + "(?:$|  |: \\d| \\()");
  }

  /** The one that a report of a death names: by number, by name, or in an exit status. */
  public static Optional<Signal> in(String report) {
    Matcher number = NUMBER.matcher(report);
    if (number.find()) {
      return numbered(Integer.parseInt(number.group(number.start(1) >= 0 ? 1 : 2)));
    }
    return Arrays.stream(values())
        .filter(signal -> signal.spelling.matcher(report).find())
        .findFirst()
        .or(
            () ->
                statusIn(report)
                    .filter(status -> status > SHELL)
                    .flatMap(status -> numbered(status % SHELL)));
  }

  public static Optional<Integer> statusIn(String report) {
    return STATUS.matcher(report).results().findFirst().map(it -> Integer.valueOf(it.group(1)));
  }

  private static Optional<Signal> numbered(int number) {
    return Arrays.stream(values()).filter(signal -> signal.number == number).findFirst();
  }

  /** Whether the process brought it on itself, with no chance to say why. */
  public boolean isCrash() {
    return this == SIGILL || this == SIGBUS || this == SIGFPE || this == SIGSEGV;
  }
}
