package dev.weft.ranks.bench;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.MpiBuffer;
import dev.weft.ranks.record.RankLifecycle;
import dev.weft.ranks.record.RankRecord;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;

/** What MPI adds to a rank's memory. It is made before MPI is loaded. */
public final class MemoryGauge {
  /**
   * From each rank, in bytes: {@code initResident} and {@code initProportional} after MPI_Init;
   * {@code resident}, {@code proportional}, {@code peak} and {@code locked} after alltoallv; and
   * what those leave out, {@code jvm} and {@code buffers}.
   */
  public static final String KIND = "footprint";

  /** Pools that grow on demand have settled after a few. */
  private static final int CALLS = 5;

  private final BenchStep step;
  private final MemorySegment out;
  private final MemorySegment in;
  private final long jvm;
  private final Footprint start;

  /** What the buffers would take of this host, if that is too much; else 0. */
  private final long unmet;

  MemoryGauge(BenchStep step, int ranks, int ranksPerHost) {
    this.step = step;
    // By all of the memory and not the free part, which the other ranks are taking just now.
    long needs = step.benchmark().buffers(step.bytes(), ranks) * ranksPerHost;
    unmet = needs > RankLayout.USABLE_MEMORY * HostStatistics.HERE.memory() ? needs : 0;
    long bytes = unmet > 0 ? 0 : step.bytes() * ranks;
    Footprint.now();
    releaseFreedMemory();
    jvm = HostStatistics.status("VmRSS");
    // Touched now, so that they are no part of the growth.
    out = Arena.global().allocate(bytes).fill((byte) 1);
    in = Arena.global().allocate(bytes).fill((byte) 0);
    forgetPeak();
    start = Footprint.now();
  }

  void measure(Communicator world) {
    Footprint afterInit = Footprint.now().since(start);
    if (!RankLayout.allHaveRoom(world, step, unmet)) {
      return;
    }
    int[] counts = new int[world.size()];
    Arrays.fill(counts, Math.toIntExact(step.bytes()));
    out.fill(mark(world.rank()));
    for (int call = 0; call < CALLS; call++) {
      world.alltoallv(
          MpiBuffer.of(out, Datatype.BYTE), counts, MpiBuffer.of(in, Datatype.BYTE), counts);
    }
    world.barrier();
    Footprint afterCalls = Footprint.now().since(start);
    world.barrier();
    RankRecord record =
        isIntact(world.size())
            ? RankLifecycle.record(KIND, world)
                .with("initResident", afterInit.resident())
                .with("initProportional", afterInit.proportional())
                .with("resident", afterCalls.resident())
                .with("proportional", afterCalls.proportional())
                .with("peak", afterCalls.peak())
                .with("locked", afterCalls.locked())
                .with("jvm", jvm)
                .with("buffers", out.byteSize() + in.byteSize())
            : RankLifecycle.record(BenchRanks.CORRUPT, world).with("step", step);
    record.print();
  }

  private static byte mark(int rank) {
    return (byte) (1 + rank % 255);
  }

  /** By the ends of each share, since these ranks run without the optimising compiler. */
  private boolean isIntact(int ranks) {
    long share = step.bytes();
    return share == 0
        || IntStream.range(0, ranks)
            .allMatch(
                rank ->
                    in.get(JAVA_BYTE, rank * share) == mark(rank)
                        && in.get(JAVA_BYTE, (rank + 1) * share - 1) == mark(rank));
  }

  /** MPI would otherwise get pages from malloc that are resident already, and seem smaller. */
  @SuppressWarnings("restricted")
  private static void releaseFreedMemory() {
    Linker linker = Linker.nativeLinker();
    MemorySegment trim = linker.defaultLookup().find("malloc_trim").orElse(null);
    if (trim != null) {
      try {
        linker.downcallHandle(trim, FunctionDescriptor.of(JAVA_INT, JAVA_LONG)).invoke(0L);
      } catch (Throwable e) {
        throw new LinkageError("malloc_trim", e);
      }
    }
  }

  private static void forgetPeak() {
    try {
      Files.writeString(Path.of("/proc/self/clear_refs"), "5");
    } catch (IOException _) {
      // The peak then includes the JVM's own start, which is about 1 MiB above the present.
    }
  }
}
