package dev.weft.mpi.libmpi;

import static dev.weft.mpi.os.Libc.MEMORY;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.weft.mpi.MpiException;
import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Operator.Predefined;
import dev.weft.mpi.engine.WindowAccess;
import dev.weft.mpi.libmpi.Abi.Constant;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An {@code MPI_Win} whose displacement unit is one byte. */
final class NativeWindow implements WindowAccess {
  private static final long PIECE = 1 << 30;
  private static final int MAX_NAME = 256;

  /**
   * MPICH puts the parts of one host side by side, so one of an odd size misaligns the next. MPICH
   * 4.0 also moves the start of a program's part down to such a multiple, without telling.
   */
  private static final long ALIGNMENT = 64;

  private final NativeEngine engine;
  private final NativeContext context;
  private final Binding mpi;
  private final long[] sizes;
  private final long window;
  private final long group;
  private final MemorySegment own;
  private final int rank;
  private final Runnable free = this::free;

  /** How far each rank's part starts behind what the library has been given. */
  private final long[] skews;

  /** The targets at which a compare-and-swap of 64 bits would crash the library. */
  private final Set<Integer> unsafeToSwap = new HashSet<>();

  NativeWindow(
      NativeEngine engine,
      NativeContext context,
      Flavor flavor,
      MemorySegment memory,
      long[] sizes,
      Map<String, String> info) {
    this.engine = engine;
    this.context = context;
    this.sizes = sizes;
    mpi = engine.mpi;
    rank = context.rank();
    long bytes = sizes[rank];
    long skew = flavor == Flavor.CREATE ? memory.address() % ALIGNMENT : 0;
    skews = flavor == Flavor.CREATE ? allgather(skew) : new long[sizes.length];
    Set<Integer> near = engine.isOpenMpi ? ranksOfThisHost() : Set.of();
    // Open MPI takes its component for shared memory, the fastest and soundest, only when asked.
    boolean shared =
        flavor == Flavor.ALLOCATE_SHARED
            || (flavor == Flavor.ALLOCATE && near.size() == sizes.length);
    Downcall made =
        mpi.withInfo(
            info,
            hints -> {
              Downcall call =
                  flavor == Flavor.CREATE
                      ? mpi.call(Function.WIN_CREATE).with(memory.address() - skew, bytes + skew)
                      : mpi.call(shared ? Function.WIN_ALLOCATE_SHARED : Function.WIN_ALLOCATE)
                          .with(
                              flavor == Flavor.ALLOCATE
                                  ? Math.ceilDiv(bytes, ALIGNMENT) * ALIGNMENT
                                  : bytes);
              call.with(1, hints, context.comm).result();
              return make(flavor == Flavor.CREATE ? call : call.result());
            });
    window = made.handleAt(flavor == Flavor.CREATE ? 0 : 1);
    own =
        flavor == Flavor.CREATE
            ? memory
            : MEMORY.asSlice(bytes == 0 ? 0 : made.longAt(0), bytes).fill((byte) 0);
    group = context.groupOf(context.comm);
    mpi.call(Function.WIN_SET_ERRHANDLER).with(window, mpi.constant(Constant.ERRORS_RETURN)).run();
    // No access may come before the zeros.
    mpi.call(Function.BARRIER).with(context.comm).run();
    engine.leftOpen.add(free);
    if (engine.version().contains("Open MPI v4") && name().startsWith("rdma")) {
      unsafeToSwap.addAll(near);
    }
  }

  private Downcall make(Downcall call) {
    try {
      return call.run();
    } catch (MpiException e) {
      if (engine.isOpenMpi && String.valueOf(e.getMessage()).contains("MPI_ERR_WIN")) {
        throw new MpiException(
            "window: no osc component of this Open MPI reaches all ranks. Over TCP, Open MPI 4 needs --mca osc sm,pt2pt. "
                + e.getMessage());
      }
      throw e;
    }
  }

  private long[] allgather(long own) {
    MemorySegment all = Arena.ofAuto().allocate(JAVA_LONG, sizes.length);
    long type = engine.types.of(Element.LONG);
    mpi.call(Function.ALLGATHER)
        .inOut(own)
        .with(1, type)
        .buffer(all)
        .with(1, type, context.comm)
        .run();
    return all.toArray(JAVA_LONG);
  }

  private Set<Integer> ranksOfThisHost() {
    Context host = context.splitByHost();
    Set<Integer> inWorld = Arrays.stream(host.members()).boxed().collect(Collectors.toSet());
    host.free();
    return IntStream.range(0, sizes.length)
        .filter(peer -> inWorld.contains(context.members()[peer]))
        .boxed()
        .collect(Collectors.toSet());
  }

  /** Open MPI names a window after the component that has made it. */
  private String name() {
    MemorySegment text = Arena.ofAuto().allocate(MAX_NAME);
    mpi.call(Function.WIN_GET_NAME).with(window).buffer(text).result().run();
    return text.getString(0);
  }

  @Override
  public boolean isImmediate() {
    return false;
  }

  @Override
  public MemorySegment memoryOf(int owner) {
    if (owner == rank || sizes[owner] == 0) {
      return own.asSlice(0, sizes[owner]);
    }
    return MEMORY.asSlice(
        mpi.call(Function.WIN_SHARED_QUERY)
            .with(window, owner)
            .result()
            .result()
            .result()
            .run()
            .longAt(2),
        sizes[owner]);
  }

  @Override
  public void put(MemorySegment data, long offset, long bytes, int target, long place) {
    move(Function.PUT, data.address() + offset, bytes, target, place);
  }

  @Override
  public void get(MemorySegment into, long offset, long bytes, int target, long place) {
    move(Function.GET, into.address() + offset, bytes, target, place);
  }

  private void move(Function function, long address, long bytes, int target, long place) {
    long type = engine.types.of(Element.BYTE);
    for (long at = 0; at < bytes; at += PIECE) {
      long n = Math.min(PIECE, bytes - at);
      mpi.call(function)
          .with(address + at, n, type)
          .with(target, skews[target] + place + at)
          .with(n, type, window)
          .run();
    }
  }

  @Override
  public void accumulate(
      MemorySegment data,
      MemorySegment previous,
      long offset,
      long count,
      Element element,
      Predefined op,
      int target,
      long place) {
    long type = engine.types.of(element);
    boolean fetches = previous.byteSize() > 0;
    // Open MPI's vectorized sums of 8 and 16 bits saturate, but that of one element wraps around.
    long piece =
        op == Predefined.SUM && element.bytes(1) < Integer.BYTES ? element.bytes(1) : PIECE;
    for (long at = 0; at < element.bytes(count); at += piece) {
      long n = element.count(Math.min(piece, element.bytes(count) - at));
      Downcall call =
          mpi.call(fetches ? Function.GET_ACCUMULATE : Function.ACCUMULATE)
              .with(data.address() + offset + at, n, type);
      if (fetches) {
        call.with(previous.address() + offset + at, n, type);
      }
      call.with(target, skews[target] + place + at)
          .with(n, type)
          .with(engine.ops.own(op), window)
          .run();
    }
  }

  @Override
  public void compareAndSwap(
      MemorySegment data,
      MemorySegment expected,
      MemorySegment previous,
      Element type,
      int target,
      long place) {
    if (type == Element.LONG && unsafeToSwap.contains(target)) {
      throw new MpiException(
          "compareAndSwap: Open MPI 4 crashes on a long at a rank of the same host (its issue 7967). Use an int, Window.allocate on one host, or --mca osc sm,pt2pt");
    }
    mpi.call(Function.COMPARE_AND_SWAP)
        .with(data.address(), expected.address(), previous.address())
        .with(engine.types.of(type), target, skews[target] + place)
        .with(window)
        .run();
  }

  @Override
  public boolean synchronize(Synchronization kind, int target, int[] ranks) {
    switch (kind) {
      case FENCE -> mpi.call(Function.WIN_FENCE).with(0, window).run();
      case LOCK -> lock(Constant.LOCK_EXCLUSIVE, target);
      case LOCK_SHARED -> lock(Constant.LOCK_SHARED, target);
      case UNLOCK -> mpi.call(Function.WIN_UNLOCK).with(target, window).run();
      case LOCK_ALL -> mpi.call(Function.WIN_LOCK_ALL).with(0, window).run();
      case UNLOCK_ALL -> mpi.call(Function.WIN_UNLOCK_ALL).with(window).run();
      case FLUSH -> mpi.call(Function.WIN_FLUSH).with(target, window).run();
      case FLUSH_ALL -> mpi.call(Function.WIN_FLUSH_ALL).with(window).run();
      case SYNC -> mpi.call(Function.WIN_SYNC).with(window).run();
      case POST -> begin(Function.WIN_POST, ranks);
      case START -> begin(Function.WIN_START, ranks);
      case COMPLETE -> mpi.call(Function.WIN_COMPLETE).with(window).run();
      case WAIT -> mpi.call(Function.WIN_WAIT).with(window).run();
      case TEST -> {
        return mpi.call(Function.WIN_TEST).with(window).result().run().intAt(0) != 0;
      }
      case FREE -> free();
    }
    return true;
  }

  private void lock(Constant type, int target) {
    mpi.call(Function.WIN_LOCK).with(mpi.constant(type), target).with(0, window).run();
  }

  private void begin(Function function, int[] ranks) {
    context.withSubgroup(
        group, ranks, subgroup -> mpi.call(function).with(subgroup, 0, window).run());
  }

  private void free() {
    engine.leftOpen.remove(free);
    mpi.callOn(Function.GROUP_FREE, group);
    mpi.callOn(Function.WIN_FREE, window);
  }
}
