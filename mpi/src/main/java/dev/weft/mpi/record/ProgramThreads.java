package dev.weft.mpi.record;

import java.util.Arrays;

/** Tells the program's threads from those of the JVM and of this library. */
final class ProgramThreads {
  private ProgramThreads() {}

  /**
   * Whether the program has a thread beside this one. A virtual thread that can still run shows by
   * its carrier, or by the thread that will wake it.
   */
  static boolean existBeside(Thread rank) {
    ThreadGroup system = Thread.currentThread().getThreadGroup();
    while (system.getParent() != null) {
      system = system.getParent();
    }
    Thread[] threads = new Thread[system.activeCount() + 1];
    int count = system.enumerate(threads);
    return count == threads.length
        || Arrays.stream(threads, 0, count).anyMatch(one -> !one.equals(rank) && isProgram(one));
  }

  private static boolean isProgram(Thread thread) {
    ThreadGroup group = thread.getThreadGroup();
    return group != null
        && group.getParent() != null
        && !thread.getName().matches("weft-.*|Common-Cleaner|Cleaner-\\d+");
  }
}
