package dev.weft.mpi.builtin.message;

import org.jspecify.annotations.Nullable;

/**
 * What sends, receives and arrivals have in common. They are mutable and link themselves into
 * queues, so that a blocking call can use the same ones again and allocate nothing.
 */
public abstract sealed class QueueEntry permits SendOrReceive, UnexpectedMessage {
  /** The other rank. In a receive that is not yet matched, this and the tag may be wildcards. */
  public int peer;

  /** Stands for the communicator. */
  public int context;

  public int tag;

  /** A {@link TypeTag}. That of a receive is what it expects. */
  public int signature;

  /** Orders the entries of different queues by age. */
  long order;

  @Nullable QueueEntry next;
}
