import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.sun.management.OperatingSystemMXBean;
import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.Mpi;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Op;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;

/**
 * {@code PingPong FILE}: prints "NAME BYTES MICROSECONDS BEFORE AFTER" for each batch of each case,
 * from the same loops as pingpong.c. FILE is a page of zeros, for {@link #distance}.
 *
 * <p>In "pingpong" a rank sends back what it received; in "touched" it first changes every cache
 * line of it; "array" is pingpong on the Java heap.
 */
public final class PingPong {
  private static final int BATCHES = 15;
  private static final double QUIET_NANOS = 300e6;
  private static final int TRIPS = 100;
  private static final VarHandle WORD = JAVA_LONG.varHandle();
  private static final int LARGEST = 1 << 20;
  private static final int CACHE_LINE = 64;
  private static final int[] SIZES = {8, 4 << 10, 64 << 10, LARGEST};

  private record Case(String name, IntConsumer loop, int bytes, int legs) {}

  private record Sample(Case of, double micros, double before, double after) {}

  private final Communicator world;
  private final MemorySegment lines;
  private long turn;

  private PingPong(Communicator world, Path file) throws IOException {
    this.world = world;
    try (FileChannel channel = FileChannel.open(file, READ, WRITE)) {
      lines = channel.map(FileChannel.MapMode.READ_WRITE, 0, 4096, Arena.global());
    }
  }

  public static void main(String[] arguments) {
    Mpi.run(world -> new PingPong(world, Path.of(arguments[0])).run());
  }

  private void run() {
    MpiBuffer data = filled();
    MpiBuffer result = filled();
    List<Case> allocated = new ArrayList<>();
    List<Case> arrays = new ArrayList<>();
    for (int bytes : SIZES) {
      MpiBuffer part = data.slice(0, bytes / 8);
      MpiBuffer array = MpiBuffer.of(new double[bytes / 8]);
      allocated.add(new Case("pingpong", times -> bounce(part, times, false), bytes, 2));
      arrays.add(new Case("array", times -> bounce(array, times, false), bytes, 2));
    }
    for (int bytes : new int[] {64 << 10, LARGEST}) {
      MpiBuffer part = data.slice(0, bytes / 8);
      allocated.add(new Case("touched", times -> bounce(part, times, true), bytes, 2));
    }
    for (int bytes : new int[] {8, LARGEST}) {
      MpiBuffer from = data.slice(0, bytes / 8);
      MpiBuffer to = result.slice(0, bytes / 8);
      allocated.add(new Case("allreduce", times -> allreduce(from, to, times), bytes, 1));
    }
    measure(allocated);
    measure(arrays);
  }

  private static MpiBuffer filled() {
    MpiBuffer buffer = MpiBuffer.allocate(Datatype.DOUBLE, LARGEST / 8);
    buffer.segment().fill((byte) 0x3f);
    return buffer;
  }

  private void bounce(MpiBuffer buffer, int times, boolean touch) {
    int rank = world.rank();
    for (int i = 0; i < times; i++) {
      if (rank == 0) {
        world.send(buffer, 1, 0);
      }
      world.recv(buffer, 1 - rank, 0);
      if (touch) {
        touch(buffer.segment());
      }
      if (rank == 1) {
        world.send(buffer, 0, 0);
      }
    }
  }

  private static void touch(MemorySegment memory) {
    for (int at = 0, end = (int) memory.byteSize(); at < end; at += CACHE_LINE) {
      memory.set(JAVA_BYTE, at, (byte) (memory.get(JAVA_BYTE, at) + 1));
    }
  }

  private void allreduce(MpiBuffer data, MpiBuffer result, int times) {
    for (int i = 0; i < times; i++) {
      world.allreduce(data, result, Op.SUM);
    }
  }

  /** The compiler shares the rank's one core. Runs until it has been idle for a while. */
  private void warmUp(List<Case> cases) {
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    boolean busy;
    do {
      long start = System.nanoTime();
      long others = nanosOfOtherThreads();
      long compiled = compiler.getTotalCompilationTime();
      while (world.allreduce((double) (System.nanoTime() - start), Op.MAX) < QUIET_NANOS) {
        cases.forEach(this::batch);
        // A method is compiled whole only after many calls, however long its loops run.
        for (int i = 0; i < 500; i++) {
          cases.getFirst().loop.accept(4);
        }
      }
      busy =
          nanosOfOtherThreads() - others > QUIET_NANOS / 10
              || compiler.getTotalCompilationTime() - compiled > QUIET_NANOS / 100 / 1e6;
    } while (world.allreduce(busy ? 1 : 0, Op.MAX) > 0);
  }

  private static long nanosOfOtherThreads() {
    return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getProcessCpuTime()
        - ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }

  private void measure(List<Case> cases) {
    warmUp(cases);
    List<Sample> samples = new ArrayList<>();
    for (int batch = 0; batch < BATCHES; batch++) {
      for (Case each : cases) {
        samples.add(batch(each));
      }
    }
    for (Sample s : world.rank() == 0 ? samples : List.<Sample>of()) {
      String format = "%s %d %.4f %.0f %.0f%n";
      System.out.printf(Locale.ROOT, format, s.of.name, s.of.bytes, s.micros, s.before, s.after);
    }
  }

  private Sample batch(Case each) {
    int times = 4 + 2_000_000 / (each.bytes + 2000);
    each.loop.accept(2 + times / 8);
    double before = distance();
    long start = System.nanoTime();
    each.loop.accept(times);
    double micros = (System.nanoTime() - start) / 1e3 / times / each.legs;
    return new Sample(each, micros, before, distance());
  }

  /** The nanoseconds that one cache line takes between the two CPUs, with no MPI. */
  private double distance() {
    int rank = world.rank();
    long start = 0;
    for (int trip = -2; trip < TRIPS; trip++) {
      if (trip == 0) {
        start = System.nanoTime();
      }
      turn++;
      if (rank == 0) {
        WORD.setRelease(lines, 0L, turn);
      }
      while ((long) WORD.getAcquire(lines, 128L * (1 - rank)) != turn) {}
      if (rank == 1) {
        WORD.setRelease(lines, 128L, turn);
      }
    }
    return (System.nanoTime() - start) / 2.0 / TRIPS;
  }
}
