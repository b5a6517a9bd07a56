package dev.weft.junit;

import org.jspecify.annotations.Nullable;

/** Stands in the test JVM for a rank's exception, for its place in a deadlock, or for its end. */
final class RankException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  RankException(String message) {
    super(message);
  }

  RankException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
