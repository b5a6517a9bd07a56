package dev.weft.junit.agent;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Holds the exception for which a rank's main thread runs a {@code finally} block or closes a
 * resource.
 */
@SuppressWarnings("StaticAssignmentOfThrowable") // it is read by another thread, and never thrown
public final class Unwinding {
  private static volatile @Nullable Thread main;
  private static volatile @Nullable Throwable current;

  private Unwinding() {}

  static void watchThisThread() {
    main = Thread.currentThread();
  }

  /** A handler begins that will throw this again. */
  public static void begin(Throwable thrown) {
    if (Thread.currentThread().equals(main)) {
      current = thrown;
    }
  }

  /** The handler has done its work. */
  public static void end() {
    if (Thread.currentThread().equals(main)) {
      current = null;
    }
  }

  public static Optional<Throwable> current() {
    return Optional.ofNullable(current);
  }
}
