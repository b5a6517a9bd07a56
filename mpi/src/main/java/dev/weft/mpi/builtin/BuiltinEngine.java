package dev.weft.mpi.builtin;

import dev.weft.mpi.builtin.collective.Algorithms;
import dev.weft.mpi.builtin.collective.Schedule;
import dev.weft.mpi.builtin.message.Pending;
import dev.weft.mpi.builtin.shm.JobMemory.State;
import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Engine;
import dev.weft.mpi.engine.FileAccess;
import dev.weft.mpi.engine.Transfer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** One rank of the built-in engine. */
final class BuiltinEngine implements Engine {
  /** Those below are the world, the last barrier and self. */
  private static final int FIRST_FREE_ID = 3;

  private static final int MOST_IDS = 1 << 30;

  final int size;
  final Schedule.Tools tools;
  final Algorithms algorithms;

  final PeerMemory peerMemory = new PeerMemory();

  /** Those that are still open at the end are closed then. */
  final List<BuiltinFile> files = new ArrayList<>();

  private final int rank;

  /** How many communicators this rank has numbered. */
  private int numbered;

  private final Consumer<State> tellLauncher;
  private final BuiltinContext world;
  private final BuiltinContext self;

  /** For the last barrier, which must not match an operation that only some ranks called. */
  private final BuiltinContext ending;

  BuiltinEngine(
      int rank,
      int size,
      Schedule.Tools tools,
      Algorithms algorithms,
      Consumer<State> tellLauncher) {
    this.rank = rank;
    this.size = size;
    this.tools = tools;
    this.algorithms = algorithms;
    this.tellLauncher = tellLauncher;
    int[] everyone = IntStream.range(0, size).toArray();
    world = new BuiltinContext(this, everyone, rank, 0);
    ending = new BuiltinContext(this, everyone, rank, 2);
    self = new BuiltinContext(this, new int[] {rank}, 0, 4);
  }

  /** A context that no other rank or thread will choose, or -1 if none is left. */
  int newContext() {
    long id = FIRST_FREE_ID + (long) numbered++ * size + rank;
    return id < MOST_IDS ? (int) (2 * id) : -1;
  }

  @Override
  public Context self() {
    return self;
  }

  @Override
  public Context world() {
    return world;
  }

  @Override
  public String version() {
    return BuiltinComponent.version();
  }

  @Override
  public int tagLimit() {
    return Integer.MAX_VALUE;
  }

  @Override
  public boolean reachesHeap() {
    return true;
  }

  @Override
  public boolean checksCounts() {
    return true;
  }

  @Override
  public int awaitAny(List<Transfer> transfers) {
    Pending any =
        new Pending() {
          @Override
          public boolean isDone() {
            return firstDone(transfers) >= 0;
          }

          @Override
          public int awaitedPeer() {
            return -1;
          }
        };
    BuiltinTransfer.await(tools.progress(), any);
    return firstDone(transfers);
  }

  private static int firstDone(List<Transfer> transfers) {
    for (int i = 0; i < transfers.size(); i++) {
      if (BuiltinTransfer.isDone(transfers.get(i))) {
        return i;
      }
    }
    return -1;
  }

  /** Until all ranks are here, one of them may still need a message that this one holds. */
  @Override
  public void finish() {
    files.removeIf(BuiltinFile::isClosed);
    files.forEach(file -> file.control(FileAccess.Control.CLOSE, 0));
    ending.barrier();
    tellLauncher.accept(State.FINISHED);
  }

  @Override
  public void abort(int status) {
    tellLauncher.accept(State.ABORTED);
    Runtime.getRuntime().halt(status);
  }
}
