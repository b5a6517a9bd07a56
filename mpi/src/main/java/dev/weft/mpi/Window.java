package dev.weft.mpi;

import static dev.weft.mpi.Arguments.refuse;

import dev.weft.mpi.engine.TypeMap;
import dev.weft.mpi.engine.WindowAccess.Flavor;
import dev.weft.mpi.engine.WindowAccess.Synchronization;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Memory that the ranks of a communicator open to each other, for one-sided communication.
 *
 * {@snippet :
 * try (Window counts = Window.allocate(world, Datatype.LONG, 100)) {
 *   counts.fence();
 *   counts.accumulate(MpiBuffer.of(new long[] {1}), target, bin, Op.SUM);
 *   counts.fence();
 * }
 * }
 *
 * <p><b>Epochs.</b> An access needs an epoch: between two {@link #fence}s, between {@link #start}
 * and {@link #complete}, or under a {@link #lock}. It is complete when that ends, or after a {@link
 * #flush}; until then, leave its buffers alone.
 *
 * <p><b>Places.</b> A displacement counts items of the target's own datatype. There the data lies
 * without gaps, unless the call gives a count and a datatype for the target.
 *
 * <p><b>Errors.</b> An access beyond the target's part, or outside an epoch, throws {@link
 * MpiException} and does nothing.
 */
public final class Window extends WindowAccesses implements AutoCloseable {
  private final Group group;
  private final MpiBuffer buffer;
  private final @Nullable PublicCopy publicCopy;
  private final boolean isShared;

  /** Of the program's views of memory that the engine owns. */
  private final Arena views = Arena.ofShared();

  /** What must outlive the window. */
  private final @Nullable MpiBuffer exposed;

  /** Inside the collective call that makes it. */
  private Window(
      Member member,
      WindowParts parts,
      Flavor flavor,
      Map<String, String> info,
      @Nullable MpiBuffer given,
      @Nullable MpiBuffer exposed,
      @Nullable PublicCopy publicCopy) {
    super(
        member,
        parts,
        member.context.createWindow(
            flavor,
            exposed == null ? MemorySegment.NULL : exposed.memory,
            parts.sizes,
            Map.copyOf(info)));
    this.exposed = exposed;
    this.publicCopy = publicCopy;
    group = new Group(member.context.members(), member.context.members()[rank]);
    isShared = flavor == Flavor.ALLOCATE_SHARED;
    buffer = given != null ? given : view(rank);
    if (exposed != null) {
      Objects.requireNonNull(exposed.allocation).pin();
    }
    handle.job.openWindows.add(this);
  }

  /**
   * Opens a buffer of each rank, which may be empty, and must have no gaps. Collective.
   *
   * <p>Others reach a buffer from {@link MpiBuffer#allocate} where it is. Of any other they reach a
   * copy, as in the standard's separate memory model: see {@link #isUnified}.
   */
  public static Window create(Communicator comm, MpiBuffer buffer) {
    return create(comm, buffer, Map.of());
  }

  /** As {@link #create(Communicator, MpiBuffer)}, with hints for the site's MPI. */
  public static Window create(Communicator comm, MpiBuffer buffer, Map<String, String> info) {
    String call = "Window.create";
    TypeMap map = Arguments.writableByAny(call, "buffer", buffer, comm.member.job).datatype().map;
    if (!map.isDense()) {
      throw refuse(call, "the buffer's datatype=%s has gaps", buffer.datatype());
    }
    boolean copied = buffer.allocation == null || !buffer.addressable;
    WindowParts parts = new WindowParts(call, comm, buffer.datatype(), buffer.count(), copied);
    MpiBuffer exposed = copied ? MpiBuffer.allocate(Datatype.BYTE, buffer.byteSize()) : buffer;
    PublicCopy copy = copied ? new PublicCopy(buffer, exposed.memory) : null;
    return comm.member.collectively(
        call, () -> new Window(comm.member, parts, Flavor.CREATE, info, buffer, exposed, copy));
  }

  /** Makes a window of new memory, filled with zeros, which is the fastest kind. Collective. */
  public static Window allocate(Communicator comm, Datatype datatype, long count) {
    return allocate(comm, datatype, count, Map.of());
  }

  /** As {@link #allocate(Communicator, Datatype, long)}, with hints for the site's MPI. */
  public static Window allocate(
      Communicator comm, Datatype datatype, long count, Map<String, String> info) {
    return allocate("Window.allocate", Flavor.ALLOCATE, comm, datatype, count, info);
  }

  /**
   * As {@link #allocate(Communicator, Datatype, long)}, and each rank can also read and write the
   * others' parts: see {@link #sharedQuery}. The ranks must be on one host, as those of {@link
   * Communicator#splitByHost} are.
   */
  public static Window allocateShared(Communicator comm, Datatype datatype, long count) {
    String call = "Window.allocateShared";
    try (Communicator host = comm.splitByHost()) {
      if (host.size() < comm.size()) {
        throw refuse(call, "the ranks are on several hosts; use splitByHost first");
      }
    }
    return allocate(call, Flavor.ALLOCATE_SHARED, comm, datatype, count, Map.of());
  }

  private static Window allocate(
      String call,
      Flavor flavor,
      Communicator comm,
      Datatype datatype,
      long count,
      Map<String, String> info) {
    WindowParts parts = new WindowParts(call, comm, datatype, count, false);
    return comm.member.collectively(
        call, () -> new Window(comm.member, parts, flavor, info, null, null, null));
  }

  /** This rank's part. Memory that the window has allocated lasts until it is closed. */
  public MpiBuffer buffer() {
    return buffer;
  }

  /** Any rank's part of a shared window, as items of this rank's datatype. */
  public MpiBuffer sharedQuery(int rank) {
    try (Operation op = handle.begin("sharedQuery", true)) {
      Arguments.rank(op.call, "rank", rank, group.size());
      if (!isShared) {
        throw refuse(op.call, "the window is not from allocateShared");
      }
      return view(rank);
    }
  }

  private MpiBuffer view(int rank) {
    return MpiBuffer.over(
        access.memoryOf(rank).reinterpret(views, null),
        parts.datatype,
        parts.sizes[rank] / parts.datatype.extent());
  }

  /** The processes that share it. */
  public Group group() {
    return group;
  }

  /**
   * Whether others reach this rank's {@link #buffer} itself. If not, they reach a copy, and the two
   * learn of each other's changes only when this rank calls {@link #fence}, {@link #post}, {@link
   * #await}, {@link #sync} or {@link #close}, or locks or unlocks its own part. Each of those then
   * reads all of the buffer.
   */
  public boolean isUnified() {
    return publicCopy == null;
  }

  /** Completes all accesses since the last fence, and allows new ones. Collective. */
  public void fence() {
    try (Operation _ = handle.beginCollective("fence", true)) {
      epochs.fence();
      reconcile();
      synchronize(Synchronization.FENCE, ALL);
      // Others may go on before this rank has read its copy, so all wait for that.
      if (parts.anyCopied) {
        reconcile();
        synchronize(Synchronization.FENCE, ALL);
      }
    }
  }

  /** Begins an epoch on one rank's part, which no other rank can then lock. */
  public void lock(int target) {
    lock("lock", Synchronization.LOCK, target);
  }

  /** Begins an epoch on one rank's part, which others may share. */
  public void lockShared(int target) {
    lock("lockShared", Synchronization.LOCK_SHARED, target);
  }

  private void lock(String call, Synchronization kind, int target) {
    try (Operation _ = handle.begin(call, true)) {
      if (isTarget(call, target)) {
        epochs.lock(call, target);
        access.synchronize(kind, target, NOBODY);
        if (target == rank) {
          reconcile();
        }
      }
    }
  }

  /** Completes the accesses to {@code target}, and ends the epoch. */
  public void unlock(int target) {
    try (Operation op = handle.begin("unlock", true)) {
      if (isTarget(op.call, target)) {
        epochs.requireLock(target);
        if (target == rank && publicCopy != null) {
          synchronize(Synchronization.FLUSH, target);
          reconcile();
        }
        synchronize(Synchronization.UNLOCK, target);
        epochs.unlock(target);
      }
    }
  }

  /** Begins an epoch on the parts of all ranks, with shared locks. Only this rank takes part. */
  public void lockAll() {
    try (Operation _ = handle.begin("lockAll", true)) {
      epochs.lockAll();
      access.synchronize(Synchronization.LOCK_ALL, ALL, NOBODY);
      reconcile();
    }
  }

  /** Completes all accesses, and ends the epoch of {@link #lockAll}. */
  public void unlockAll() {
    try (Operation _ = handle.begin("unlockAll", true)) {
      epochs.unlockAll();
      if (publicCopy != null) {
        synchronize(Synchronization.FLUSH, rank);
        reconcile();
      }
      synchronize(Synchronization.UNLOCK_ALL, ALL);
    }
  }

  /** Under a lock: completes the accesses to all ranks. */
  public void flushAll() {
    try (Operation op = handle.begin("flushAll", true)) {
      epochs.requirePassive(op.call, ALL);
      synchronize(Synchronization.FLUSH_ALL, ALL);
    }
  }

  /** Orders this rank's own reads and writes of the window's memory with those of other ranks. */
  public void sync() {
    try (Operation _ = handle.begin("sync", true)) {
      VarHandle.fullFence();
      if (epochs.isPassive()) {
        access.synchronize(Synchronization.SYNC, ALL, NOBODY);
      }
      reconcile();
    }
  }

  /** Opens this rank's part to {@code origins}, each of which calls {@link #start}. */
  public void post(Group origins) {
    try (Operation op = handle.begin("post", true)) {
      int[] ranks = origins.ranksIn(op.call, group);
      epochs.post();
      reconcile();
      access.synchronize(Synchronization.POST, ALL, ranks);
    }
  }

  /** Begins an epoch on the parts of {@code targets}, each of which calls {@link #post}. */
  public void start(Group targets) {
    try (Operation op = handle.begin("start", true)) {
      int[] ranks = targets.ranksIn(op.call, group);
      epochs.start(ranks);
      access.synchronize(Synchronization.START, ALL, ranks);
    }
  }

  /** Completes the accesses since {@link #start}, and ends the epoch. */
  public void complete() {
    try (Operation _ = handle.begin("complete", true)) {
      epochs.complete();
      synchronize(Synchronization.COMPLETE, ALL);
    }
  }

  /** Waits until all origins of the last {@link #post} have called {@link #complete}. */
  public void await() {
    endExposure("await", Synchronization.WAIT);
  }

  /** As {@link #await} if that needs no waiting, and says whether it was so. */
  public boolean test() {
    return endExposure("test", Synchronization.TEST);
  }

  private boolean endExposure(String call, Synchronization kind) {
    try (Operation _ = handle.begin(call, true)) {
      epochs.requirePost(call);
      boolean ended = access.synchronize(kind, ALL, NOBODY);
      if (ended) {
        epochs.endExposure();
        reconcile();
      }
      return ended;
    }
  }

  /**
   * Frees the window. Collective: it waits for all ranks, even while an exception leaves a {@code
   * try}. Closing it again does nothing, and one that is left open ends with the job.
   *
   * @throws MpiException if this rank has an epoch open
   */
  @Override
  public void close() {
    if (handle.isOpen()) {
      try (Operation _ = handle.beginCollective("close", true)) {
        epochs.requireNone("close");
        handle.close();
      }
    }
  }

  @Override
  void free() {
    handle.job.openWindows.remove(this);
    views.close();
    access.synchronize(Synchronization.FREE, ALL, NOBODY);
    reconcile();
    if (exposed != null) {
      Objects.requireNonNull(exposed.allocation).unpin();
    }
  }

  /** Before the engine frees a window that was left open, which it cannot do under a lock. */
  void endWithJob() {
    for (int target : epochs.locks()) {
      access.synchronize(
          target == ALL ? Synchronization.UNLOCK_ALL : Synchronization.UNLOCK, target, NOBODY);
    }
    views.close();
  }

  private void reconcile() {
    if (publicCopy != null) {
      publicCopy.reconcile();
    }
  }

  @Override
  public String toString() {
    return "Window[" + buffer + " on rank " + rank + " of " + group.size() + "]";
  }
}
