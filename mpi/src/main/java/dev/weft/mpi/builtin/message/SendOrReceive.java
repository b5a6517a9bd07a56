package dev.weft.mpi.builtin.message;

import java.lang.foreign.MemorySegment;

/** A send or a receive: an envelope and a stretch of this rank's memory. */
public abstract sealed class SendOrReceive extends QueueEntry implements Pending
    permits Send, Receive {
  public MemorySegment memory = MemorySegment.NULL;
  public long offset;
  public long bytes;

  /** In a rendezvous: the sender's number for the message. */
  public int id;

  /** In a rendezvous: how many bytes have been streamed. */
  public long streamed;

  public boolean done;

  public final void set(
      int peer,
      int context,
      int tag,
      int signature,
      MemorySegment memory,
      long offset,
      long bytes) {
    this.peer = peer;
    this.context = context;
    this.tag = tag;
    this.signature = signature;
    this.memory = memory;
    this.offset = offset;
    this.bytes = bytes;
    streamed = 0;
    done = false;
  }

  /** Lets go of the caller's memory, which an object kept for reuse would keep alive. */
  public final void forget() {
    memory = MemorySegment.NULL;
  }

  @Override
  public final boolean isDone() {
    return done;
  }

  @Override
  public final int awaitedPeer() {
    return peer;
  }
}
