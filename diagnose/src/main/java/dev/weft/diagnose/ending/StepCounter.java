package dev.weft.diagnose.ending;

import dev.weft.diagnose.log.Log;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A count of steps, epochs or per cent with which a program shows how far it has come. */
final class StepCounter {
  private static final Pattern COUNT =
      Pattern.compile(
          "(?i)(?:\\b(?:epoch|(?:time ?)?step|iter(?:ation)?|batch|frame|cycle)\\W{0,4}|%\\|[^|]{0,200}\\| *)"
              + "(\\d{1,12}) ?(?:/|of) ?(\\d{1,12})\\b");

  /** A program that reports every hundredth step, or counts from 0, stops short of the total. */
  private static final double NEARLY = 0.75;

  private static final Pattern STEP =
      Pattern.compile(
          "(?i)\\W*(?:\\w+ )?(?:epoch|(?:time ?)?step|iter\\w*|batch|cycle)\\b\\D{0,8}\\d");

  /** So many lines of one form make a series of steps, and so many different ones a header. */
  private static final int SERIES = 30;

  private static final int HEADER = 8;

  private StepCounter() {}

  static boolean isUnfinished(Log log) {
    return !log.isEmpty() && (isShortOfTotal(log) || endsAmongSteps(log));
  }

  /** A program that opens with a header of its own also closes with something other than a step. */
  private static boolean endsAmongSteps(Log log) {
    int last = log.lastLine();
    String step = log.textOf(last);
    return last > SERIES + HEADER
        && STEP.matcher(step).lookingAt()
        && !COUNT.matcher(step).find()
        && formsOf(log, last - SERIES, last + 1) == 1
        && formsOf(log, 0, Math.min(last, 200)) >= HEADER;
  }

  private static long formsOf(Log log, int from, int to) {
    return IntStream.range(from, to).mapToObj(log::textOf).map(CutLine::formOf).distinct().count();
  }

  private static boolean isShortOfTotal(Log log) {
    return COUNT
        .matcher(log.textOf(log.lastLine()))
        .results()
        .anyMatch(
            count -> Long.parseLong(count.group(1)) + 1 < NEARLY * Long.parseLong(count.group(2)));
  }
}
