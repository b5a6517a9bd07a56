package dev.weft.mpi.engine;

import java.lang.foreign.MemorySegment;

/**
 * One collective operation, whether it is to block or not. Mutable, so that a call allocates
 * nothing.
 *
 * <p>{@link #data} and {@link #into} never overlap, except that a blocking reduction is in place
 * when both are the same object. One that this rank does not use is {@link MemorySegment#NULL}.
 */
public final class Collective {
  /** As the root of an operation that has none. */
  public static final int NO_ROOT = -1;

  public enum Kind {
    BARRIER,
    /** Its one buffer is {@link Collective#into}, at the root too. */
    BCAST,
    GATHER,
    GATHERV,
    SCATTER,
    SCATTERV,
    ALLGATHER,
    ALLGATHERV,
    ALLTOALL,
    ALLTOALLV,
    /** An alltoallv with a share for each neighbor. */
    NEIGHBOR,
    REDUCE,
    ALLREDUCE,
    SCAN,
    EXSCAN,
    /** {@link Collective#sent} divides the result. */
    REDUCE_SCATTER;

    /** Whether {@link Shares} divide its buffers. */
    public boolean isDivided() {
      return switch (this) {
        case GATHERV, SCATTERV, ALLGATHERV, ALLTOALLV, NEIGHBOR, REDUCE_SCATTER -> true;
        default -> false;
      };
    }

    public boolean reduces() {
      return compareTo(REDUCE) >= 0;
    }
  }

  /** The method that the program has called. */
  public String call = "";

  public Kind kind = Kind.BARRIER;
  public MemorySegment data = MemorySegment.NULL;
  public MemorySegment into = MemorySegment.NULL;

  /** The elements of one rank's share: this rank's, where shares differ. */
  public long count;

  public Element type = Element.BYTE;
  public Operator op = Operator.Predefined.SUM;
  public int root = NO_ROOT;

  /** Whether an alltoallv moves what its receivers will combine by {@link #op}. */
  public boolean carriesOperands;

  public final Shares sent = new Shares();
  public final Shares received = new Shares();
  public Neighborhood neighborhood = Neighborhood.NONE;

  public Collective set(Kind kind, long count, Element type, int root) {
    this.kind = kind;
    this.count = count;
    this.type = type;
    this.root = root;
    return this;
  }

  public long bytes() {
    return type.bytes(count);
  }

  @SuppressWarnings({"ReferenceEquality", "MemorySegmentReferenceEquality"})
  public boolean isInPlace() {
    return data == into && count > 0;
  }

  /** Lets go of the program's memory and functions. */
  public void clear() {
    data = MemorySegment.NULL;
    into = MemorySegment.NULL;
    op = Operator.Predefined.SUM;
    carriesOperands = false;
  }
}
