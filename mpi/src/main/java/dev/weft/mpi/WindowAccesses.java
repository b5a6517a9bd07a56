package dev.weft.mpi;

import static dev.weft.mpi.Arguments.refuse;

import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Operator.Predefined;
import dev.weft.mpi.engine.Transfer;
import dev.weft.mpi.engine.TypeMap;
import dev.weft.mpi.engine.WindowAccess;
import dev.weft.mpi.engine.WindowAccess.Synchronization;
import java.lang.foreign.MemorySegment;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The calls of a {@link Window} that move data. */
abstract sealed class WindowAccesses permits Window {
  /** As a target: every rank. */
  static final int ALL = -1;

  static final int[] NOBODY = {};

  final Handle handle;
  final WindowAccess access;
  final WindowParts parts;
  final Epochs epochs = new Epochs();
  final int rank;
  private final OriginBuffers origins;

  WindowAccesses(Member member, WindowParts parts, WindowAccess access) {
    this.parts = parts;
    this.access = access;
    rank = member.rank;
    handle = new Handle(member.job, "window", this::free);
    origins = new OriginBuffers(member.job.blocks, member.size, access.isImmediate());
  }

  abstract void free();

  /** Writes {@code data} to the target's part. */
  public void put(MpiBuffer data, int target, long displacement) {
    move("put", data, null, null, target, displacement, 0, null);
  }

  /** As {@link #put(MpiBuffer, int, long)}, to so many items of a datatype there. */
  public void put(MpiBuffer data, int target, long displacement, long count, Datatype type) {
    move("put", data, null, null, target, displacement, count, type);
  }

  /** Fills {@code into} from the target's part. */
  public void get(MpiBuffer into, int target, long displacement) {
    move("get", null, into, null, target, displacement, 0, null);
  }

  /** As {@link #get(MpiBuffer, int, long)}, from so many items of a datatype there. */
  public void get(MpiBuffer into, int target, long displacement, long count, Datatype type) {
    move("get", null, into, null, target, displacement, count, type);
  }

  /**
   * Combines {@code data} with what the target holds, each element atomically.
   *
   * @param op a predefined one, or {@link Op#REPLACE}, but not {@code MINLOC} or {@code MAXLOC}.
   *     What {@code MIN} and {@code MAX} make of a NaN is up to the MPI.
   */
  public void accumulate(MpiBuffer data, int target, long displacement, Op op) {
    move("accumulate", data, null, Objects.requireNonNull(op, "op"), target, displacement, 0, null);
  }

  /** As {@link #accumulate(MpiBuffer, int, long, Op)}, with so many items of a datatype there. */
  public void accumulate(
      MpiBuffer data, int target, long displacement, long count, Datatype type, Op op) {
    move(
        "accumulate",
        data,
        null,
        Objects.requireNonNull(op, "op"),
        target,
        displacement,
        count,
        type);
  }

  /**
   * As {@link #accumulate(MpiBuffer, int, long, Op)}, and {@code previous} gets what the target
   * held. With {@link Op#NO_OP}, {@code data} may be null.
   */
  public void getAccumulate(
      @Nullable MpiBuffer data, MpiBuffer previous, int target, long displacement, Op op) {
    move(
        "getAccumulate",
        data,
        previous,
        Objects.requireNonNull(op, "op"),
        target,
        displacement,
        0,
        null);
  }

  /**
   * As {@link #getAccumulate(MpiBuffer, MpiBuffer, int, long, Op)}, with so many items of a
   * datatype there.
   */
  public void getAccumulate(
      @Nullable MpiBuffer data,
      MpiBuffer previous,
      int target,
      long displacement,
      long count,
      Datatype type,
      Op op) {
    move(
        "getAccumulate",
        data,
        previous,
        Objects.requireNonNull(op, "op"),
        target,
        displacement,
        count,
        type);
  }

  /**
   * Under a lock: combines one {@code long} atomically, completes that, and gives what was there.
   */
  public long fetchAndOp(long value, int target, long displacement, Op op) {
    long[] previous = {0};
    underLock(
        "fetchAndOp",
        target,
        () ->
            getAccumulate(
                MpiBuffer.of(new long[] {value}),
                MpiBuffer.of(previous),
                target,
                displacement,
                op));
    flush(target);
    return previous[0];
  }

  /**
   * Replaces one integer or boolean by {@code data} if it equals {@code expected}, atomically.
   * {@code previous} gets what was there.
   */
  public void compareAndSwap(
      MpiBuffer data, MpiBuffer expected, MpiBuffer previous, int target, long displacement) {
    try (Operation op = handle.begin("compareAndSwap", true)) {
      String call = op.call;
      Arguments.spans(
          call,
          "expected",
          Arguments.readable(call, "expected", expected),
          1,
          "data",
          Arguments.readable(call, "data", data));
      Arguments.spans(
          call,
          "previous",
          Arguments.writableByAny(call, "previous", previous, handle.job),
          1,
          "data",
          data);
      Element element = data.datatype().element;
      if (data.elements != 1 || element.isFloating()) {
        throw refuse(call, "data must be one integer or boolean, but is %s", data);
      }
      if (isTarget(call, target)) {
        long place = parts.place(call, target, displacement, 1, Datatype.of(element));
        epochs.access(call, target);
        MemorySegment to = origins.toWrite(previous);
        origins.begin();
        try {
          access.compareAndSwap(
              origins.copyOf(data), origins.copyOf(expected), to, element, target, place);
        } finally {
          origins.end(target, previous, to);
        }
      }
    }
  }

  /**
   * Under a lock: replaces one {@code long} if it equals {@code expected}, and gives what was
   * there.
   */
  public long compareAndSwap(long value, long expected, int target, long displacement) {
    long[] previous = {0};
    underLock(
        "compareAndSwap",
        target,
        () ->
            compareAndSwap(
                MpiBuffer.of(new long[] {value}),
                MpiBuffer.of(new long[] {expected}),
                MpiBuffer.of(previous),
                target,
                displacement));
    flush(target);
    return previous[0];
  }

  /**
   * Under a lock: a {@link #put(MpiBuffer, int, long)} that its request completes, as a flush
   * would.
   */
  public Request rput(MpiBuffer data, int target, long displacement) {
    return requested("rput", target, () -> put(data, target, displacement));
  }

  /** Under a lock: a {@link #get(MpiBuffer, int, long)} that its request completes. */
  public Request rget(MpiBuffer into, int target, long displacement) {
    return requested("rget", target, () -> get(into, target, displacement));
  }

  /** Under a lock: an {@link #accumulate(MpiBuffer, int, long, Op)} that its request completes. */
  public Request raccumulate(MpiBuffer data, int target, long displacement, Op op) {
    return requested("raccumulate", target, () -> accumulate(data, target, displacement, op));
  }

  /**
   * Under a lock: a {@link #getAccumulate(MpiBuffer, MpiBuffer, int, long, Op)} that its request
   * completes.
   */
  public Request rgetAccumulate(
      @Nullable MpiBuffer data, MpiBuffer previous, int target, long displacement, Op op) {
    return requested(
        "rgetAccumulate", target, () -> getAccumulate(data, previous, target, displacement, op));
  }

  /** Under a lock: completes the accesses to {@code target}, here and there. */
  public void flush(int target) {
    try (Operation op = handle.begin("flush", true)) {
      if (isTarget(op.call, target)) {
        epochs.requirePassive(op.call, target);
        // Stand-ins are freed only when no access is left, which one busy target could put off for
        // ever.
        boolean all = origins.holdsMuch();
        synchronize(all ? Synchronization.FLUSH_ALL : Synchronization.FLUSH, all ? ALL : target);
      }
    }
  }

  /** Makes a call that completes the accesses to {@code target}. */
  final void synchronize(Synchronization kind, int target) {
    long issued = origins.issued();
    access.synchronize(kind, target, NOBODY);
    origins.complete(target, issued);
  }

  /** Says whether there is anybody to access. */
  final boolean isTarget(String call, int target) {
    if (target != Mpi.PROC_NULL) {
      Arguments.rank(call, "target", target, parts.sizes.length);
    }
    return target != Mpi.PROC_NULL;
  }

  private void underLock(String call, int target, Runnable action) {
    try (Operation _ = handle.begin(call, true)) {
      if (isTarget(call, target)) {
        epochs.requirePassive(call, target);
      }
      action.run();
    }
  }

  private Request requested(String call, int target, Runnable action) {
    underLock(call, target, action);
    try (Operation op = handle.begin(call, false)) {
      op.ending =
          () -> {
            if (handle.isOpen() && target != Mpi.PROC_NULL && epochs.isLocked(target)) {
              flush(target);
            }
          };
      return op.started(Transfer.NOTHING);
    }
  }

  /**
   * Serves a put, which has only {@code data}; a get, which has only {@code into}; and accumulates.
   */
  private void move(
      String call,
      @Nullable MpiBuffer data,
      @Nullable MpiBuffer into,
      @Nullable Op op,
      int target,
      long displacement,
      long count,
      @Nullable Datatype type) {
    handle.enter(call, false);
    try {
      boolean fetches = call.startsWith("get");
      MpiBuffer result =
          fetches
              ? Arguments.writableByAny(call, op == null ? "into" : "previous", into, handle.job)
              : null;
      MpiBuffer operand =
          fetches && (op == null || op.equals(Op.NO_OP))
              ? null
              : Arguments.readable(call, "data", data);
      MpiBuffer model = operand != null ? operand : Objects.requireNonNull(result);
      if (operand != null && result != null) {
        Arguments.spans(call, "previous", result, 1, "data", operand);
      }
      Predefined atomic = op == null ? null : op.atomicFor(call, model.datatype());
      Datatype layout = type != null ? type : Datatype.of(model.datatype().element);
      long items = type != null ? Arguments.count(call, "count", count) : model.elements;
      if (type != null
          && (count * type.byteSize() != model.byteSize()
              || !matches(type.element, model.datatype().element, atomic == null))) {
        throw refuse(call, "count=%d of type=%s does not match the data of %s", count, type, model);
      }
      if (isTarget(call, target)) {
        long place =
            parts.place(call, target, displacement, model.elements == 0 ? 0 : items, layout);
        epochs.access(call, target);
        if (model.elements > 0 && (result != null || atomic != Predefined.NO_OP)) {
          issue(operand, result, atomic, model.byteSize(), layout.map, target, place);
        }
      }
    } finally {
      handle.leave(false);
    }
  }

  private static boolean matches(Element one, Element other, boolean bytesMatchAll) {
    return one == other || (bytesMatchAll && (one == Element.BYTE || other == Element.BYTE));
  }

  private void issue(
      @Nullable MpiBuffer data,
      @Nullable MpiBuffer into,
      @Nullable Predefined op,
      long bytes,
      TypeMap layout,
      int target,
      long place) {
    MemorySegment from =
        data == null
            ? MemorySegment.NULL
            : into != null && data.overlaps(into) ? origins.copyOf(data) : origins.toRead(data);
    MemorySegment to = into == null ? MemorySegment.NULL : origins.toWrite(into);
    origins.begin();
    try {
      if (layout.isDense()) {
        issueBlock(
            from, to, op, layout.element(), 0, bytes, target, place + layout.trueLowerBound());
      } else {
        layout.visit(
            0,
            bytes,
            (element, offset, length, repeats, stride, position) -> {
              for (long i = 0; i < repeats; i++) {
                issueBlock(
                    from,
                    to,
                    op,
                    element,
                    position + i * length,
                    length,
                    target,
                    place + offset + i * stride);
              }
            });
      }
    } finally {
      origins.end(target, into, to);
    }
  }

  private void issueBlock(
      MemorySegment from,
      MemorySegment to,
      @Nullable Predefined op,
      Element element,
      long offset,
      long bytes,
      int target,
      long place) {
    if (op != null) {
      access.accumulate(from, to, offset, element.count(bytes), element, op, target, place);
    } else if (to.byteSize() > 0) {
      access.get(to, offset, bytes, target, place);
    } else {
      access.put(from, offset, bytes, target, place);
    }
  }
}
