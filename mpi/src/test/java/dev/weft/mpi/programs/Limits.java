package dev.weft.mpi.programs;

import static dev.weft.mpi.programs.Storage.ALLOCATED;
import static dev.weft.mpi.programs.Storage.ARRAY;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import com.sun.management.ThreadMXBean;
import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Op;
import dev.weft.mpi.Request;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** {@code Limits NAME}: checks one promise about size or memory, and prints "kept". */
public final class Limits {
  private Limits() {}

  public static void main(String[] arguments) {
    Mpi.run(
        world -> {
          switch (arguments[0]) {
            case "huge" -> huge(world);
            case "garbage" -> garbage(world);
            case "shared" -> shared(world);
            case "dropped" -> dropped();
            case "signals" -> signals(world);
            case "unchecked" -> unchecked(world);
            default -> throw new IllegalArgumentException(arguments[0]);
          }
          if (world.allreduce(1, Op.SUM) == world.size() && world.rank() == 0) {
            System.out.println("kept");
          }
        });
  }

  /** Two ranks: more elements than an int can count. */
  private static void huge(Communicator world) {
    long count = (1L << 31) + 12_345;
    long[] places = {0, 1L << 30, Integer.MAX_VALUE, 1L << 31, count - 1};
    MpiBuffer buffer = MpiBuffer.allocate(Datatype.BYTE, count);
    IntConsumer fill =
        value -> {
          for (long at : places) buffer.segment().set(JAVA_BYTE, at, (byte) value);
        };
    IntConsumer expect =
        value -> {
          for (long at : places) Expect.equal(buffer.segment().get(JAVA_BYTE, at), value);
        };
    if (world.rank() == 0) {
      fill.accept(1);
      world.send(buffer, 1, 0);
    } else {
      Expect.equal(world.probe(0, 0).count(), count);
      Expect.equal(world.irecv(buffer, 0, 0).await().count(), count);
      expect.accept(1);
      fill.accept(2);
    }
    world.bcast(buffer, 1);
    expect.accept(2);
    fill.accept(4 << world.rank());
    world.allreduce(buffer, buffer, Op.BOR);
    expect.accept(12);
  }

  /** Two ranks, whose engine lets a broadcast that is too short pass. */
  private static void unchecked(Communicator world) {
    for (boolean blocking : new boolean[] {true, false}) {
      world.bcast(ARRAY.of(8, _ -> 42), 0);
      MpiBuffer data = world.rank() == 0 ? ARRAY.of(4, i -> i) : ARRAY.blank(8);
      if (blocking) {
        world.bcast(data, 0);
      } else {
        world.ibcast(data, 0).await();
      }
      Storage.expect(data, i -> i < 4 ? i : -1);
    }
  }

  /** Two ranks: compiled blocking calls make no garbage. */
  private static void garbage(Communicator world) {
    MpiBuffer small = ALLOCATED.blank(2);
    // The library's own methods get hot before this loop does, and are compiled on their own.
    expectNoGarbage(world, List.of(_ -> swapRepeatedly(world, small)));
    List<IntConsumer> loops = new ArrayList<>();
    for (Storage storage : List.of(ALLOCATED, ARRAY)) {
      for (int count : new int[] {2, 5000}) {
        MpiBuffer data = storage.blank(count);
        MpiBuffer into = storage.blank(count);
        MpiBuffer all = storage.blank(2 * count);
        int[] counts = {count, count};
        loops.add(tag -> blockingCalls(world, data, into, all, counts, tag));
      }
    }
    expectNoGarbage(world, loops);
  }

  private static void swapRepeatedly(Communicator world, MpiBuffer data) {
    int other = 1 - world.rank();
    for (int tag = 0; tag < 50; tag++) {
      Expect.that(
          world.sendrecv(data, other, tag, data, other, tag).tag() == tag, "it is in order");
    }
  }

  private static void expectNoGarbage(Communicator world, List<IntConsumer> loops) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long bytes = -1;
    for (int round = 0; round < 300 && bytes != 0; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < 400; i++) {
        loops.get(i % loops.size()).accept(i);
      }
      bytes = world.allreduce(threads.getCurrentThreadAllocatedBytes() - before, Op.MAX);
    }
    Expect.equal(bytes, 0);
  }

  private static void blockingCalls(
      Communicator world, MpiBuffer data, MpiBuffer into, MpiBuffer all, int[] counts, int tag) {
    int other = 1 - world.rank();
    if (other == 1) {
      world.send(data, other, tag);
    }
    world.probe(other == 0 ? other : Mpi.PROC_NULL, tag);
    Expect.that(world.recv(into, other, Mpi.ANY_TAG).tag() == tag, "the tag is right");
    if (other == 0) {
      world.ssend(data, other, tag);
    }
    world.sendrecv(data, other, tag, into, other, tag);
    world.barrier();
    world.bcast(data, 0);
    world.allreduce(data, into, Op.SUM);
    world.allreduce(1.0, Op.MAX);
    world.scan(data, into, Op.SUM);
    world.allgather(data, all);
    world.alltoallv(all, counts, all, counts);
  }

  /** The built-in engine: all shared memory that the job has mapped, after an alltoallv. */
  private static void shared(Communicator world) throws IOException {
    int size = world.size();
    for (int count : new int[] {10, 1000, 20_000}) {
      int[] counts = Storage.ints(size, _ -> count);
      MpiBuffer into = ARRAY.blank(size * count);
      world.alltoallv(ARRAY.of(size * count, _ -> world.rank()), counts, into, counts);
      Storage.expect(into, i -> i / count);
    }
    long mapped = 0;
    for (String line : Files.readAllLines(Path.of("/proc/self/maps"))) {
      if (line.contains("/memfd:") || line.contains("/dev/shm/")) {
        String[] range = line.split("[- ]", 3);
        mapped += Long.parseLong(range[1], 16) - Long.parseLong(range[0], 16);
      }
    }
    long bound = (4L << 20) + (size - 1L) * (8 << 10);
    Expect.that(mapped > 0 && mapped / size < bound, mapped / size + " is under " + bound);
  }

  /** Buffers far larger than the heap come and go, and none is closed. */
  private static void dropped() throws IOException {
    for (int i = 0; i < 24; i++) {
      MpiBuffer.allocate(Datatype.BYTE, 100 << 20).segment().fill((byte) 1);
    }
    for (String line : Files.readAllLines(Path.of("/proc/self/status"))) {
      if (line.startsWith("VmHWM:")) {
        Expect.that(Long.parseLong(line.replaceAll("\\D", "")) < 1_500_000, line + " is not all");
      }
    }
  }

  /** Compiled code finds a null by faulting, which is fatal under a library's own handler. */
  private static void signals(Communicator world) {
    Request barrier = world.ibarrier();
    int caught = 0;
    for (int i = 1; i <= 300_000; i++) {
      try {
        lengthOf(i % 100_000 == 0 ? null : new int[0]);
      } catch (NullPointerException _) {
        caught++;
        System.gc();
      }
    }
    barrier.await();
    Expect.equal(caught, 3);
  }

  private static int lengthOf(int[] array) {
    return array.length;
  }
}
