package dev.weft.mpi.memory;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Cleaner;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The memory of an allocated buffer. It is freed when it has been closed and no operation uses it,
 * or when the last segment of it has become unreachable.
 */
public final class BufferMemory {
  private static final Cleaner CLEANER = Cleaner.create();

  private static final long FIRST_COLLECTION = 256 << 20;
  private static final AtomicLong LIVE_BYTES = new AtomicLong();
  private static long nextCollection = FIRST_COLLECTION;

  /** So that an NIO view of the memory is known for what it is. Values must not refer to keys. */
  private static final Map<MemorySegment.Scope, BufferMemory> BY_SCOPE =
      Collections.synchronizedMap(new WeakHashMap<>());

  private final MemorySegment unchecked;
  private final Cleaner.Cleanable free;

  // Only the thread inside MPI touches these, or any thread while no job runs.
  private int pins;
  private boolean freeWhenUnpinned;

  private boolean open = true;

  private BufferMemory(MemorySegment unchecked, Runnable release, Arena arena) {
    this.unchecked = unchecked;
    long bytes = unchecked.byteSize();
    LIVE_BYTES.addAndGet(bytes);
    // Every segment that the program holds refers to the scope, but none to this object.
    free =
        CLEANER.register(
            arena.scope(),
            () -> {
              release.run();
              LIVE_BYTES.addAndGet(-bytes);
            });
  }

  /** The memory lives as long as the scope of {@code arena}, a shared one, is reachable. */
  public static BufferMemory of(long bytes, Arena arena) {
    collectIfDue(bytes);
    Block block = SharedHeap.allocate(bytes);
    BufferMemory allocation =
        new BufferMemory(block.memory().asSlice(0, bytes), block::free, arena);
    BY_SCOPE.put(arena.scope(), allocation);
    return allocation;
  }

  /** As {@link #of(long, Arena)}, for memory of which the program gets no segment. */
  public static BufferMemory of(MemorySegment memory, Runnable release, Arena arena) {
    collectIfDue(memory.byteSize());
    return new BufferMemory(memory, release, arena);
  }

  /** The allocation that {@code segment} is a view of, if it is one. */
  public static @Nullable BufferMemory behind(MemorySegment segment) {
    BufferMemory found = segment.isNative() ? BY_SCOPE.get(segment.scope()) : null;
    long offset = found == null ? -1 : segment.address() - found.unchecked.address();
    return found != null && offset >= 0 && offset + segment.byteSize() <= found.unchecked.byteSize()
        ? found
        : null;
  }

  /**
   * The collector does not feel this memory, so a program that drops large buffers and makes little
   * other garbage would fill the machine. Collect whenever the total has doubled.
   */
  private static synchronized void collectIfDue(long bytes) {
    long live = LIVE_BYTES.get();
    nextCollection = Math.min(nextCollection, Math.max(FIRST_COLLECTION, 2 * (live + bytes)));
    if (live + bytes > nextCollection) {
      System.gc();
      nextCollection = 2 * (live + bytes);
    }
  }

  /** The program's view, which throws once the memory is closed. */
  public MemorySegment checked(Arena arena) {
    return unchecked.reinterpret(arena, null);
  }

  /** The engines' view, which is valid while this object is reachable and open or pinned. */
  public MemorySegment unchecked() {
    return unchecked;
  }

  public boolean isOpen() {
    return open;
  }

  public void pin() {
    pins++;
  }

  public void unpin() {
    if (--pins == 0 && freeWhenUnpinned) {
      free.clean();
    }
  }

  /** If a blocking call might be using the memory, {@code mayFree} is false. */
  public synchronized void close(Arena arena, boolean mayFree) {
    if (!open) {
      return;
    }
    arena.close();
    open = false;
    if (mayFree) {
      freeWhenUnpinned = true;
      if (pins == 0) {
        free.clean();
      }
    }
  }
}
