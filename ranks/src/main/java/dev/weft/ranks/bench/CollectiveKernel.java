package dev.weft.ranks.bench;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Datatype;
import dev.weft.mpi.MpiBuffer;
import dev.weft.mpi.Op;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;

/** Each call is timed alone, with a barrier after it, or calls would overlap and seem faster. */
abstract sealed class CollectiveKernel extends Kernel {
  private static final int ROOT = 0;

  private CollectiveKernel(Communicator team, long bytes, BufferPlacement memory) {
    super(team, bytes, memory);
  }

  @Override
  long time(int iterations) {
    long nanos = 0;
    for (int i = 0; i < iterations; i++) {
      long start = System.nanoTime();
      once();
      nanos += System.nanoTime() - start;
      team.barrier();
    }
    return nanos;
  }

  @Override
  final Map<String, Double> extra(Timing timing) {
    return timing.acrossRanks();
  }

  final MpiBuffer share(MpiBuffer all, int rank) {
    return all.slice(rank * bytes, bytes);
  }

  static final class Barrier extends CollectiveKernel {
    Barrier(Communicator team) {
      super(team, 0, BufferPlacement.HOST);
    }

    @Override
    void once() {
      team.barrier();
    }

    @Override
    boolean intact() {
      return true;
    }
  }

  static final class Bcast extends CollectiveKernel {
    private final MpiBuffer data = team.rank() == ROOT ? outbox() : inbox(Datatype.BYTE, bytes);

    Bcast(Communicator team, long bytes, BufferPlacement memory) {
      super(team, bytes, memory);
    }

    @Override
    void once() {
      team.bcast(data, ROOT);
    }

    @Override
    boolean intact() {
      return PayloadPattern.isFrom(read(data), ROOT);
    }
  }

  /** Of floats that are small whole numbers, whose sum is exact in any order. */
  static final class Sum extends CollectiveKernel {
    private final MpiBuffer terms = allocate(Datatype.FLOAT, bytes / Float.BYTES);
    private final MpiBuffer sums = inbox(Datatype.FLOAT, terms.count());
    private final boolean toAll;

    Sum(Communicator team, long bytes, BufferPlacement memory, boolean toAll) {
      super(team, bytes, memory);
      this.toAll = toAll;
      write(
          terms,
          data -> {
            for (long i = 0; i < terms.count(); i++) {
              data.setAtIndex(JAVA_FLOAT, i, weight(team.rank()) * base(i));
            }
          });
    }

    private static int weight(int rank) {
      return 1 + rank % 3;
    }

    private static float base(long index) {
      return (float) (1 + index % 13);
    }

    @Override
    void once() {
      if (toAll) {
        team.allreduce(terms, sums, Op.SUM);
      } else {
        team.reduce(terms, sums, Op.SUM, ROOT);
      }
    }

    @Override
    boolean intact() {
      int weights = IntStream.range(0, team.size()).map(Sum::weight).sum();
      long results = toAll || team.rank() == ROOT ? sums.count() : 0;
      MemorySegment found = read(sums);
      for (long i = 0; i < results; i++) {
        if (found.getAtIndex(JAVA_FLOAT, i) != weights * base(i)) {
          return false;
        }
      }
      return true;
    }
  }

  static final class Allgather extends CollectiveKernel {
    private final MpiBuffer out = outbox();
    private final MpiBuffer in = inbox(Datatype.BYTE, bytes * team.size());

    Allgather(Communicator team, long bytes, BufferPlacement memory) {
      super(team, bytes, memory);
    }

    @Override
    void once() {
      team.allgather(out, in);
    }

    @Override
    boolean intact() {
      return IntStream.range(0, team.size())
          .allMatch(r -> PayloadPattern.isFrom(read(share(in, r)), r));
    }
  }

  /** The size is that of the share for each peer, also where the counts are given one by one. */
  static final class Alltoall extends CollectiveKernel {
    private final MpiBuffer out = allocate(Datatype.BYTE, bytes * team.size());
    private final MpiBuffer in = inbox(Datatype.BYTE, out.count());
    private final int[] counts = new int[team.size()];
    private final boolean counted;

    Alltoall(Communicator team, long bytes, BufferPlacement memory, boolean counted) {
      super(team, bytes, memory);
      this.counted = counted;
      Arrays.fill(counts, Math.toIntExact(bytes));
      for (int to = 0; to < team.size(); to++) {
        long way = way(team.rank(), to);
        write(share(out, to), data -> PayloadPattern.write(data, way));
      }
    }

    private long way(long from, long to) {
      return from * team.size() + to;
    }

    @Override
    void once() {
      if (counted) {
        team.alltoallv(out, counts, in, counts);
      } else {
        team.alltoall(out, in);
      }
    }

    @Override
    boolean intact() {
      return IntStream.range(0, team.size())
          .allMatch(from -> PayloadPattern.isFrom(read(share(in, from)), way(from, team.rank())));
    }
  }
}
