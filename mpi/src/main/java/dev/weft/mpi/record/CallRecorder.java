package dev.weft.mpi.record;

import java.util.Locale;
import java.util.function.LongSupplier;

/** Notes the calls on one window or file, for a check or for a profile. */
interface CallRecorder {
  /** Who must take part before a call can return. */
  enum Scope {
    /** Nobody, or ranks that the record cannot name. */
    OWN,
    COLLECTIVE,
    /** Collective, and the last call on this handle. */
    LAST
  }

  /** Runs {@code operation}, and gives its result. */
  long record(String call, long bytesSent, Scope scope, LongSupplier operation);

  default void run(String call, long bytesSent, Scope scope, Runnable operation) {
    record(
        call,
        bytesSent,
        scope,
        () -> {
          operation.run();
          return 0;
        });
  }

  /** Of {@code LOCK_ALL}, {@code lockAll}. */
  static String methodName(Enum<?> constant) {
    StringBuilder name = new StringBuilder(constant.name().toLowerCase(Locale.ROOT));
    for (int at = name.indexOf("_"); at >= 0; at = name.indexOf("_")) {
      name.deleteCharAt(at).setCharAt(at, Character.toUpperCase(name.charAt(at)));
    }
    return name.toString();
  }
}
