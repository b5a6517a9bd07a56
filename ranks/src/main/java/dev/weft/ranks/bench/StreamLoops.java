package dev.weft.ranks.bench;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Op;
import dev.weft.ranks.record.RankLifecycle;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A variant of McCalpin's STREAM: the memory bandwidth of all ranks, and of each host. */
final class StreamLoops {
  private static final int PASSES = 10;
  private static final int CACHES_PER_ARRAY = 4;
  private static final long SMALLEST_ARRAY = 80_000_000;
  private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 64;
  private static final int WARM_UP_LENGTH = 4096;
  private static final int WARM_UP_PASSES = 8000;
  private static final double SCALAR = 3;

  /** In the order in which they run, with the bytes that each moves for one element. */
  enum Loop {
    COPY(16),
    SCALE(16),
    ADD(24),
    TRIAD(24);

    private final int bytes;

    Loop(int bytes) {
      this.bytes = bytes;
    }
  }

  private final RankLayout layout;
  private final Communicator world;
  private final BenchStep step;

  StreamLoops(RankLayout layout, BenchStep step) {
    this.layout = layout;
    this.world = layout.world;
    this.step = step;
  }

  void run() {
    long perHost = Math.max(SMALLEST_ARRAY, CACHES_PER_ARRAY * HostStatistics.HERE.caches());
    long wanted = Math.ceilDiv(perHost, Double.BYTES * (long) layout.ranksOnMyHost());
    int length = (int) Math.min(LONGEST_ARRAY, world.allreduce(wanted, Op.MAX));
    if (!layout.hasRoom(step, 3L * Double.BYTES * length)) {
      return;
    }
    warmUp();
    int count =
        Boolean.getBoolean(BenchRanks.EVERY_CORE) ? Runtime.getRuntime().availableProcessors() : 1;
    try (StreamThreads threads = new StreamThreads(count, Math.ceilDiv(length, count));
        Communicator host = layout.onMyHost()) {
      measure(threads, count, length, host);
    }
  }

  private void measure(StreamThreads threads, int count, int length, Communicator host) {
    List<Map<Loop, Double>> timed = new ArrayList<>();
    double bestOfHost = Double.MAX_VALUE;
    int passes = 0;
    for (; timed.size() < PASSES - 1; passes++) {
      Map<Loop, Double> seconds = new EnumMap<>(Loop.class);
      WeakReference<Object> canary = new WeakReference<>(new Object());
      for (Loop loop : Loop.values()) {
        double own = time(loop, threads);
        seconds.put(loop, world.allreduce(own, Op.MAX));
        if (loop == Loop.TRIAD) {
          bestOfHost = Math.min(bestOfHost, host.allreduce(own, Op.MAX));
        }
      }
      boolean collected = world.allreduce(canary.refersTo(null) ? 1 : 0, Op.MAX) > 0;
      if (passes > 0 && !collected) {
        timed.add(seconds);
      }
    }
    double waitedOnHost = host.allreduce(threads.waited(), Op.MAX);
    double waited = world.allreduce(waitedOnHost, Op.MAX);
    if (!layout.allIntact(world, step, threads.isValidAfter(passes))) {
      return;
    }
    if (host.rank() == 0) {
      RankLifecycle.record(BenchRanks.HOST_TRIAD, world)
          .with("bandwidth", (double) Loop.TRIAD.bytes * length * host.size() / 1e6 / bestOfHost)
          .with("threads", count * host.size())
          .with("waited", waitedOnHost)
          .print();
    }
    for (Loop loop : Loop.values()) {
      report(loop, (long) length * world.size(), timed, waited);
    }
  }

  private static void warmUp() {
    Vectors small = new Vectors(WARM_UP_LENGTH);
    for (int pass = 0; pass < WARM_UP_PASSES; pass++) {
      for (Loop loop : Loop.values()) {
        small.run(loop);
      }
      if (pass % 256 == 0) {
        Compilers.awaitIdle();
      }
    }
    Compilers.awaitIdle();
  }

  /** This rank's seconds, from a start that all ranks share. */
  private double time(Loop loop, StreamThreads threads) {
    world.barrier();
    long start = System.nanoTime();
    threads.run(loop);
    return (System.nanoTime() - start) / 1e9;
  }

  /** The rate is that of the best pass, as in STREAM. */
  private void report(Loop loop, long elements, List<Map<Loop, Double>> passes, double waited) {
    var times =
        passes.stream().mapToDouble(pass -> pass.getOrDefault(loop, 0.0)).summaryStatistics();
    double megabytes = loop.bytes * elements / 1e6;
    Map<String, Double> extra =
        Map.of("passMean", megabytes / times.getAverage(), "passMin", megabytes / times.getMax());
    String name = "stream-" + loop.name().toLowerCase(Locale.ROOT);
    long bytes = elements * Double.BYTES;
    layout.report(
        new ReportedFigure(Benchmark.STREAM, name, bytes, megabytes / times.getMin(), extra, waited)
            .record());
  }

  /** On the heap, since the JIT compiler vectorises loops over arrays but not over segments. */
  static final class Vectors {
    private static final double TOLERANCE = 1e-13;

    final double[] a;
    final double[] b;
    final double[] c;

    Vectors(int length) {
      a = new double[length];
      b = new double[length];
      c = new double[length];
      Arrays.fill(a, 2);
      Arrays.fill(b, 2);
    }

    void run(Loop loop) {
      switch (loop) {
        case COPY -> copy(c, a);
        case SCALE -> scale(b, c);
        case ADD -> add(c, a, b);
        case TRIAD -> triad(a, b, c);
      }
    }

    /** Not {@code System.arraycopy}, which would measure a library's tricks. */
    private static void copy(double[] to, double[] x) {
      for (int i = 0; i < to.length; i++) {
        to[i] = x[i];
      }
    }

    private static void scale(double[] to, double[] x) {
      for (int i = 0; i < to.length; i++) {
        to[i] = SCALAR * x[i];
      }
    }

    private static void add(double[] to, double[] x, double[] y) {
      for (int i = 0; i < to.length; i++) {
        to[i] = x[i] + y[i];
      }
    }

    private static void triad(double[] to, double[] x, double[] y) {
      for (int i = 0; i < to.length; i++) {
        to[i] = x[i] + SCALAR * y[i];
      }
    }

    /** Replays the passes on single numbers. */
    boolean isValidAfter(int passes) {
      double x = 2;
      double y = 2;
      double z = 0;
      for (int pass = 0; pass < passes; pass++) {
        y = SCALAR * x;
        z = x + y;
        x = y + SCALAR * z;
      }
      return isAll(a, x) && isAll(b, y) && isAll(c, z);
    }

    private static boolean isAll(double[] vector, double expected) {
      double error = 0;
      for (double element : vector) {
        error += Math.abs(element - expected);
      }
      return error / vector.length <= TOLERANCE * expected;
    }
  }
}
