package dev.weft.ranks.bench;

import dev.weft.mpi.Communicator;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** Round trips timed one by one. It is a pass of its own, since the clock is slow beside them. */
final class LatencyTail extends RoundTrip {
  private static final int MOST_TRIPS = 1 << 17;

  /** Each percentile, as the number of trips of which one is slower. */
  private static final Map<String, Integer> ONE_IN = Map.of("p50", 2, "p99", 100, "p999", 1000);

  private final long[] trips = new long[MOST_TRIPS];
  private int kept;
  private int written;

  LatencyTail(Communicator pair, long bytes, BufferPlacement memory) {
    super(pair, bytes, memory);
  }

  @Override
  long time(int iterations) {
    written = kept;
    long start = System.nanoTime();
    long before = start;
    for (int i = 0; i < iterations; i++) {
      once();
      long after = System.nanoTime();
      if (written < MOST_TRIPS) {
        trips[written++] = after - before;
      }
      before = after;
    }
    return before - start;
  }

  @Override
  void keep() {
    kept = written;
  }

  /** The percentiles for which there were enough trips. */
  @Override
  Map<String, Double> extra(Timing timing) {
    Map<String, Double> percentiles = new TreeMap<>();
    Arrays.sort(trips, 0, kept);
    ONE_IN.forEach(
        (name, oneIn) -> {
          if (kept >= oneIn) {
            percentiles.put(name, value((double) trips[kept - 1 - kept / oneIn]));
          }
        });
    return percentiles;
  }
}
