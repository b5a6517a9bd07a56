package dev.weft.mpi.builtin.shm;

import dev.weft.mpi.MpiException;
import dev.weft.mpi.os.MemoryFile;

/**
 * The memory that the launcher and the ranks of one job share.
 *
 * <pre>
 * header    128 B           layout version | ranks | whether ranks share cores
 * seats     128 B a rank    doorbell | state | pid
 * rings     8 KiB a pair    one for each sender and receiver; see {@link RingFrame}
 * pools     a rank          2.25 MiB, and 16 KiB for each of up to 100 peers; see {@link ChunkPool}
 * </pre>
 *
 * So a rank accounts for less than 4 MiB and 8 KiB a peer, whatever it sends.
 */
public final class JobMemory {
  /** How far a rank has come. The launcher judges its exit by this. */
  public enum State {
    ABSENT,
    JOINED,
    FINISHED,
    /** It has said why, and is ending the job. */
    ABORTED
  }

  /** "weft", and the number of this layout. */
  private static final long VERSION = 0x77656674_00000003L;

  /** Two cache lines, since processors fetch them in pairs. */
  private static final int RECORD = 128;

  private static final int PAGE = 4096;
  private static final int RANKS = 8;
  private static final int CROWDED = 16;
  private static final int STATE = 8;
  private static final int PID = 16;

  private final MemoryFile file;
  private final long base;
  private final int ranks;

  /** The header and the seats. */
  private final SharedWords records;

  private JobMemory(MemoryFile file, long base, int ranks) {
    this.file = file;
    this.base = base;
    this.ranks = ranks;
    records = new SharedWords(base, ringsOffset(ranks));
  }

  /** Makes it. The process that does is the launcher, and the job ends with it. */
  public static JobMemory create(int ranks, boolean crowded) {
    MemoryFile file = MemoryFile.create("weft-job", bytes(ranks));
    file.lock();
    file.commit(0, poolOffset(ranks, 0));
    JobMemory job = new JobMemory(file, file.map(), ranks);
    job.records.set(RANKS, ranks);
    job.records.set(CROWDED, crowded ? 1 : 0);
    job.records.setRelease(0, VERSION);
    return job;
  }

  public static JobMemory open(String path) {
    MemoryFile file = MemoryFile.open(path);
    SharedWords header = file.size() < PAGE ? null : new SharedWords(file.map(), RECORD);
    if (header == null || header.getAcquire(0) != VERSION) {
      throw new MpiException(path + " was not made by the launcher of this version of weft");
    }
    return new JobMemory(file, header.address(0), (int) header.get(RANKS));
  }

  static long bytes(int ranks) {
    return poolOffset(ranks, ranks);
  }

  /** What a rank passes to {@link #open}. */
  public String path() {
    return MemoryFile.path(ProcessHandle.current().pid(), file.descriptor());
  }

  public int ranks() {
    return ranks;
  }

  public boolean isCrowded() {
    return records.get(CROWDED) != 0;
  }

  public boolean isLauncherAlive() {
    return file.isLocked();
  }

  /** Takes a seat. The rank commits its own pool, which puts it in the memory nearest to it. */
  public void join(int rank) {
    if (!records.compareAndSet(seat(rank) + STATE, code(State.ABSENT), code(State.JOINED))) {
      throw new MpiException("another process has already joined this job as rank " + rank);
    }
    records.setRelease(seat(rank) + PID, ProcessHandle.current().pid());
    file.commit(poolOffset(ranks, rank), ChunkPool.bytes(ranks));
  }

  public State state(int rank) {
    return State.values()[(int) records.getAcquire(seat(rank) + STATE)];
  }

  public void setState(int rank, State state) {
    records.setVolatile(seat(rank) + STATE, code(state));
  }

  long pid(int rank) {
    return records.getAcquire(seat(rank) + PID);
  }

  Doorbell doorbell(int rank) {
    return new Doorbell(records.address(seat(rank)));
  }

  SharedWords ring(int sender, int receiver) {
    long index = (long) receiver * (ranks - 1) + (sender < receiver ? sender : sender - 1);
    return new SharedWords(
        base + ringsOffset(ranks) + index * RingFrame.RING_BYTES, RingFrame.RING_BYTES);
  }

  long pool(int rank) {
    return base + poolOffset(ranks, rank);
  }

  private static int seat(int rank) {
    return (1 + rank) * RECORD;
  }

  private static long ringsOffset(int ranks) {
    return Math.ceilDiv((1L + ranks) * RECORD, PAGE) * PAGE;
  }

  private static long poolOffset(int ranks, int rank) {
    long rings = (long) ranks * (ranks - 1) * RingFrame.RING_BYTES;
    return ringsOffset(ranks) + rings + rank * ChunkPool.bytes(ranks);
  }

  @SuppressWarnings("EnumOrdinal") // part of the layout
  private static int code(State state) {
    return state.ordinal();
  }
}
