package dev.weft.mpi.programs;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Op;
import dev.weft.mpi.Request;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Runs the {@link Conformance} suite on the built-in engine, and then prints the settings that
 * would explain what that engine does. It never reads the environment. It needs four ranks or more,
 * since the algorithms differ too little on fewer.
 */
public final class SettingsInEffect {
  /** Bytes for each rank, on either side of every length at which {@code auto} changes over. */
  private static final List<Integer> SHARES = List.of(8, 256 << 10);

  private static final int DATA = 1;
  private static final int SIGNAL = 2;

  private final Communicator world;
  private final int size;

  /** The last rank, which is a leaf of every tree whose root is rank 0. */
  private final int observer;

  private SettingsInEffect(Communicator world) {
    this.world = world;
    size = world.size();
    observer = size - 1;
  }

  public static void main(String[] arguments) {
    Mpi.run(
        world -> {
          Conformance.run(world, Conformance.CHAPTERS, arguments);
          SettingsInEffect job = new SettingsInEffect(world);
          job.printAlgorithms();
          job.print("WEFT_EAGER_LIMIT", job.eagerLimit());
          job.print("WEFT_SINGLE_COPY", job.copiesOnce() ? 1 : 0);
        });
  }

  private void printAlgorithms() {
    int peers = size - 1;
    printAlgorithm(
        "WEFT_ALLGATHER",
        share -> world.allgather(bytes(share), bytes(share * size)),
        () -> steps("SEND") >= peers ? "direct" : "tree");
    printAlgorithm(
        "WEFT_ALLREDUCE",
        share -> world.allreduce(bytes(share * size), bytes(share * size), Op.BOR),
        () -> steps("SEND") >= 2L * peers ? "ring" : "doubling");
    printAlgorithm(
        "WEFT_ALLTOALL",
        share -> world.alltoall(bytes(share * size), bytes(share * size)),
        () -> steps("AWAIT") == peers ? "pairwise" : "linear");
    printAlgorithm(
        "WEFT_ALLTOALLV",
        share -> {
          int[] counts = IntStream.generate(() -> share).limit(size).toArray();
          world.alltoallv(bytes(share * size), counts, bytes(share * size), counts);
        },
        () -> steps("AWAIT") == peers ? "pairwise" : "linear");
    printAlgorithm(
        "WEFT_BCAST",
        share -> world.bcast(bytes(share), observer),
        () -> steps("SEND") == peers ? "linear" : "binomial");
  }

  private void printAlgorithm(String setting, IntConsumer collective, Supplier<String> algorithm) {
    List<String> used =
        SHARES.stream()
            .map(
                share -> {
                  collective.accept(share);
                  return algorithm.get();
                })
            .distinct()
            .toList();
    print(setting, used.size() == 1 ? used.getFirst() : "auto");
  }

  /** The schedule of the last blocking collective stays in place, so the library need not count. */
  private long steps(String kind) {
    Object schedule = field(field(field(world, "member"), "context"), "blocking");
    return Arrays.stream((Object[]) field(schedule, "steps"), 0, (int) field(schedule, "started"))
        .filter(step -> field(step, "kind").toString().equals(kind))
        .count();
  }

  /** The longest message whose send completes before its receive is posted, up to 64 KiB. */
  private int eagerLimit() {
    int limit = 0;
    for (int bit = 1 << 15; bit > 0; bit /= 2) {
      limit += world.bcast(isEager(limit + bit) ? bit : 0, observer);
    }
    return limit;
  }

  private boolean isEager(int length) {
    boolean eager = false;
    if (world.rank() == observer) {
      Request send = world.isend(bytes(length), 0, DATA);
      world.send(bytes(0), 0, SIGNAL); // no message overtakes, so the first has left by now
      eager = send.test();
      world.send(bytes(0), 0, SIGNAL);
      send.await();
    } else if (world.rank() == 0) {
      world.recv(bytes(0), observer, SIGNAL);
      world.recv(bytes(0), observer, SIGNAL);
      world.recv(bytes(length), observer, DATA);
    }
    return eager;
  }

  /** Only a receiver that reads the sender's memory has the data as soon as it asks for it. */
  private boolean copiesOnce() {
    boolean copied = false;
    try (MpiBuffer buffer = MpiBuffer.allocate(Datatype.BYTE, 1024)) {
      if (world.rank() == 0) {
        buffer.segment().fill((byte) 1);
        Request send = world.issend(buffer, observer, DATA);
        world.send(bytes(0), observer, SIGNAL);
        send.await();
      } else if (world.rank() == observer) {
        world.recv(bytes(0), 0, SIGNAL);
        Request receive = world.irecv(buffer, 0, DATA);
        copied = buffer.segment().get(ValueLayout.JAVA_BYTE, 0) == 1;
        receive.await();
      }
    }
    return copied;
  }

  private void print(String setting, Object value) {
    if (world.rank() == observer) {
      System.out.println(setting + "=" + value);
    }
  }

  private static MpiBuffer bytes(int count) {
    return MpiBuffer.of(new byte[count]);
  }

  private static Object field(Object owner, String name) {
    for (Class<?> type = owner.getClass(); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (field.getName().equals(name)) {
          field.setAccessible(true);
          try {
            return field.get(owner);
          } catch (IllegalAccessException e) {
            throw new LinkageError(field.toString(), e);
          }
        }
      }
    }
    throw new AssertionError(owner.getClass() + " has no field " + name);
  }
}
