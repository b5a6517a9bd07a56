package dev.weft.mpi.builtin.collective;

import dev.weft.mpi.builtin.message.Receive;
import dev.weft.mpi.builtin.message.Send;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** One line of a schedule. Steps are used again, so each has room for every kind. */
final class ScheduleStep implements Receive.Sink {
  enum Kind {
    SEND,
    RECEIVE,
    /** Gives {@link #source} to {@link #receive}, as if it had come in a message. */
    LOCAL,
    /** Waits for all earlier steps. */
    AWAIT,
    /** As {@link #AWAIT}, and then drops all later steps if the ranks disagree. */
    CHECKPOINT
  }

  /** The pieces of a message have a multiple of so many bytes, but for the last. */
  static final long WHOLE_IN_PIECES = 64;

  final Send send = new Send();
  final Receive receive = new Receive();
  private final Schedule schedule;
  Kind kind = Kind.AWAIT;

  /** What a local step reads. */
  MemorySegment source = MemorySegment.NULL;

  long sourceOffset;

  /** What the incoming data is combined with, if it is. */
  MemorySegment operand = MemorySegment.NULL;

  long operandOffset;
  boolean incomingIsLeft;

  /** Where the pieces of the message are put together, if they cannot be combined one by one. */
  @Nullable MemorySegment assembly;

  ScheduleStep(Schedule schedule) {
    this.schedule = schedule;
  }

  @Override
  public void accept(MemorySegment incoming, long incomingOffset, long position, long length) {
    if (assembly == null) {
      combine(incoming, incomingOffset, position, length);
      return;
    }
    MemorySegment.copy(incoming, incomingOffset, assembly, position, length);
    if (position + length == receive.bytes) {
      combine(assembly, 0, 0, receive.bytes);
    }
  }

  private void combine(MemorySegment incoming, long incomingOffset, long position, long length) {
    long own = operandOffset + position;
    long result = receive.offset + position;
    if (incomingIsLeft) {
      schedule.combine(incoming, incomingOffset, operand, own, receive.memory, result, length);
    } else {
      schedule.combine(operand, own, incoming, incomingOffset, receive.memory, result, length);
    }
  }

  boolean waits() {
    return kind == Kind.AWAIT || kind == Kind.CHECKPOINT;
  }

  void forget() {
    send.forget();
    receive.forget();
    assembly = null;
    source = MemorySegment.NULL;
    operand = MemorySegment.NULL;
  }
}
