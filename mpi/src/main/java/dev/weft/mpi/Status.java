package dev.weft.mpi;

import static dev.weft.mpi.Arguments.refuse;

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

  /** Of so many bytes that a file has given or taken. */
  Status(long bytes, Datatype datatype) {
    this(Mpi.PROC_NULL, Mpi.ANY_TAG, bytes, datatype, false);
  }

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
   * How many whole items of the buffer's datatype were received. A probe knows no datatype and
   * counts bytes: after one, use {@link #count(Datatype)}.
   */
  public long count() {
    return datatype.items(bytes);
  }

  /**
   * How many items of {@code datatype} the message holds.
   *
   * @throws MpiException if that is not a whole number
   */
  public long count(Datatype datatype) {
    if (datatype.items(bytes) * datatype.byteSize() != bytes) {
      throw refuse("count", "datatype=%s does not fit a message of %d bytes", datatype, bytes);
    }
    return datatype.items(bytes);
  }

  /**
   * How many primitive elements the message holds, if it is of {@code datatype}.
   *
   * @throws MpiException if the message ends inside an element
   */
  public long elements(Datatype datatype) {
    long[] elements = {0};
    if (datatype.byteSize() > 0) {
      datatype.map.visit(
          0,
          bytes,
          (element, _, length, repeats, _, _) -> {
            if (!element.divides(length)) {
              throw refuse(
                  "elements",
                  "a message of %d bytes ends inside an element of datatype=%s",
                  bytes,
                  datatype);
            }
            elements[0] += element.count(length) * repeats;
          });
    }
    return elements[0];
  }

  /** The message's length in bytes. */
  public long byteSize() {
    return bytes;
  }

  /** Whether {@link Request#cancel} withdrew the receive before a message matched it. */
  public boolean cancelled() {
    return cancelled;
  }

  @Override
  public String toString() {
    if (source == Mpi.PROC_NULL && bytes == 0) {
      return cancelled ? "Status[cancelled]" : "Status[no message]";
    }
    return "Status[source=%d, tag=%d, count=%d %s]".formatted(source, tag, count(), datatype);
  }
}
