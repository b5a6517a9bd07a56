package dev.weft.mpi.libmpi;

import dev.weft.mpi.engine.MappedWindow;
import java.lang.foreign.MemorySegment;

/** The program's memory as the window of one rank, which Open MPI 4 refuses to make. */
final class SingleRankWindow extends MappedWindow {
  private final MemorySegment memory;

  /** Whether the rank has posted to itself, and not yet completed its accesses. */
  private boolean exposed;

  SingleRankWindow(MemorySegment memory) {
    this.memory = memory;
  }

  @Override
  public MemorySegment memoryOf(int rank) {
    return memory;
  }

  @Override
  protected long reach(int target, long place) {
    return memory.address() + place;
  }

  @Override
  public boolean synchronize(Synchronization kind, int target, int[] group) {
    exposed =
        kind == Synchronization.POST
            ? group.length > 0
            : exposed && kind != Synchronization.COMPLETE;
    return kind != Synchronization.TEST || !exposed;
  }
}
