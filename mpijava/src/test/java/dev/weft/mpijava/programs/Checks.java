package dev.weft.mpijava.programs;

import java.util.Arrays;
import java.util.Objects;
import mpi.MPIException;

/** Assertions for programs that have only the product on their class path. */
final class Checks {
  private Checks() {}

  static void same(Object actual, Object expected) {
    if (!Objects.deepEquals(actual, expected)) {
      throw new AssertionError(
          "actual and expected: " + Arrays.deepToString(new Object[] {actual, expected}));
    }
  }

  static void refused(int errorClass, String words, Runnable call) {
    try {
      call.run();
    } catch (MPIException e) {
      if (e.getErrorClass() == errorClass && e.getMessage().contains(words)) {
        return;
      }
      throw new AssertionError("expected class " + errorClass + " and: " + words, e);
    }
    throw new AssertionError("not refused: " + words);
  }
}
