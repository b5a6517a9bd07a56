package mpi;

import dev.weft.mpi.MpiException;
import org.jspecify.annotations.Nullable;

/** Where a message came from, and how long it is. */
public final class Status implements Freeable {
  public int source = MPI.ANY_SOURCE;
  public int tag = MPI.ANY_TAG;

  /** After a call that completes some of several requests: the position of this one. */
  public int index = MPI.UNDEFINED;

  /** After a receive in MPJ Express's dialect: the number of items. */
  public int count;

  /** After a receive in MPJ Express's dialect: the number of array elements. */
  public int numEls;

  private dev.weft.mpi.@Nullable Status received;
  private long bytes;
  private boolean cancelled;

  /** The status of no message. */
  public Status() {}

  Status(dev.weft.mpi.Status received) {
    this.received = received;
    source = received.source();
    tag = received.tag();
    bytes = received.byteSize();
    cancelled = received.cancelled();
  }

  Status counted(Datatype type) {
    if (!type.isNull()) {
      count = getCount(type);
      numEls = (int) (dataBytes(type) / type.base.bytes);
    }
    return this;
  }

  private long dataBytes(Datatype type) {
    return type.holdsObjects() ? ObjectMessages.objectsIn(bytes) * type.base.bytes : bytes;
  }

  /** {@code MPI.UNDEFINED} if the message is no whole number of items. */
  public int getCount(Datatype datatype) {
    long each = datatype.layout().byteSize();
    long all = dataBytes(datatype);
    return each == 0
        ? 0
        : all % each != 0 || all / each > Integer.MAX_VALUE ? MPI.UNDEFINED : (int) (all / each);
  }

  public int getElements(Datatype datatype) {
    long elements = getElementsX(datatype).getCount();
    return elements > Integer.MAX_VALUE ? MPI.UNDEFINED : (int) elements;
  }

  public Count getElementsX(Datatype datatype) {
    if (dataBytes(datatype) % datatype.base.bytes != 0) {
      return new Count(MPI.UNDEFINED);
    }
    if (received == null || datatype.holdsObjects()) {
      return new Count(dataBytes(datatype) / datatype.base.bytes);
    }
    try {
      return new Count(received.elements(datatype.layout()));
    } catch (MpiException endsInsideAnElement) {
      return new Count(MPI.UNDEFINED);
    }
  }

  public void setElements(Datatype datatype, int count) {
    setElementsX(datatype, new Count(count));
  }

  public void setElementsX(Datatype datatype, Count count) {
    received = null;
    bytes = count.getCount() * datatype.base.bytes;
  }

  public boolean isCancelled() {
    return cancelled;
  }

  public void setCancelled(boolean flag) {
    cancelled = flag;
  }

  public int getSource() {
    return source;
  }

  public int getTag() {
    return tag;
  }

  /** Always {@code MPI.SUCCESS}: an operation that fails throws. */
  public int getError() {
    return MPI.SUCCESS;
  }

  public int getIndex() {
    return index;
  }

  public int Get_count(Datatype datatype) {
    return getCount(datatype);
  }

  public int Get_elements(Datatype datatype) {
    return getElements(datatype);
  }

  public boolean Test_cancelled() {
    return cancelled;
  }

  /** Drops the details of the message; its source, tag and length stay. */
  @Override
  public void free() {
    received = null;
  }
}
