package dev.weft.mpi;

import dev.weft.mpi.engine.Envelope;

/** Where a message came from, and how long it is. */
public final class Status {
  /** Of a send, a collective operation, and a receive from nobody. */
  static final Status EMPTY = new Status(Mpi.PROC_NULL, Mpi.ANY_TAG, 0, Datatype.BYTE, false);

  static final Status CANCELLED = new Status(Mpi.PROC_NULL, Mpi.ANY_TAG, 0, Datatype.BYTE, true);

  private final int source;
  private final int tag;
  private final long bytes;
  private final Datatype datatype;
  private final boolean cancelled;

  Status(Envelope envelope, Datatype datatype) {
    this(envelope.source, envelope.tag, envelope.bytes, datatype, false);
  }

  private Status(int source, int tag, long bytes, Datatype datatype, boolean cancelled) {
    this.source = source;
    this.tag = tag;
    this.bytes = bytes;
    this.datatype = datatype;
    this.cancelled = cancelled;
  }

  @SuppressWarnings("ReferenceEquality")
  boolean describes(Envelope envelope, Datatype datatype) {
    return source == envelope.source
        && tag == envelope.tag
        && bytes == envelope.bytes
        && this.datatype == datatype;
  }

  /** The sender's rank, or {@link Mpi#PROC_NULL} if the operation received no message. */
  public int source() {
    return source;
  }

  /** The message's tag, or {@link Mpi#ANY_TAG} if the operation received no message. */
  public int tag() {
    return tag;
  }

  /**
   * How many elements were received. A probe knows no datatype and counts bytes: after one, use
   * {@link #count(Datatype)}.
   */
  public long count() {
    return datatype.element.count(bytes);
  }

  /**
   * How many elements of {@code datatype} the message holds.
   *
   * @throws MpiException if that is not a whole number
   */
  public long count(Datatype datatype) {
    if (!datatype.element.divides(bytes)) {
      throw new MpiException(
          "count: datatype=%s does not fit a message of %d bytes".formatted(datatype, bytes));
    }
    return datatype.element.count(bytes);
  }

  /** Whether {@link Request#cancel} withdrew the receive before a message matched it. */
  public boolean cancelled() {
    return cancelled;
  }

  @Override
  public String toString() {
    if (source == Mpi.PROC_NULL) {
      return cancelled ? "Status[cancelled]" : "Status[no message]";
    }
    return "Status[source=%d, tag=%d, count=%d %s]".formatted(source, tag, count(), datatype);
  }
}
