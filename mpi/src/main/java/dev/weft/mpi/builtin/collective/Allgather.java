package dev.weft.mpi.builtin.collective;

import java.lang.foreign.MemorySegment;

/** The algorithms of allgather. */
public enum Allgather {
  AUTO,
  /** Each rank sends to each: one round, and n² messages. */
  DIRECT,
  /** Rank 0 gathers, then broadcasts: 2n messages. */
  TREE;

  private static final int MOST_DIRECT_RANKS = 8;
  private static final long MOST_TREE_BYTES = 16 << 10;
  private static final ShareLayout EMPTY = new ShareLayout().equal(0);

  /** {@code own} is {@link ShareLayout#whole} and {@code all} is {@link ShareLayout#equal}. */
  public Schedule plan(
      Schedule s, MemorySegment data, ShareLayout own, MemorySegment into, ShareLayout all) {
    if (this == DIRECT || (this == AUTO && s.size <= MOST_DIRECT_RANKS)) {
      return Alltoall.AUTO.plan(s, data, own, into, all);
    }
    if (this == TREE || all.bytes(0) * s.size <= MOST_TREE_BYTES) {
      return tree(s, data, into, all);
    }
    s.beginPreamble();
    tree(s, MemorySegment.NULL, MemorySegment.NULL, EMPTY);
    s.endPreamble();
    return Alltoall.AUTO.plan(s, data, own, into, all);
  }

  private static Schedule tree(
      Schedule s, MemorySegment data, MemorySegment into, ShareLayout all) {
    GatherScatter.gather(s, data, all.bytes(0), into, all, 0);
    s.await();
    return Bcast.BINOMIAL.plan(s, into, all.bytes(0) * s.size, 0);
  }
}
