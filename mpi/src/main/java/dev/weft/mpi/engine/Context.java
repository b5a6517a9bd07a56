package dev.weft.mpi.engine;

import java.lang.foreign.MemorySegment;

/**
 * A communicator, as an engine sees it. All communication passes through this interface.
 *
 * <p>Data starts at the start of its segment, which may be longer than the data. Segments never
 * overlap, except that a blocking reduction is in place when it gets the same segment object twice.
 * A segment that this rank does not use is {@link MemorySegment#NULL}. Wildcards are those of
 * {@link dev.weft.mpi.Mpi}.
 */
public interface Context {
  /** As the root of a gather: every rank. */
  int ALL = -1;

  int rank();

  int size();

  void send(
      MemorySegment data, long count, Element type, int destination, int tag, boolean synchronous);

  /** Sends if that needs no waiting, and says whether it has. An engine may always decline. */
  default boolean trySend(MemorySegment data, long count, Element type, int destination, int tag) {
    return false;
  }

  void recv(MemorySegment into, long count, Element type, int source, int tag, Envelope result);

  void sendrecv(
      MemorySegment data,
      long sendCount,
      Element sendType,
      int destination,
      int sendTag,
      MemorySegment into,
      long recvCount,
      Element recvType,
      int source,
      int recvTag,
      Envelope result);

  Transfer isend(
      MemorySegment data, long count, Element type, int destination, int tag, boolean synchronous);

  Transfer irecv(MemorySegment into, long count, Element type, int source, int tag);

  /** See {@link Burst}. Each message is a whole segment. */
  default void burst(
      MemorySegment data, int sends, MemorySegment into, int receives, int peer, int tag) {
    Transfer[] transfers = new Transfer[receives + sends];
    for (int i = 0; i < transfers.length; i++) {
      transfers[i] =
          i < receives
              ? irecv(into, into.byteSize(), Element.BYTE, peer, tag)
              : isend(data, data.byteSize(), Element.BYTE, peer, tag, false);
    }
    for (Transfer transfer : transfers) {
      transfer.await();
      transfer.outcome();
    }
  }

  void probe(int source, int tag, Envelope result);

  boolean iprobe(int source, int tag, Envelope result);

  void barrier();

  Transfer ibarrier();

  void bcast(MemorySegment data, long count, Element type, int root);

  Transfer ibcast(MemorySegment data, long count, Element type, int root);

  void reduce(
      MemorySegment data, MemorySegment into, long count, Element type, Operator op, int root);

  void allreduce(MemorySegment data, MemorySegment into, long count, Element type, Operator op);

  Transfer iallreduce(
      MemorySegment data, MemorySegment into, long count, Element type, Operator op);

  void scan(
      MemorySegment data,
      MemorySegment into,
      long count,
      Element type,
      Operator op,
      boolean inclusive);

  void reduceScatter(
      MemorySegment data, MemorySegment into, Shares shares, Element type, Operator op);

  void gather(MemorySegment data, MemorySegment into, long each, Element type, int root);

  void gatherv(
      MemorySegment data, long count, MemorySegment into, Shares shares, Element type, int root);

  void scatter(MemorySegment data, MemorySegment into, long each, Element type, int root);

  void scatterv(
      MemorySegment data, Shares shares, MemorySegment into, long count, Element type, int root);

  void alltoall(MemorySegment data, MemorySegment into, long each, Element type);

  void alltoallv(
      MemorySegment data, Shares sent, MemorySegment into, Shares received, Element type);

  Context split(int color, int key);

  Context splitByHost();

  Context dup();

  /** Frees it, unless it is the world. */
  void free();
}
