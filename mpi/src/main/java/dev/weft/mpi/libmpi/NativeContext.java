package dev.weft.mpi.libmpi;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.weft.mpi.Mpi;
import dev.weft.mpi.engine.Collective;
import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.FileAccess;
import dev.weft.mpi.engine.Transfer;
import dev.weft.mpi.engine.WindowAccess;
import dev.weft.mpi.libmpi.Abi.Constant;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An {@code MPI_Comm}, and what is made of it. */
final class NativeContext extends NativeMessages {
  private final NativeEngine engine;
  private final int rank;
  private final int size;
  private final CollectiveRequests requests;
  private final NativeCollectives collectives;
  private int @Nullable [] members;

  /** A twin for the messages of neighborhood collectives. */
  private @Nullable Context neighbors;

  NativeContext(NativeEngine engine, long comm) {
    super(engine, comm);
    this.engine = engine;
    rank = mpi.call(Function.COMM_RANK).with(comm).result().run().intAt(0);
    size = mpi.call(Function.COMM_SIZE).with(comm).result().run().intAt(0);
    ArgumentCheck check = new ArgumentCheck(engine, comm, rank, size);
    requests = new CollectiveRequests(engine, check, comm);
    collectives = new NativeCollectives(engine, check, requests, comm, rank, size);
  }

  @Override
  public int rank() {
    return rank;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public int[] members() {
    if (members == null) {
      long own = groupOf(comm);
      long world = groupOf(mpi.constant(Constant.COMM_WORLD));
      try (Arena arena = Arena.ofConfined()) {
        MemorySegment ranks = arena.allocateFrom(JAVA_INT, IntStream.range(0, size).toArray());
        MemorySegment inWorld = arena.allocate(JAVA_INT, size);
        mpi.call(Function.GROUP_TRANSLATE_RANKS)
            .with(own, size)
            .buffer(ranks)
            .with(world)
            .buffer(inWorld)
            .run();
        members = inWorld.toArray(JAVA_INT);
      }
      mpi.callOn(Function.GROUP_FREE, own);
      mpi.callOn(Function.GROUP_FREE, world);
    }
    return members;
  }

  /** The caller frees it. */
  long groupOf(long communicator) {
    return mpi.call(Function.COMM_GROUP).with(communicator).result().run().handleAt(0);
  }

  /** Gives {@code use} the group of these ranks of {@code whole}. */
  Downcall withSubgroup(long whole, int[] ranks, LongFunction<Downcall> use) {
    long group;
    try (Arena arena = Arena.ofConfined()) {
      group =
          mpi.call(Function.GROUP_INCL)
              .with(whole, ranks.length, arena.allocateFrom(JAVA_INT, ranks).address())
              .result()
              .run()
              .handleAt(0);
    }
    try {
      return use.apply(group);
    } finally {
      // Of no ranks the library makes no group, but gives its own empty one.
      if (ranks.length > 0) {
        mpi.callOn(Function.GROUP_FREE, group);
      }
    }
  }

  @Override
  public void run(Collective collective) {
    if (collective.kind == Collective.Kind.NEIGHBOR) {
      start(collective).finish();
    } else {
      collectives.run(collective);
    }
  }

  @Override
  public Transfer start(Collective collective) {
    return collective.kind == Collective.Kind.NEIGHBOR
        ? new NeighborExchange(Objects.requireNonNull(neighbors), collective)
        : collectives.start(collective);
  }

  @Override
  public @Nullable Context split(int color, int key) {
    boolean left = color == Mpi.UNDEFINED;
    Downcall call =
        making(Function.COMM_SPLIT, "split")
            .with(left ? mpi.constant(Constant.UNDEFINED) : color, key)
            .result()
            .run();
    return left ? null : made(call);
  }

  @Override
  public Context splitByHost() {
    return made(
        making(Function.COMM_SPLIT_TYPE, "splitByHost")
            .with(mpi.constant(Constant.COMM_TYPE_SHARED), rank, mpi.constant(Constant.INFO_NULL))
            .result()
            .run());
  }

  @Override
  public Context dup() {
    return made(making(Function.COMM_DUP, "dup").result().run());
  }

  @Override
  public Context createGroup(int[] ranks, int tag) {
    long whole = groupOf(comm);
    try {
      return made(
          withSubgroup(
              whole,
              ranks,
              group ->
                  making(Function.COMM_CREATE_GROUP, "createGroup")
                      .with(group, tag)
                      .result()
                      .run()));
    } finally {
      mpi.callOn(Function.GROUP_FREE, whole);
    }
  }

  @Override
  public Context join(int leader, Context peer, int remoteLeader, int tag) {
    long inter =
        making(Function.INTERCOMM_CREATE, "intercommCreate")
            .with(leader, ((NativeContext) peer).comm)
            .with(remoteLeader, tag)
            .result()
            .run()
            .handleAt(0);
    try {
      return made(mpi.call(Function.INTERCOMM_MERGE).with(inter, 0).result().run());
    } finally {
      mpi.callOn(Function.COMM_FREE, inter);
    }
  }

  /** Begins a call whose first argument is this communicator. */
  private Downcall making(Function function, String call) {
    requests.requireIntact(call);
    return mpi.call(function).with(comm);
  }

  private Context made(Downcall call) {
    return new NativeContext(engine, call.handleAt(0));
  }

  @Override
  public void prepareNeighborhood() {
    neighbors = dup();
  }

  @Override
  public void setInfo(Map<String, String> info) {
    mpi.withInfo(info, hints -> mpi.call(Function.COMM_SET_INFO).with(comm, hints).run());
  }

  @Override
  public WindowAccess createWindow(
      WindowAccess.Flavor flavor, MemorySegment memory, long[] sizes, Map<String, String> info) {
    requests.requireIntact("window");
    return size == 1 && flavor == WindowAccess.Flavor.CREATE
        ? new SingleRankWindow(memory)
        : new NativeWindow(engine, this, flavor, memory, sizes, info);
  }

  @Override
  public FileAccess openFile(Path path, Set<FileAccess.Mode> modes, Map<String, String> info) {
    requests.requireIntact("open");
    return new NativeFile(engine, comm, path, modes, info);
  }

  @Override
  public void free() {
    if (neighbors != null) {
      neighbors.free();
    }
    if (comm != mpi.constant(Constant.COMM_WORLD) && comm != mpi.constant(Constant.COMM_SELF)) {
      requests.freeCommunicator();
    }
  }
}
