package dev.weft.mpi.builtin.shm;

import dev.weft.mpi.builtin.message.Link;
import dev.weft.mpi.builtin.message.Matcher;
import dev.weft.mpi.builtin.message.Sleeper;
import dev.weft.mpi.engine.LibraryVariable;
import java.util.List;
import java.util.Map;

/** One rank's end of the job's shared memory, from which it gets a link to each other rank. */
public final class SharedMemory {
  private static final LibraryVariable EAGER_LIMIT =
      new LibraryVariable(
          "WEFT_EAGER_LIMIT",
          Integer.toString(ChunkPool.CHUNK_BYTES),
          "Longest message, in bytes, that is sent without waiting for its receive; this is also"
              + " the most");
  private static final LibraryVariable BACKLOG =
      new LibraryVariable(
          "WEFT_EAGER_BACKLOG",
          Integer.toString(64 << 20),
          "Bytes of unmatched messages that a rank holds, shared equally among its peers; a peer"
              + " that is over its share waits for receives");
  private static final LibraryVariable SINGLE_COPY =
      new LibraryVariable(
          "WEFT_SINGLE_COPY",
          "1",
          "1 lets a receiver copy a long message straight from the sender's allocated buffer");

  public static final List<LibraryVariable> SETTINGS = List.of(EAGER_LIMIT, BACKLOG, SINGLE_COPY);

  /** The settings, with the backlog as one peer's share. */
  record Limits(long eager, long backlog, boolean singleCopy) {}

  private final JobMemory job;
  private final int rank;
  private final ChunkPool pool;
  private final Limits limits;

  public SharedMemory(JobMemory job, int rank, Map<String, String> environment) {
    this.job = job;
    this.rank = rank;
    pool = new ChunkPool(job.pool(rank), job.ranks());
    limits =
        new Limits(
            EAGER_LIMIT.number(environment, 0, ChunkPool.CHUNK_BYTES),
            BACKLOG.number(environment, 0, 1L << 40) / Math.max(1, job.ranks() - 1),
            SINGLE_COPY.number(environment, 0, 1) == 1);
  }

  public Link link(int peer, Matcher matcher) {
    Doorbell doorbell = job.doorbell(peer);
    RingWriter out = new RingWriter(job.ring(rank, peer), pool, doorbell);
    RingReader in = new RingReader(job.ring(peer, rank), job.pool(peer), doorbell);
    return new ShmLink(peer, matcher, out, in, new DirectCopy(job, rank, peer, out), limits);
  }

  public Sleeper sleeper() {
    return job.doorbell(rank);
  }
}
