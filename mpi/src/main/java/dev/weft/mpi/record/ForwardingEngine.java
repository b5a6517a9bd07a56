package dev.weft.mpi.record;

import dev.weft.mpi.engine.Engine;
import dev.weft.mpi.engine.GpuAwareness;
import dev.weft.mpi.engine.GpuSupport;

/** An engine that records the calls of another, and can do just what that one can. */
abstract class ForwardingEngine implements Engine {
  final Engine engine;

  ForwardingEngine(Engine engine) {
    this.engine = engine;
  }

  @Override
  public String version() {
    return engine.version();
  }

  @Override
  public int tagLimit() {
    return engine.tagLimit();
  }

  @Override
  public boolean reachesHeap() {
    return engine.reachesHeap();
  }

  @Override
  public GpuSupport gpuSupport(GpuAwareness awareness) {
    return engine.gpuSupport(awareness);
  }

  @Override
  public boolean checksCounts() {
    return engine.checksCounts();
  }

  @Override
  public boolean mayAbandon() {
    return engine.mayAbandon();
  }

  @Override
  public void exitEarly() {
    engine.exitEarly();
  }
}
