package dev.weft.mpi.builtin;

import static dev.weft.mpi.os.Libc.MEMORY;

import dev.weft.mpi.builtin.message.Pending;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.MappedWindow;
import dev.weft.mpi.engine.ThreadLock;
import dev.weft.mpi.engine.Transfer;
import dev.weft.mpi.memory.Block;
import dev.weft.mpi.memory.SharedHeap;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * A window whose parts every rank has mapped. An origin reads and writes the target's memory
 * itself, so the target need not be in a call of MPI.
 */
final class BuiltinWindow extends MappedWindow {
  private static final int POSTED = 1;
  private static final int COMPLETED = 2;
  private static final int TURNS_BEFORE_NAPS = 2000;
  private static final long NAP_NANOS = 50_000;

  /** Testing it drives the rank's messages. */
  private static final Pending NEVER =
      new Pending() {
        @Override
        public boolean isDone() {
          return false;
        }

        @Override
        public int awaitedPeer() {
          return -1;
        }
      };

  private final BuiltinContext context;
  private final long[] sizes;
  private final long[] addresses;
  private final WindowLocks locks;
  private final List<Block> blocks = new ArrayList<>();

  /** The receives that show that a target has posted, until it is accessed. */
  private final Map<Integer, Transfer> posts = new HashMap<>();

  private final List<Transfer> completions = new ArrayList<>();
  private int[] targets = {};

  BuiltinWindow(
      BuiltinContext context, PeerMemory peers, Flavor flavor, MemorySegment memory, long[] sizes) {
    this.context = context;
    this.sizes = sizes;
    int rank = context.rank();
    locks = new WindowLocks(peers.share(context, allocate(WindowLocks.BYTES)));
    addresses =
        peers.share(
            context,
            switch (flavor) {
              case CREATE -> memory;
              case ALLOCATE -> allocate(sizes[rank]);
              case ALLOCATE_SHARED -> allocate(rank == 0 ? Arrays.stream(sizes).sum() : 0);
            });
    for (int i = 1; flavor == Flavor.ALLOCATE_SHARED && i < sizes.length; i++) {
      addresses[i] = addresses[i - 1] + sizes[i - 1];
    }
  }

  private MemorySegment allocate(long bytes) {
    blocks.add(SharedHeap.allocate(bytes));
    return blocks.getLast().memory();
  }

  @Override
  public MemorySegment memoryOf(int rank) {
    return MEMORY.asSlice(addresses[rank], sizes[rank]);
  }

  @Override
  protected void beginAtomic(int target) {
    locks.beginAtomic(target);
  }

  @Override
  protected void endAtomic(int target) {
    locks.endAtomic(target);
  }

  @Override
  protected long reach(int target, long place) {
    Transfer post = posts.isEmpty() ? null : posts.get(target);
    if (post != null) {
      post.await();
      posts.remove(target);
    }
    return addresses[target] + place;
  }

  @Override
  public boolean synchronize(Synchronization kind, int target, int[] group) {
    VarHandle.fullFence();
    switch (kind) {
      case FENCE -> context.barrier();
      case LOCK, LOCK_SHARED -> lock(target, kind == Synchronization.LOCK);
      case UNLOCK -> locks.unlock(target);
      case LOCK_ALL -> IntStream.range(0, sizes.length).forEach(rank -> lock(rank, false));
      case UNLOCK_ALL -> IntStream.range(0, sizes.length).forEach(locks::unlock);
      // A program may poll a window while another rank waits for one of its messages.
      case FLUSH, FLUSH_ALL, SYNC -> context.progress.test(NEVER);
      case POST -> {
        for (int origin : group) {
          completions.add(expect(origin, COMPLETED));
          tell(origin, POSTED);
        }
      }
      case START -> {
        targets = group;
        Arrays.stream(group).forEach(rank -> posts.put(rank, expect(rank, POSTED)));
      }
      case COMPLETE -> {
        for (int rank : targets) {
          reach(rank, 0);
          tell(rank, COMPLETED);
        }
      }
      case WAIT -> {
        completions.forEach(Transfer::finish);
        completions.clear();
      }
      case TEST -> completions.removeIf(Transfer::test);
      case FREE -> {
        context.barrier();
        blocks.forEach(Block::free);
      }
    }
    return kind != Synchronization.TEST || completions.isEmpty();
  }

  private Transfer expect(int source, int tag) {
    return context.irecv(MemorySegment.NULL, 0, Element.BYTE, source, tag);
  }

  private void tell(int destination, int tag) {
    context.send(MemorySegment.NULL, 0, Element.BYTE, destination, tag, false);
  }

  /** An unlock wakes nobody, so this polls. */
  private void lock(int target, boolean exclusive) {
    BooleanSupplier attempt =
        () -> context.progress.test(NEVER) || locks.tryLock(target, exclusive);
    if (ThreadLock.isConcurrent()) {
      ThreadLock.await(attempt);
      return;
    }
    for (long turn = 0; !attempt.getAsBoolean(); turn++) {
      if (turn > TURNS_BEFORE_NAPS) {
        LockSupport.parkNanos(NAP_NANOS);
      }
    }
  }
}
