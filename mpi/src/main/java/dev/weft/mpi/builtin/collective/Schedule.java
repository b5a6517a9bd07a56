package dev.weft.mpi.builtin.collective;

import dev.weft.mpi.MpiException;
import dev.weft.mpi.builtin.collective.ScheduleStep.Kind;
import dev.weft.mpi.builtin.message.ProgressEngine;
import dev.weft.mpi.builtin.message.Receive;
import dev.weft.mpi.builtin.message.Send;
import dev.weft.mpi.builtin.message.TypeTag;
import dev.weft.mpi.engine.Combiner;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Operator;
import dev.weft.mpi.memory.Block;
import dev.weft.mpi.memory.BlockPool;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One rank's steps in a collective operation: first written down, then run. Steps start in order,
 * and run side by side up to the next {@link #await}. Offsets and lengths are in bytes.
 *
 * <p>A rank that finds a disagreement goes through the rest of its steps, so that no other hangs,
 * but it takes no more data and sends only the news. So no rank gets what scratch memory held.
 */
public final class Schedule implements ProgressEngine.Task {
  /** What all schedules of a process share. */
  public record Tools(ProgressEngine progress, BlockPool blocks, Combiner combiner) {}

  final int rank;
  final int size;
  private final Tools tools;
  private final int[] worldRanks;
  private final int context;
  private final List<Block> scratch = new ArrayList<>();
  private ScheduleStep[] steps = {};
  private int written;
  private int started;
  private int finished;
  private boolean done;
  private int tag;
  private Operator op = Operator.Predefined.SUM;
  private Element type = Element.BYTE;
  private int signature;
  private boolean inPreamble;
  private @Nullable String disagreement;

  public Schedule(Tools tools, int[] worldRanks, int rank, int context) {
    this.tools = tools;
    this.worldRanks = worldRanks;
    this.rank = rank;
    this.size = worldRanks.length;
    this.context = context;
  }

  /** Empties it for a new operation, which all ranks know by {@code tag}. */
  public Schedule begin(int tag, Element type) {
    this.tag = tag;
    this.type = type;
    signature = TypeTag.of(type);
    written = 0;
    started = 0;
    finished = 0;
    done = false;
    disagreement = null;
    return this;
  }

  /** Says what the steps that combine compute. */
  public Schedule reducing(Operator op) {
    this.op = op;
    signature = TypeTag.ofOperands(type);
    return this;
  }

  boolean isCommutative() {
    return op.commutative();
  }

  /** The size of the pieces into which data may be cut. */
  long operandBytes() {
    return type.bytes(op.width());
  }

  /** Memory that lasts until the schedule is done. */
  MemorySegment scratch(long bytes) {
    Block block = tools.blocks.take(bytes);
    scratch.add(block);
    return block.memory();
  }

  void send(int peer, MemorySegment data, long offset, long bytes) {
    Send send = add(Kind.SEND).send;
    send.set(worldRanks[peer], context, tag, signature(), data, offset, bytes);
    send.hot = false;
  }

  /**
   * Says that the send just written is of data that this rank has computed; see {@link Send#hot}.
   */
  void computedHere() {
    steps[written - 1].send.hot = true;
  }

  void receive(int peer, MemorySegment into, long offset, long bytes) {
    Receive receive = add(Kind.RECEIVE).receive;
    receive.set(worldRanks[peer], context, tag, signature(), into, offset, bytes);
    receive.sink = null;
  }

  void copy(MemorySegment data, long dataOffset, MemorySegment into, long offset, long bytes) {
    receive(rank, into, offset, bytes);
    ScheduleStep step = steps[written - 1];
    step.kind = Kind.LOCAL;
    step.source = data;
    step.sourceOffset = dataOffset;
  }

  /** Makes the receive or copy just written store {@code incoming op operand} instead. */
  void combinedBefore(MemorySegment operand, long offset) {
    combined(operand, offset, true);
  }

  /** Makes the receive or copy just written store {@code operand op incoming} instead. */
  void combinedAfter(MemorySegment operand, long offset) {
    combined(operand, offset, false);
  }

  void await() {
    add(Kind.AWAIT);
  }

  /**
   * Where the length chooses the algorithm, ranks that disagree on it would wait for each other in
   * vain. So the algorithm for long data begins with the steps of that for short data, left empty,
   * in which every rank must hear from every other.
   */
  void beginPreamble() {
    inPreamble = true;
  }

  void endPreamble() {
    inPreamble = false;
    add(Kind.CHECKPOINT);
  }

  private int signature() {
    return inPreamble ? TypeTag.PREAMBLE : signature;
  }

  @Override
  public boolean advance() {
    int before = started;
    while (!done) {
      if (started == written || steps[started].waits()) {
        if (!finishStarted()) {
          return started != before;
        }
        if (started == written
            || (disagreement != null && steps[started].kind == Kind.CHECKPOINT)) {
          end();
          return true;
        }
      }
      start(steps[started++]);
    }
    return false;
  }

  @Override
  public boolean isDone() {
    return done;
  }

  @Override
  public int awaitedPeer() {
    ScheduleStep step = steps[finished];
    return step.kind == Kind.SEND ? step.send.peer : step.receive.peer;
  }

  /** Once done: throws if a message was not what this rank expected. */
  public void check(String call) {
    if (disagreement != null) {
      throw new MpiException(call + ": the ranks disagree on " + disagreement);
    }
  }

  void combine(
      MemorySegment a,
      long aOffset,
      MemorySegment b,
      long bOffset,
      MemorySegment result,
      long resultOffset,
      long bytes) {
    tools.combiner.combine(
        op, type, a, aOffset, b, bOffset, result, resultOffset, type.count(bytes));
  }

  private void combined(MemorySegment operand, long offset, boolean incomingIsLeft) {
    ScheduleStep step = steps[written - 1];
    step.operand = operand;
    step.operandOffset = offset;
    step.incomingIsLeft = incomingIsLeft;
    // A message comes in pieces, whose ends are sure to part no operand only if that is short.
    if (operandBytes() > ScheduleStep.WHOLE_IN_PIECES || Long.bitCount(operandBytes()) > 1) {
      step.assembly = scratch(step.receive.bytes);
    }
    step.receive.sink = step;
  }

  private ScheduleStep add(Kind kind) {
    if (written == steps.length) {
      steps = Arrays.copyOf(steps, 2 * written + 4);
      for (int i = written; i < steps.length; i++) {
        steps[i] = new ScheduleStep(this);
      }
    }
    ScheduleStep step = steps[written++];
    step.kind = kind;
    return step;
  }

  private void start(ScheduleStep step) {
    if (disagreement != null) {
      step.send.signature = TypeTag.FAILED;
      step.send.bytes = 0;
      step.receive.bytes = 0;
    }
    if (step.kind == Kind.SEND) {
      tools.progress.start(step.send);
    } else if (step.kind == Kind.RECEIVE) {
      tools.progress.start(step.receive);
    } else if (step.kind == Kind.LOCAL) {
      step.receive.accept(step.source, step.sourceOffset, 0, step.receive.bytes);
    }
  }

  /** Says whether all the steps that have started are done. */
  private boolean finishStarted() {
    for (; finished < started; finished++) {
      ScheduleStep step = steps[finished];
      if (step.kind == Kind.SEND
          ? !step.send.done
          : step.kind == Kind.RECEIVE && !step.receive.done) {
        return false;
      }
      if (step.kind == Kind.RECEIVE
          && (step.receive.length != step.receive.bytes || !step.receive.isAsExpected())
          && disagreement == null) {
        disagreement = describe(step.receive);
      }
      step.forget();
    }
    return true;
  }

  private String describe(Receive receive) {
    int peer = 0;
    while (worldRanks[peer] != receive.peer) {
      peer++;
    }
    if (receive.sent == TypeTag.FAILED) {
      return "the count or the datatype, as rank %d has found".formatted(peer);
    }
    if (receive.isAsExpected()) {
      return "the count: rank %d sent %d bytes where rank %d expected %d"
          .formatted(peer, receive.length, rank, receive.bytes);
    }
    if (receive.sent == TypeTag.PREAMBLE || receive.signature == TypeTag.PREAMBLE) {
      return "the count: rank %d has %s data than rank %d"
          .formatted(peer, receive.sent == TypeTag.PREAMBLE ? "more" : "less", rank);
    }
    return "the datatype: rank %d sent %s where rank %d expected %s"
        .formatted(peer, TypeTag.type(receive.sent), rank, type);
  }

  private void end() {
    while (written > started) {
      steps[--written].forget();
    }
    while (!scratch.isEmpty()) {
      tools.blocks.give(scratch.removeLast());
    }
    done = true;
  }
}
