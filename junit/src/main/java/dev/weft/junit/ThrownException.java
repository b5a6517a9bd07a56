package dev.weft.junit;

import java.io.Serializable;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/** A description of an exception, which travels even if the exception is not serializable. */
record ThrownException(
    Kind kind,
    String text,
    List<StackTraceElement> stack,
    List<String> expectedAndActual,
    @Nullable ThrownException cause,
    List<ThrownException> suppressed)
    implements Serializable {
  enum Kind {
    ASSERTION,
    ASSUMPTION,
    OTHER
  }

  static ThrownException of(Throwable thrown) {
    return of(thrown, Collections.newSetFromMap(new IdentityHashMap<>()));
  }

  private static ThrownException of(Throwable thrown, Set<Throwable> seen) {
    boolean isNew = seen.add(thrown);
    Kind kind =
        switch (thrown) {
          case AssertionError _ -> Kind.ASSERTION;
          case TestAbortedException _ -> Kind.ASSUMPTION;
          default -> Kind.OTHER;
        };
    String message = thrown.getMessage();
    Throwable cause = thrown.getCause();
    return new ThrownException(
        kind,
        kind == Kind.OTHER || message == null ? thrown.toString() : message,
        Stacks.withoutCaller(thrown.getStackTrace()),
        thrown instanceof AssertionFailedError e && e.isExpectedDefined() && e.isActualDefined()
            ? List.of(
                e.getExpected().getStringRepresentation(), e.getActual().getStringRepresentation())
            : List.of(),
        isNew && cause != null ? of(cause, seen) : null,
        isNew ? Stream.of(thrown.getSuppressed()).map(it -> of(it, seen)).toList() : List.of());
  }

  /** An exception of the same kind, with the rank's stack trace. */
  Throwable rebuild(String prefix) {
    String message = prefix + text;
    Throwable reason = cause == null ? null : cause.rebuild("");
    Throwable rebuilt =
        switch (kind) {
          case ASSERTION ->
              expectedAndActual.isEmpty()
                  ? new AssertionFailedError(message, reason)
                  : new AssertionFailedError(
                      message, expectedAndActual.getFirst(), expectedAndActual.getLast(), reason);
          case ASSUMPTION -> new TestAbortedException(message, reason);
          case OTHER -> new RankException(message, reason);
        };
    rebuilt.setStackTrace(stack.toArray(StackTraceElement[]::new));
    suppressed.forEach(it -> rebuilt.addSuppressed(it.rebuild("")));
    return rebuilt;
  }
}
