package dev.weft.mpi.libmpi;

import dev.weft.mpi.os.Libc;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;

/**
 * Keeps the JVM's signal handlers. It takes SIGSEGV in normal work, at every safepoint, so a
 * library that installs a handler to print backtraces kills it.
 */
final class Signals {
  /** SIGHUP, SIGILL, SIGBUS, SIGFPE, SIGSEGV and SIGUSR2. */
  private static final int[] JVM_SIGNALS = {1, 4, 7, 8, 11, 12};

  /** More than any {@code struct sigaction}. */
  private static final long ACTION_BYTES = 256;

  private static final Map<String, String> SET =
      Map.of(
          "UCX_ERROR_SIGNALS", "",
          "UCX_DEBUG_SIGNO", "0",
          "IPATH_NO_BACKTRACE", "1",
          "HFI_NO_BACKTRACE", "1");
  private static final List<String> UNSET = List.of("PSM3_BACKTRACE", "HFI_BACKTRACE");

  private final MemorySegment actions =
      Arena.global().allocate(ACTION_BYTES * JVM_SIGNALS.length, 8);

  private Signals() {}

  /** Tells the libraries that are known to take signals not to, and notes the handlers. */
  static Signals protect() {
    try (Arena arena = Arena.ofConfined()) {
      SET.forEach(
          (name, value) ->
              Libc.SETENV.call(
                  arena.allocateFrom(name).address(), arena.allocateFrom(value).address(), 1));
      UNSET.forEach(name -> Libc.UNSETENV.call(arena.allocateFrom(name).address()));
    }
    Signals signals = new Signals();
    for (int i = 0; i < JVM_SIGNALS.length; i++) {
      Libc.SIGACTION.call(JVM_SIGNALS[i], 0, signals.action(i));
    }
    return signals;
  }

  /** The backstop for other libraries. It is not enough alone: a thread may fault before it. */
  void restore() {
    for (int i = 0; i < JVM_SIGNALS.length; i++) {
      Libc.SIGACTION.call(JVM_SIGNALS[i], action(i), 0);
    }
  }

  private long action(int index) {
    return actions.address() + index * ACTION_BYTES;
  }
}
