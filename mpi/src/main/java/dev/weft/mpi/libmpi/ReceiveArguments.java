package dev.weft.mpi.libmpi;

import dev.weft.mpi.Mpi;
import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.memory.Copy;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * What to pass to the library for a receive, so that a message that is too long neither overruns
 * the buffer nor passes unnoticed. Mutable, so that a receive allocates nothing.
 *
 * <p>It receives bytes, whatever the type: MVAPICH aborts when a message ends in the middle of an
 * element.
 */
final class ReceiveArguments {
  enum Call {
    RECV,
    SENDRECV,
    IRECV
  }

  /**
   * From this room on, it pays to learn the length first and so do without the {@link
   * OverrunGuard}, which rules out single copy and RDMA.
   */
  private static final long LEAST_PROBED = Context.SHORT_ARRAY_BYTES;

  /** For an empty buffer, which no guard fits. */
  private static final MemorySegment ONE_BYTE = Arena.global().allocate(1);

  /**
   * Stands in for a short array. Where nothing is overrun, a copy from here also gives the spare
   * byte for less than a guard.
   */
  static final MemorySegment STAGE = Arena.global().allocate(LEAST_PROBED, 4096);

  long count;
  long datatype;
  int source;
  int tag;

  /** A message is truncated if the status shows more bytes, whatever else the library says. */
  long room;

  private final Binding mpi;
  private final NativeTypes types;
  private final @Nullable OverrunGuard guard;
  private final boolean stagesShortMessages;
  private final boolean guardIsFree;
  private final @Nullable WildcardProbe wildcardProbe;
  private final long comm;
  private final Envelope probed = new Envelope();
  private boolean isStaged;

  ReceiveArguments(NativeEngine engine, long comm) {
    mpi = engine.mpi;
    types = engine.types;
    guard = engine.guard;
    stagesShortMessages = guard != null && !engine.overruns;
    guardIsFree = engine.guardIsFree;
    wildcardProbe = engine.wildcardProbe;
    this.comm = comm;
  }

  /** Whether {@link #prepare} looks for the message first, and does better if it may wait. */
  boolean probes(long bytes, int source) {
    return guard != null ? bytes >= LEAST_PROBED && !guardIsFree : mayLose(source);
  }

  /** Whether the library has the bug that {@link WildcardProbe} is for, with this source. */
  boolean mayLose(int source) {
    return wildcardProbe != null && source == Mpi.ANY_SOURCE;
  }

  /** Sets the fields, and gives the memory. */
  MemorySegment prepare(MemorySegment into, long bytes, int source, int tag, Call call) {
    this.source = mpi.source(source);
    this.tag = mpi.tag(tag);
    room = bytes;
    boolean hasSpareByte = stagesShortMessages && call != Call.IRECV && bytes < LEAST_PROBED;
    isStaged = hasSpareByte || !into.isNative();
    long length = hasSpareByte ? bytes + 1 : Math.max(bytes, 1);
    boolean fits = probes(bytes, source) && probe(call == Call.RECV);
    if (guard == null || hasSpareByte || fits) {
      count = NativeTypes.count(length);
      datatype = types.of(Element.BYTE, length);
    } else {
      count = 1;
      datatype = guard.receiveType(length);
    }
    return isStaged ? STAGE : bytes == 0 ? ONE_BYTE : into;
  }

  /** After a blocking call, whose status {@code result} holds. */
  void deliver(MemorySegment into, Envelope result) {
    result.truncated |= result.bytes > room;
    if (isStaged && !result.truncated) {
      Copy.bytes(STAGE, 0, into, 0, result.bytes);
    }
  }

  /** Says whether the message has come and fits. If it has come, the receive names its source. */
  private boolean probe(boolean waits) {
    if (waits) {
      Shortcuts.probe(source, tag, comm, probed);
    } else if (!iprobe()) {
      return false;
    }
    source = probed.source;
    tag = probed.tag;
    return probed.bytes <= room;
  }

  private boolean iprobe() {
    return wildcardProbe != null
        ? wildcardProbe.finds(source, tag, comm, probed)
        : Shortcuts.iprobe(source, tag, comm, probed);
  }
}
