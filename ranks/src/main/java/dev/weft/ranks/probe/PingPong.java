package dev.weft.ranks.probe;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.MpiBuffer;
import dev.weft.ranks.record.RankLifecycle;
import dev.weft.ranks.record.RankRecord;
import dev.weft.ranks.traffic.CoreWait;
import dev.weft.ranks.traffic.TrafficMeter;
import java.lang.foreign.MemorySegment;
import java.time.Duration;
import java.util.Arrays;

/** One side of an exchange. Each phase is limited by time, since links differ ten-thousandfold. */
final class PingPong {
  private static final int SMALL = 8;

  /** So large that a few waits for a core do not hide the difference between two networks. */
  private static final int LARGE = 4 << 20;

  private static final int MOST_SMALL_TRIPS = 100_000;
  private static final int MOST_LARGE_TRIPS = 48;
  private static final Duration PHASE = Duration.ofMillis(300);

  private final Communicator world;
  private final boolean leads;
  private final int peer;
  private final MpiBuffer sent = MpiBuffer.allocate(Datatype.BYTE, LARGE);
  private final MpiBuffer received = MpiBuffer.allocate(Datatype.BYTE, LARGE);

  PingPong(Communicator world, Probe.Pair pair) {
    this.world = world;
    leads = world.rank() == pair.leader();
    peer = leads ? pair.follower() : pair.leader();
    for (long at = 0; at < LARGE; at += Long.BYTES) {
      sent.segment().set(JAVA_LONG_UNALIGNED, at, at * 0x9E3779B97F4A7C15L);
    }
  }

  RankRecord measure() {
    // Opens the connections that only large messages use.
    bounce(LARGE / 4, 1, 1);
    long[] small = bounce(SMALL, 10, MOST_SMALL_TRIPS);

    TrafficMeter meter = new TrafficMeter(() -> bounce(SMALL, 1, 1));
    CoreWait wait = new CoreWait();
    long[] large = bounce(LARGE, 3, MOST_LARGE_TRIPS);
    double waited = wait.share();

    // Of the small trips, the earlier half ran before the JIT compiler had done its work.
    long[] warm = Arrays.stream(small).skip(small.length / 2).sorted().toArray();
    return meter
        .read(2L * LARGE * large.length)
        .addTo(RankLifecycle.record(Probe.EXCHANGE, world))
        .with("peer", peer)
        .with("leads", leads)
        .with("latency", warm[warm.length / 2] / 2e3)
        .with("bandwidth", 2e3 * LARGE / Arrays.stream(large).min().orElseThrow())
        .with("waited", waited)
        .with("intact", received.segment().asSlice(1).mismatch(sent.segment().asSlice(1)) < 0);
  }

  /** The nanoseconds of each round trip. A message's first byte says whether it is the last. */
  private long[] bounce(int bytes, int fewest, int most) {
    MpiBuffer out = sent.slice(0, bytes);
    MpiBuffer in = received.slice(0, bytes);
    MemorySegment mark = leads ? out.segment() : in.segment();
    long[] nanos = new long[most];
    long start = System.nanoTime();
    long deadline = start + PHASE.toNanos();
    int trips = 0;
    do {
      boolean last = trips + 1 == most || (trips + 1 >= fewest && start - deadline > 0);
      trip(out, in, mark, last);
      long end = System.nanoTime();
      nanos[trips++] = end - start;
      start = end;
    } while (mark.get(JAVA_BYTE, 0) == 0 && trips < most);
    return Arrays.copyOf(nanos, trips);
  }

  private void trip(MpiBuffer out, MpiBuffer in, MemorySegment mark, boolean last) {
    if (leads) {
      mark.set(JAVA_BYTE, 0, (byte) (last ? 1 : 0));
      world.send(out, peer, 0);
      world.recv(in, peer, 0);
    } else {
      world.recv(in, peer, 0);
      world.send(out, peer, 0);
    }
  }
}
