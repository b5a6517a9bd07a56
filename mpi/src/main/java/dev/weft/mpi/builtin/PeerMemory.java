package dev.weft.mpi.builtin;

import dev.weft.mpi.MpiException;
import dev.weft.mpi.memory.SharedHeap;
import dev.weft.mpi.os.MemoryFile;
import java.lang.foreign.MemorySegment;
import java.util.HashMap;
import java.util.Map;

/** The shared heaps of other ranks, each mapped when a window first needs it. */
final class PeerMemory {
  private final Map<Long, Long> bases = new HashMap<>();

  /**
   * Shows each rank's memory to all others. Collective.
   *
   * @return the address of each rank's memory in this process
   */
  long[] share(BuiltinContext context, MemorySegment own) {
    SharedHeap heap = SharedHeap.holding(own);
    long pid = ProcessHandle.current().pid();
    long[] all =
        context.allgather(
            "window",
            own.byteSize() == 0 ? 0 : pid,
            heap == null ? -1 : heap.descriptor(),
            heap == null ? 0 : heap.offsetOf(own));
    long[] addresses = new long[context.size()];
    for (int rank = 0; rank < addresses.length; rank++) {
      long owner = all[3 * rank];
      int descriptor = (int) all[3 * rank + 1];
      if (owner != 0 && descriptor < 0 && addresses.length > 1) {
        throw new MpiException(
            "window: rank " + rank + " has no shared memory for it; WEFT_VERBOSE=1 may say why");
      }
      if (rank == context.rank()) {
        addresses[rank] = own.address();
      } else if (owner != 0) {
        addresses[rank] =
            bases.computeIfAbsent(owner, _ -> map(owner, descriptor)) + all[3 * rank + 2];
      }
    }
    return addresses;
  }

  private static long map(long pid, int descriptor) {
    try (MemoryFile file = MemoryFile.open(MemoryFile.path(pid, descriptor))) {
      return file.map();
    }
  }
}
