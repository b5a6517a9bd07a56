package dev.weft.mpi.record;

import dev.weft.mpi.engine.FileAccess;
import dev.weft.mpi.engine.TypeMap;
import dev.weft.mpi.record.CallRecorder.Scope;
import java.lang.foreign.MemorySegment;

/** A file whose calls are recorded. */
record RecordedFile(FileAccess file, CallRecorder recorder) implements FileAccess {
  @Override
  public void setView(long displacement, TypeMap fileType) {
    recorder.run("setView", 0, Scope.COLLECTIVE, () -> file.setView(displacement, fileType));
  }

  /**
   * Time on a disk must not look like a wait for other ranks, so no access counts as collective.
   */
  @Override
  public long transfer(
      String call,
      boolean writes,
      Coordination coordination,
      long position,
      MemorySegment memory,
      long bytes) {
    return recorder.record(
        call,
        writes ? bytes : 0,
        Scope.OWN,
        () -> file.transfer(call, writes, coordination, position, memory, bytes));
  }

  @Override
  public long sharedPosition() {
    return file.sharedPosition();
  }

  @Override
  public long size() {
    return file.size();
  }

  @Override
  public void control(Control kind, long value) {
    recorder.run(
        CallRecorder.methodName(kind),
        0,
        kind == Control.CLOSE ? Scope.LAST : Scope.COLLECTIVE,
        () -> file.control(kind, value));
  }
}
