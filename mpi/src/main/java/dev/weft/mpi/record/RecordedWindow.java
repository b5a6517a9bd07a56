package dev.weft.mpi.record;

import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Operator;
import dev.weft.mpi.engine.WindowAccess;
import dev.weft.mpi.record.CallRecorder.Scope;
import java.lang.foreign.MemorySegment;

/** A window whose calls are recorded. */
record RecordedWindow(WindowAccess window, CallRecorder recorder) implements WindowAccess {
  @Override
  public boolean isImmediate() {
    return window.isImmediate();
  }

  @Override
  public MemorySegment memoryOf(int rank) {
    return window.memoryOf(rank);
  }

  @Override
  public void put(MemorySegment data, long offset, long bytes, int target, long place) {
    recorder.run("put", bytes, Scope.OWN, () -> window.put(data, offset, bytes, target, place));
  }

  @Override
  public void get(MemorySegment into, long offset, long bytes, int target, long place) {
    recorder.run("get", 0, Scope.OWN, () -> window.get(into, offset, bytes, target, place));
  }

  @Override
  public void accumulate(
      MemorySegment data,
      MemorySegment previous,
      long offset,
      long count,
      Element type,
      Operator.Predefined op,
      int target,
      long place) {
    recorder.run(
        previous.byteSize() > 0 ? "getAccumulate" : "accumulate",
        type.bytes(count),
        Scope.OWN,
        () -> window.accumulate(data, previous, offset, count, type, op, target, place));
  }

  @Override
  public void compareAndSwap(
      MemorySegment data,
      MemorySegment expected,
      MemorySegment previous,
      Element type,
      int target,
      long place) {
    recorder.run(
        "compareAndSwap",
        type.bytes(1),
        Scope.OWN,
        () -> window.compareAndSwap(data, expected, previous, type, target, place));
  }

  @Override
  public boolean synchronize(Synchronization kind, int target, int[] group) {
    String method =
        CallRecorder.methodName(kind == Synchronization.LOCK_SHARED ? Synchronization.LOCK : kind);
    Scope scope =
        switch (kind) {
          case FENCE -> Scope.COLLECTIVE;
          case FREE -> Scope.LAST;
          default -> Scope.OWN;
        };
    String call = "win" + Character.toUpperCase(method.charAt(0)) + method.substring(1);
    return recorder.record(call, 0, scope, () -> window.synchronize(kind, target, group) ? 1 : 0)
        != 0;
  }
}
