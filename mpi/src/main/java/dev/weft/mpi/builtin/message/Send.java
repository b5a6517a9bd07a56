package dev.weft.mpi.builtin.message;

/** A message on its way out. It is done when its memory may be changed. */
public final class Send extends SendOrReceive {
  /** Whether it must also have been matched. */
  public boolean synchronous;

  /**
   * Whether the sender writes this memory just before and after the send. A receiver that read it
   * in place would then fight the sender for every cache line, so the sender copies.
   */
  public boolean hot;

  /** Once cleared: where the receiver wants the data, in the link's own terms. */
  public long target;
}
