package dev.weft.mpi.programs;

import static dev.weft.mpi.programs.Storage.ARRAY;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.weft.mpi.Attribute;
import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.MpiFile;
import dev.weft.mpi.Op;
import dev.weft.mpi.Request;
import dev.weft.mpi.ThreadLevel;
import dev.weft.mpi.Window;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * {@code Threads LEVEL ROUNDS}: a stress test of several threads in MPI, platform and virtual, in a
 * job that {@link Mpi#init} starts. It prints "kept".
 */
public final class Threads {
  private static final int THREADS = 4;

  private final Communicator world;
  private final int rounds;
  private final int next;
  private final int previous;
  private final boolean virtual;

  private Threads(Communicator world, int rounds, boolean virtual) {
    this.world = world;
    this.rounds = rounds;
    this.virtual = virtual;
    next = (world.rank() + 1) % world.size();
    previous = (world.rank() + world.size() - 1) % world.size();
  }

  public static void main(String[] arguments) throws Exception {
    Expect.that(!Mpi.isInitialized(), "MPI has not started");
    Communicator world = Mpi.init(ThreadLevel.valueOf(arguments[0]));
    int[] ranksAtTheEnd = {0};
    Mpi.self()
        .setAttribute(
            Attribute.<String>create(
                _ -> Optional.empty(), _ -> ranksAtTheEnd[0] = world.allreduce(1, Op.SUM)),
            "");
    for (boolean virtual : new boolean[] {false, true}) {
      Threads test = new Threads(world, Integer.parseInt(arguments[1]), virtual);
      test.callsFollowEachOtherOnAnyThread();
      test.aLockGuardsPlainStoresToASharedWindow();
      if (Mpi.threadLevel() == ThreadLevel.MULTIPLE) {
        test.aThreadThatWaitsLetsTheOthersSend();
        test.matchedProbesGiveEachMessageToOneThread();
        test.collectivesAndSplitsRunSideBySide();
        test.noUpdateOfASharedWindowIsLost();
      }
    }
    Path left =
        Path.of(
            System.getProperty("java.io.tmpdir"),
            "weft-left-"
                + world.bcast(ProcessHandle.current().pid(), 0)
                + "-"
                + world.bcast(System.nanoTime(), 0));
    MpiFile.open(
        world, left, MpiFile.Mode.CREATE, MpiFile.Mode.WRONLY, MpiFile.Mode.DELETE_ON_CLOSE);
    Window locked = Window.allocate(world, Datatype.LONG, 1);
    locked.lockAll();
    try (Arena arena = Arena.ofConfined()) {
      MpiBuffer confined = MpiBuffer.of(arena.allocate(JAVA_LONG), Datatype.LONG);
      Expect.refused("get: into is confined", () -> locked.get(confined, 0, 0));
    }
    Mpi.finish();
    Expect.that(world.rank() > 0 || Files.notExists(left), "what was left open is closed");
    Expect.equal(List.of(Mpi.isFinalized(), ranksAtTheEnd[0]), List.of(true, world.size()));
    Expect.refused("barrier: called after Mpi.finish", world::barrier);
    if (world.rank() == 0) {
      System.out.println("kept");
    }
  }

  private void callsFollowEachOtherOnAnyThread() throws Exception {
    MpiBuffer into = ARRAY.blank(1);
    Request[] started = new Request[1];
    inThreads(1, _ -> started[0] = world.irecv(into, previous, 0));
    inThreads(1, _ -> world.send(ARRAY.of(1, _ -> world.allreduce(1, Op.SUM)), next, 0));
    started[0].await();
    Storage.expect(into, _ -> world.size());
  }

  /** A chain through all threads of all ranks, in which each waits before its message is sent. */
  private void aThreadThatWaitsLetsTheOthersSend() throws Exception {
    int threads = virtual ? 25 * rounds : THREADS;
    inThreads(
        threads,
        thread -> {
          int count = thread % 16 == 1 ? 20_000 : 1;
          MpiBuffer data = Storage.pick(thread).of(count, _ -> thread);
          if (thread < threads - 1) {
            Expect.equal(
                world.recv(ARRAY.blank(20_000), previous, thread + 1).count(),
                (thread + 1) % 16 == 1 ? 20_000 : 1);
          }
          if (thread > 0) {
            world.ssend(data, next, thread);
          }
        });
  }

  private void matchedProbesGiveEachMessageToOneThread() throws Exception {
    AtomicInteger sum = new AtomicInteger();
    inThreads(
        2 * THREADS,
        thread -> {
          for (int i = 0; i < rounds; i++) {
            if (thread < THREADS) {
              world.sendObject("x".repeat(thread * 3000 + i), next, 0);
            } else {
              sum.addAndGet(world.recvObject(String.class, previous, 0).length());
            }
          }
        });
    Expect.equal(
        sum.get(),
        IntStream.range(0, THREADS * rounds).map(i -> i / rounds * 3000 + i % rounds).sum());
  }

  /** Ranks start their threads in opposite orders, so none may hold up another. */
  private void collectivesAndSplitsRunSideBySide() throws Exception {
    List<Communicator> comms = Stream.generate(world::dup).limit(THREADS).toList();
    Op sum = Op.ofInt(Integer::sum, true);
    inThreads(
        THREADS,
        thread -> {
          int index = world.rank() % 2 == 0 ? thread : THREADS - 1 - thread;
          for (int i = 0; i < rounds; i++) {
            try (Communicator own = comms.get(index).split(0, -world.rank())) {
              MpiBuffer data = ARRAY.of(i % 2 == 0 ? 3 : 9000, at -> at + index);
              own.allreduce(data, data, sum);
              Storage.expect(data, at -> (at + index) * world.size());
              Expect.equal(own.allreduce(index, Op.MAX), index);
            }
          }
        });
    comms.forEach(Communicator::close);
  }

  private void noUpdateOfASharedWindowIsLost() throws Exception {
    try (Communicator host = world.splitByHost();
        Window window = Window.allocateShared(host, Datatype.LONG, 1)) {
      long[] drawn = new long[THREADS * 10 * rounds];
      window.lockAll();
      inThreads(
          THREADS,
          thread -> {
            for (int i = thread; i < drawn.length; i += THREADS) {
              drawn[i] = window.fetchAndOp(1, 0, 0, Op.SUM);
            }
          });
      window.unlockAll();
      long[] all = new long[drawn.length * host.size()];
      host.allgather(MpiBuffer.of(drawn), MpiBuffer.of(all));
      Expect.equal(
          Arrays.stream(all).sorted().toArray(), LongStream.range(0, all.length).toArray());
      Expect.equal(window.sharedQuery(0).segment().get(JAVA_LONG, 0), all.length);
    }
  }

  /** Two words that must always be equal, which each rank changes one after the other. */
  private void aLockGuardsPlainStoresToASharedWindow() throws Exception {
    try (Communicator host = world.splitByHost();
        Window window = Window.allocateShared(host, Datatype.LONG, 32)) {
      MemorySegment words = window.sharedQuery(0).segment();
      inThreads(
          1,
          _ -> {
            for (int i = 0; i < 50 * rounds; i++) {
              window.lock(0);
              // An MPI may put the lock off until an access needs it.
              window.fetchAndOp(0, 0, 1, Op.NO_OP);
              window.sync();
              long count = words.getAtIndex(JAVA_LONG, 0);
              Expect.equal(words.getAtIndex(JAVA_LONG, 31), count);
              words.setAtIndex(JAVA_LONG, 0, count + 1);
              words.setAtIndex(JAVA_LONG, 31, count + 1);
              window.sync();
              window.unlock(0);
            }
          });
      window.fence();
      Expect.equal(words.getAtIndex(JAVA_LONG, 31), 50L * rounds * host.size());
    }
  }

  private void inThreads(int threads, IntConsumer task) throws Exception {
    ExecutorService pool =
        Executors.newThreadPerTaskExecutor(
            (virtual ? Thread.ofVirtual() : Thread.ofPlatform().daemon()).factory());
    List<Future<?>> results =
        IntStream.range(0, threads)
            .<Future<?>>mapToObj(thread -> pool.submit(() -> task.accept(thread)))
            .toList();
    for (Future<?> result : results) {
      result.get();
    }
    pool.shutdown();
  }
}
