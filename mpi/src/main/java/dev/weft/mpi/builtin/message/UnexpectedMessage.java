package dev.weft.mpi.builtin.message;

import dev.weft.mpi.memory.Block;
import org.jspecify.annotations.Nullable;

/** A message that came before its receive. */
public final class UnexpectedMessage extends QueueEntry {
  public long length;

  /** The data of an eager message. That of a rendezvous is still with the sender. */
  @Nullable Block payload;

  /** In a rendezvous: the sender's number for the message. */
  public int id;

  /** In a rendezvous: where the link can find the data, in its own terms. */
  public long location;
}
