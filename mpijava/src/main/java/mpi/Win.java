package mpi;

import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Window;
import java.lang.reflect.Array;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Memory that ranks open to each other. The assertions of the synchronizing calls are hints, which
 * weft does not need.
 */
@SuppressWarnings("DoNotCallSuggester") // programs must compile, even with a call that is left out
public final class Win extends Handled implements Freeable {
  public static final int WIN_NULL = 0;
  public static final int FLAVOR_PRIVATE = 0;
  public static final int FLAVOR_SHARED = 1;

  private final Window window;
  private final Buffer base;

  /** Each rank's unit of displacements, in bytes. */
  private final int[] units;

  /** For each target, how many epochs have completed this rank's accesses. */
  private final int[] endedEpochs;

  private final int ownUnit;
  private final Attributes attributes = new Attributes();
  private Info info = new Info();
  private String name = "";

  /**
   * {@code size} and {@code dispUnit} count the buffer's elements. The window ends with the buffer
   * at the latest.
   */
  public Win(Buffer base, int size, int dispUnit, Info info, Comm comm) {
    this(
        base,
        dispUnit,
        info,
        comm,
        () ->
            Window.create(
                comm.live(),
                Views.bytes(base)
                    .slice(0, (long) Math.min(size, base.capacity()) * elementSize(base)),
                Info.hints(info)));
  }

  /**
   * As in Open MPI, {@code base} gives only the type of the elements, and does not come to show the
   * new memory.
   */
  public Win(int size, int dispUnit, Info info, Comm comm, Buffer base, int flavor) {
    this(
        base,
        dispUnit,
        info,
        comm,
        () ->
            switch (flavor) {
              case FLAVOR_PRIVATE ->
                  Window.allocate(
                      comm.live(),
                      dev.weft.mpi.Datatype.BYTE,
                      (long) size * elementSize(base),
                      Info.hints(info));
              case FLAVOR_SHARED ->
                  Window.allocateShared(
                      comm.live(), dev.weft.mpi.Datatype.BYTE, (long) size * elementSize(base));
              default ->
                  throw new MPIException(
                      MPI.ERR_ARG,
                      "Win: flavor=" + flavor + " is neither FLAVOR_PRIVATE nor FLAVOR_SHARED");
            });
  }

  public Win(Info info, Comm comm) {
    throw MPIException.leftOut("Win(Info, Comm), a dynamic window,");
  }

  private Win(Buffer base, int dispUnit, Info info, Comm comm, Supplier<Window> make) {
    if (dispUnit <= 0) {
      throw new MPIException(MPI.ERR_DISP, "Win: dispUnit=" + dispUnit + " is not positive");
    }
    this.base = base;
    this.info = new Info(Info.hints(info));
    window = comm.ask(make);
    ownUnit = dispUnit * elementSize(base);
    units = new int[comm.getSize()];
    endedEpochs = new int[units.length];
    comm.allGather(new int[] {ownUnit}, 1, MPI.INT, units, 1, MPI.INT);
  }

  private static int elementSize(Buffer buffer) {
    return switch (buffer) {
      case ByteBuffer _ -> 1;
      case CharBuffer _, ShortBuffer _ -> 2;
      case IntBuffer _, FloatBuffer _ -> 4;
      default -> 8;
    };
  }

  /** The library judges a target that is no rank. */
  private long place(int target, int displacement) {
    return target < 0 || target >= units.length ? 0 : (long) displacement * units[target];
  }

  public void attach(Buffer base, int size) {
    throw MPIException.leftOut("Win.attach");
  }

  public void detach(Buffer base) {
    throw MPIException.leftOut("Win.detach");
  }

  public Group getGroup() {
    return new Group(window.group());
  }

  public void put(
      Buffer origin,
      int orgCount,
      Datatype orgType,
      int targetRank,
      int targetDisp,
      int targetCount,
      Datatype targetType) {
    run(
        () ->
            window.put(
                Views.of(origin, orgCount, orgType),
                targetRank,
                place(targetRank, targetDisp),
                targetCount,
                targetType.layout()));
  }

  public void get(
      Buffer origin,
      int orgCount,
      Datatype orgType,
      int targetRank,
      int targetDisp,
      int targetCount,
      Datatype targetType) {
    run(
        () ->
            window.get(
                Views.of(origin, orgCount, orgType),
                targetRank,
                place(targetRank, targetDisp),
                targetCount,
                targetType.layout()));
  }

  public void accumulate(
      Buffer origin,
      int orgCount,
      Datatype orgType,
      int targetRank,
      int targetDisp,
      int targetCount,
      Datatype targetType,
      Op op) {
    run(
        () ->
            window.accumulate(
                Views.of(origin, orgCount, orgType),
                targetRank,
                place(targetRank, targetDisp),
                targetCount,
                targetType.layout(),
                op.on(orgType)));
  }

  public void getAccumulate(
      Buffer origin,
      int orgCount,
      Datatype orgType,
      Buffer result,
      int resultCount,
      Datatype resultType,
      int targetRank,
      int targetDisp,
      int targetCount,
      Datatype targetType,
      Op op) {
    run(
        () ->
            window.getAccumulate(
                op.equals(MPI.NO_OP) ? null : Views.of(origin, orgCount, orgType),
                Views.of(result, resultCount, resultType),
                targetRank,
                place(targetRank, targetDisp),
                targetCount,
                targetType.layout(),
                op.on(resultType)));
  }

  public Request rPut(
      Buffer origin,
      int orgCount,
      Datatype orgType,
      int targetRank,
      int targetDisp,
      int targetCount,
      Datatype targetType) {
    MpiBuffer data = copyOf(origin, orgCount, orgType);
    run(
        () ->
            window.put(
                data, targetRank, place(targetRank, targetDisp), targetCount, targetType.layout()));
    return Request.completed();
  }

  public Request rGet(
      Buffer origin,
      int orgCount,
      Datatype orgType,
      int targetRank,
      int targetDisp,
      int targetCount,
      Datatype targetType) {
    get(origin, orgCount, orgType, targetRank, targetDisp, targetCount, targetType);
    return request(targetRank);
  }

  public Request rAccumulate(
      Buffer origin,
      int orgCount,
      Datatype orgType,
      int targetRank,
      int targetDisp,
      int targetCount,
      Datatype targetType,
      Op op) {
    MpiBuffer data = copyOf(origin, orgCount, orgType);
    run(
        () ->
            window.accumulate(
                data,
                targetRank,
                place(targetRank, targetDisp),
                targetCount,
                targetType.layout(),
                op.on(orgType)));
    return Request.completed();
  }

  public Request rGetAccumulate(
      Buffer origin,
      int orgCount,
      Datatype orgType,
      Buffer result,
      int resultCount,
      Datatype resultType,
      int targetRank,
      int targetDisp,
      int targetCount,
      Datatype targetType,
      Op op) {
    getAccumulate(
        origin,
        orgCount,
        orgType,
        result,
        resultCount,
        resultType,
        targetRank,
        targetDisp,
        targetCount,
        targetType,
        op);
    return request(targetRank);
  }

  /** With a copy the origin is free at once, so the request can be awaited in any kind of epoch. */
  private MpiBuffer copyOf(Buffer origin, int count, Datatype type) {
    MpiBuffer copy = Views.whole(Array.newInstance(type.base.component, count * type.Size()));
    run(() -> Views.of(origin, count, type).pack(copy.as(dev.weft.mpi.Datatype.BYTE), 0));
    return copy;
  }

  /** Waiting for it needs a lock, or else that the epoch has ended. */
  private Request request(int target) {
    int begun = endedEpochs(target);
    return Request.endedBy(
        () -> {
          if (target != MPI.PROC_NULL && begun == endedEpochs(target)) {
            flush(target);
          }
        });
  }

  private int endedEpochs(int target) {
    return target == MPI.PROC_NULL ? 0 : endedEpochs[target];
  }

  private void endEpochs(Runnable call) {
    run(call);
    Arrays.setAll(endedEpochs, rank -> endedEpochs[rank] + 1);
  }

  public void compareAndSwap(
      Buffer origin, Buffer compare, Buffer result, Datatype type, int targetRank, int targetDisp) {
    run(
        () ->
            window.compareAndSwap(
                Views.of(origin, 1, type),
                Views.of(compare, 1, type),
                Views.of(result, 1, type),
                targetRank,
                place(targetRank, targetDisp)));
  }

  public void fetchAndOp(
      Buffer origin, Buffer result, Datatype type, int targetRank, int targetDisp, Op op) {
    getAccumulate(origin, 1, type, result, 1, type, targetRank, targetDisp, 1, type, op);
  }

  public void fence(int assertion) {
    endEpochs(window::fence);
  }

  public void start(Group group, int assertion) {
    run(() -> window.start(group.live()));
  }

  public void complete() {
    endEpochs(window::complete);
  }

  public void post(Group group, int assertion) {
    run(() -> window.post(group.live()));
  }

  public void waitFor() {
    run(window::await);
  }

  public boolean test() {
    return ask(window::test);
  }

  public void lock(int lockType, int rank, int assertion) {
    if ("true".equals(info.get("no_locks"))) {
      throw new MPIException(MPI.ERR_RMA_SYNC, "lock: the window has the hint no_locks");
    }
    switch (lockType) {
      case MPI.LOCK_EXCLUSIVE -> run(() -> window.lock(rank));
      case MPI.LOCK_SHARED -> run(() -> window.lockShared(rank));
      default ->
          throw new MPIException(
              MPI.ERR_LOCKTYPE,
              "lock: lockType=" + lockType + " is neither LOCK_EXCLUSIVE nor LOCK_SHARED");
    }
  }

  public void unlock(int rank) {
    run(() -> window.unlock(rank));
    if (rank != MPI.PROC_NULL) {
      endedEpochs[rank]++;
    }
  }

  public void lockAll(int assertion) {
    run(window::lockAll);
  }

  public void unlockAll() {
    endEpochs(window::unlockAll);
  }

  public void sync() {
    run(window::sync);
  }

  public void flush(int rank) {
    run(() -> window.flush(rank));
  }

  public void flushAll() {
    run(window::flushAll);
  }

  public void flushLocal(int rank) {
    flush(rank);
  }

  public void flushLocalAll() {
    flushAll();
  }

  public static int createKeyval() {
    return Attributes.createKey();
  }

  public static void freeKeyval(int keyval) {
    Attributes.freeKey(keyval);
  }

  public void setAttr(int keyval, Object value) {
    attributes.set(keyval, value);
  }

  public @Nullable Object getAttr(int keyval) {
    return switch (keyval) {
      case MPI.WIN_BASE -> base;
      case MPI.WIN_SIZE -> Math.toIntExact(window.buffer().byteSize());
      case MPI.WIN_DISP_UNIT -> ownUnit;
      default -> attributes.get(keyval);
    };
  }

  public void deleteAttr(int keyval) {
    attributes.delete(keyval);
  }

  @Override
  public void free() {
    run(window::close);
  }

  public Info getInfo() {
    return info.dup();
  }

  /** Only {@link #getInfo} sees hints that come after the window is made. */
  public void setInfo(Info info) {
    this.info = new Info(Info.hints(info));
  }

  public String getName() {
    return name;
  }

  public void setName(String name) {
    this.name = name;
  }
}
