package dev.weft.mpi.builtin;

import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiException;
import dev.weft.mpi.builtin.collective.Planner;
import dev.weft.mpi.builtin.collective.Schedule;
import dev.weft.mpi.engine.Collective;
import dev.weft.mpi.engine.Collective.Kind;
import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.FileAccess;
import dev.weft.mpi.engine.ThreadLock;
import dev.weft.mpi.engine.Transfer;
import dev.weft.mpi.engine.WindowAccess;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A communicator, with its collective operations. Its messages carry an even context, and those of
 * its collective operations the next odd one, with the operation's number as the tag.
 */
final class BuiltinContext extends BuiltinMessages {
  /** The tags of {@link #createGroup} count down from here, clear of the wildcards. */
  private static final int GROUP_TAGS = -2000;

  private final BuiltinEngine engine;
  private final Planner planner;
  private final Schedule blocking;
  private int operations;

  BuiltinContext(BuiltinEngine engine, int[] worldRanks, int rank, int context) {
    super(engine.tools.progress(), worldRanks, engine.size, rank, context);
    this.engine = engine;
    planner = new Planner(engine.algorithms);
    blocking = newSchedule();
  }

  @Override
  public void run(Collective collective) {
    Schedule schedule = plan(blocking, collective);
    if (ThreadLock.isConcurrent()) {
      progress.start(schedule);
      BuiltinTransfer.await(progress, schedule);
    } else {
      progress.run(schedule);
    }
    schedule.check(collective.call);
  }

  @Override
  public Transfer start(Collective collective) {
    Schedule schedule = plan(newSchedule(), collective);
    String call = collective.call;
    progress.start(schedule);
    return new BuiltinTransfer(progress, schedule) {
      @Override
      public Envelope outcome() {
        schedule.check(call);
        return super.outcome();
      }
    };
  }

  private Schedule newSchedule() {
    return new Schedule(engine.tools, worldRanks, rank(), context + 1);
  }

  private Schedule plan(Schedule schedule, Collective collective) {
    return planner.plan(schedule, operations++ & Integer.MAX_VALUE, collective);
  }

  void barrier() {
    run(new Collective());
  }

  /** For the engine's own use: all ranks' values, in rank order. */
  long[] allgather(String call, long... mine) {
    long[] all = new long[mine.length * size()];
    Collective collective =
        new Collective().set(Kind.ALLGATHER, mine.length, Element.LONG, Collective.NO_ROOT);
    collective.call = call;
    collective.data = MemorySegment.ofArray(mine);
    collective.into = MemorySegment.ofArray(all);
    run(collective);
    return all;
  }

  /** The parts share the context that rank 0 chooses, as they share no rank. */
  @Override
  public @Nullable Context split(int color, int key) {
    long[] all = allgather("split", color, key, rank() == 0 ? engine.newContext() : 0);
    int[] members =
        IntStream.range(0, size())
            .filter(r -> all[3 * r] == color)
            .boxed()
            .sorted(Comparator.comparingLong(r -> all[3 * r + 1]))
            .mapToInt(r -> worldRanks[r])
            .toArray();
    return color == Mpi.UNDEFINED ? null : made(members, (int) all[2]);
  }

  @Override
  public Context splitByHost() {
    return dup();
  }

  @Override
  public BuiltinContext dup() {
    return made(worldRanks, (int) allgather("dup", rank() == 0 ? engine.newContext() : 0)[0]);
  }

  @Override
  public Context createGroup(int[] ranks, int tag) {
    Context hidden = new BuiltinContext(engine, worldRanks, rank(), context + 1);
    int[] chosen = new int[1];
    MemorySegment message = MemorySegment.ofArray(chosen);
    if (rank() == ranks[0]) {
      chosen[0] = engine.newContext();
      for (int i = 1; i < ranks.length; i++) {
        hidden.send(message, 1, Element.INT, ranks[i], GROUP_TAGS - tag, false);
      }
    } else {
      hidden.recv(message, 1, Element.INT, ranks[0], GROUP_TAGS - tag, new Envelope());
    }
    return made(Arrays.stream(ranks).map(r -> worldRanks[r]).toArray(), chosen[0]);
  }

  /** The leaders exchange a context, their group's size and its ranks; the lower group's counts. */
  @Override
  public Context join(int leader, Context peer, int remoteLeader, int tag) {
    int[] theirs = new int[3 + engine.size];
    Collective bcast = new Collective().set(Kind.BCAST, theirs.length, Element.INT, leader);
    bcast.call = "intercommCreate";
    bcast.into = MemorySegment.ofArray(theirs);
    if (rank() == leader) {
      int[] ours =
          IntStream.concat(IntStream.of(engine.newContext(), size()), Arrays.stream(worldRanks))
              .toArray();
      peer.sendrecv(
          MemorySegment.ofArray(ours),
          ours.length,
          Element.INT,
          remoteLeader,
          tag,
          bcast.into,
          theirs.length,
          Element.INT,
          remoteLeader,
          tag,
          new Envelope());
      theirs[0] = worldRanks[0] < theirs[2] ? ours[0] : theirs[0];
    }
    run(bcast);
    int[] remote = Arrays.copyOfRange(theirs, 2, 2 + Math.clamp(theirs[1], 0, engine.size));
    int[] all =
        (worldRanks[0] < theirs[2] ? Stream.of(worldRanks, remote) : Stream.of(remote, worldRanks))
            .flatMapToInt(Arrays::stream)
            .toArray();
    if (remote.length == 0
        || Arrays.stream(all).filter(r -> r >= 0 && r < engine.size).distinct().count()
            < all.length) {
      throw new MpiException(
          "intercommCreate: the two groups overlap, or another message has the same tag");
    }
    return made(all, theirs[0]);
  }

  private BuiltinContext made(int[] members, int chosen) {
    if (chosen < 0) {
      throw new MpiException(
          "the job has made more communicators than the built-in engine can number");
    }
    int place = 0;
    while (members[place] != worldRanks[rank()]) {
      place++;
    }
    return new BuiltinContext(engine, members, place, chosen);
  }

  @Override
  public void prepareNeighborhood() {}

  /** No hint changes what this engine does. */
  @Override
  public void setInfo(Map<String, String> info) {}

  @Override
  public WindowAccess createWindow(
      WindowAccess.Flavor flavor, MemorySegment memory, long[] sizes, Map<String, String> info) {
    return new BuiltinWindow(dup(), engine.peerMemory, flavor, memory, sizes);
  }

  @Override
  public FileAccess openFile(Path path, Set<FileAccess.Mode> modes, Map<String, String> info) {
    BuiltinFile file = new BuiltinFile(dup(), path, modes);
    engine.files.removeIf(BuiltinFile::isClosed);
    engine.files.add(file);
    return file;
  }

  /** Contexts are not used again, so there is nothing to give back. */
  @Override
  public void free() {}
}
