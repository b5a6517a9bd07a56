package dev.weft.mpi.builtin;

import static dev.weft.mpi.os.Libc.MEMORY;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.invoke.VarHandle;

/**
 * The locks on each rank's part of a window, in shared memory.
 *
 * <pre>
 *   0  epoch   how many origins hold a shared lock, or -1 for an exclusive one
 * 128  atomic  1 while an origin accumulates
 * </pre>
 */
final class WindowLocks {
  static final long BYTES = 256;

  private static final long ATOMIC = 128;
  private static final int EXCLUSIVE = -1;
  private static final int SPINS_PER_YIELD = 256;
  private static final VarHandle INT = JAVA_INT.varHandle();

  private final long[] addresses;

  WindowLocks(long[] addresses) {
    this.addresses = addresses;
  }

  boolean tryLock(int target, boolean exclusive) {
    int holders = (int) INT.getVolatile(MEMORY, addresses[target]);
    return (exclusive ? holders == 0 : holders != EXCLUSIVE)
        && INT.compareAndSet(
            MEMORY, addresses[target], holders, exclusive ? EXCLUSIVE : holders + 1);
  }

  void unlock(int target) {
    int holders = (int) INT.getVolatile(MEMORY, addresses[target]);
    int _ = (int) INT.getAndAdd(MEMORY, addresses[target], holders == EXCLUSIVE ? 1 : -1);
  }

  /** Its holder waits for nothing, so this needs to make no progress. */
  @SuppressWarnings("ThreadPriorityCheck") // the holder may need this core
  void beginAtomic(int target) {
    for (int spins = 1; !INT.compareAndSet(MEMORY, addresses[target] + ATOMIC, 0, 1); spins++) {
      if (spins % SPINS_PER_YIELD == 0) {
        Thread.yield();
      }
      Thread.onSpinWait();
    }
  }

  void endAtomic(int target) {
    INT.setRelease(MEMORY, addresses[target] + ATOMIC, 0);
  }
}
