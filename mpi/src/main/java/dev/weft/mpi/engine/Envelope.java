package dev.weft.mpi.engine;

import org.jspecify.annotations.Nullable;

/** What an engine says about a received message. Mutable, so that a receive allocates nothing. */
public final class Envelope {
  public int source;
  public int tag;
  public long bytes;

  /** Whether the message was longer than the buffer. Then {@link #bytes} means nothing. */
  public boolean truncated;

  /** The message's type, if the engine knows it and the buffer cannot take it. */
  public @Nullable Element otherType;

  public boolean cancelled;

  public void set(int source, int tag, long bytes, boolean truncated) {
    this.source = source;
    this.tag = tag;
    this.bytes = bytes;
    this.truncated = truncated;
    otherType = null;
  }

  public void set(Envelope other) {
    set(other.source, other.tag, other.bytes, other.truncated);
    otherType = other.otherType;
  }
}
