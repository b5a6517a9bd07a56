package dev.weft.commands.check.judge;

import static java.util.stream.Collectors.joining;

import dev.weft.diagnose.report.Wording;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Tells a count that keeps growing from one that is high and steady, by its floors: the least that
 * it was in each stretch of the run. A count that returns to one level has equal floors, however
 * high it peaks.
 */
record CountGrowth(List<Integer> floors) {
  private static final int FEWEST_STRETCHES = 8;
  private static final int SHOWN = 5;

  /** Whether it rose through three quarters of the run. The last stretch may be a clean-up. */
  boolean isSustained() {
    int first = top();
    while (first > 0 && floors.get(first - 1) < floors.get(first)) {
      first--;
    }
    return floors.size() >= FEWEST_STRETCHES && (top() - first + 1) * 4 >= floors.size() * 3;
  }

  int height() {
    return floors.isEmpty() ? 0 : floors.get(top());
  }

  private int top() {
    int last = floors.size() - 1;
    return last > 0 && floors.get(last) <= floors.get(last - 1) ? last - 1 : last;
  }

  /** A few floors, evenly apart. */
  @Override
  public String toString() {
    int stride = Math.max(1, top() / (SHOWN - 1));
    return IntStream.range(0, SHOWN)
        .mapToObj(i -> Wording.number(floors.get(top() - stride * (SHOWN - 1 - i))))
        .collect(joining(" -> "));
  }
}
