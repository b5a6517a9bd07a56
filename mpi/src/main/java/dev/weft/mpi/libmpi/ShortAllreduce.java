package dev.weft.mpi.libmpi;

import static dev.weft.mpi.os.Libc.MEMORY;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import dev.weft.mpi.MpiException;
import dev.weft.mpi.engine.Collective;
import dev.weft.mpi.engine.Combiner;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Operator;
import dev.weft.mpi.engine.Operator.Predefined;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;

/**
 * The allreduces that solvers wait for in every iteration, which must not pay for an {@link
 * ArgumentCheck} of their own.
 *
 * <p>In a <em>packet</em>, the data travels behind a hash of the arguments, and the length is the
 * same whatever a rank's count. A bare <em>scalar</em> is not compared at all. It has the eight
 * bytes of a check, and so fails that of a rank with another count.
 */
final class ShortAllreduce {
  static final int MOST_BYTES = 64;

  private static final int DATA = Long.BYTES;
  private static final int PACKET = DATA + MOST_BYTES;

  /** In place of the hash, once two have differed. */
  private static final long DISAGREED = 0;

  private final Binding mpi;
  private final NativeTypes types;
  private final NativeOps ops;

  /** Made on first use, which takes long. There are more only while several threads reduce. */
  private final ArrayDeque<Packets> idle = new ArrayDeque<>();

  ShortAllreduce(Binding mpi, NativeTypes types, NativeOps ops) {
    this.mpi = mpi;
    this.ops = ops;
    this.types = types;
  }

  /** Compares the arguments, and reduces the data if it fits. Says whether it did. */
  boolean inPacket(Collective collective, long comm) {
    Packets packets = idle.isEmpty() ? new Packets() : idle.removeLast();
    try {
      return packets.reduce(collective, comm);
    } finally {
      idle.addLast(packets);
    }
  }

  /** The memory and the {@code MPI_Op} of one operation at a time. */
  private final class Packets {
    private final Combiner combiner = new Combiner();
    private final long sent = Arena.global().allocate(PACKET, Long.BYTES).address();
    private final long received = Arena.global().allocate(PACKET, Long.BYTES).address();
    private final long packetType = types.tupleOf(Element.BYTE, PACKET);
    private final long packetOp = NativeOps.create(mpi, this::combine, false);
    private long hash;
    private long count;
    private Element type = Element.BYTE;
    private Operator op = Predefined.SUM;

    boolean reduce(Collective c, long comm) {
      boolean fits = c.bytes() <= MOST_BYTES;
      hash = Checksums.reduction(c) | 1;
      count = fits ? c.count : 0;
      type = c.type;
      op = c.op;
      long bytes = type.bytes(count);
      MEMORY.set(JAVA_LONG, sent, hash);
      MemorySegment.copy(c.data, 0, MEMORY, sent + DATA, bytes);
      mpi.call(Function.ALLREDUCE).with(sent, received, 1).with(packetType, packetOp, comm).run();
      if (MEMORY.get(JAVA_LONG, received) != hash) {
        throw new MpiException(ArgumentCheck.disagreement(c.call));
      }
      MemorySegment.copy(MEMORY, received + DATA, c.into, 0, bytes);
      return fits;
    }

    private void combine(long in, long inOut, int packets) {
      if (packets == 0) {
        return; // an algorithm that divides the buffer among ranks
      }
      if (MEMORY.get(JAVA_LONG_UNALIGNED, in) != hash
          || MEMORY.get(JAVA_LONG_UNALIGNED, inOut) != hash) {
        MEMORY.set(JAVA_LONG_UNALIGNED, inOut, DISAGREED);
        return;
      }
      long result = inOut + DATA;
      combiner.combine(op, type, MEMORY, in + DATA, MEMORY, result, MEMORY, result, count);
    }
  }

  static boolean isScalar(long count, Element type, Operator op) {
    return count == 1
        && op instanceof Predefined
        && (type == Element.DOUBLE || type == Element.LONG || type == Element.INT);
  }

  void scalar(MemorySegment data, MemorySegment into, Element type, Operator op, long comm) {
    if (type == Element.INT) {
      into.set(JAVA_INT, 0, (int) word(data.get(JAVA_INT, 0), Element.LONG, op, comm));
    } else if (type == Element.DOUBLE && (op == Predefined.MIN || op == Predefined.MAX)) {
      into.set(JAVA_DOUBLE, 0, extreme(data.get(JAVA_DOUBLE, 0), op, comm));
    } else {
      into.set(JAVA_LONG, 0, word(data.get(JAVA_LONG, 0), type, op, comm));
    }
  }

  /**
   * {@link Math#min} or {@link Math#max} with no call back into Java: doubles travel as integers of
   * the same order, and a NaN as the one that wins.
   */
  private double extreme(double value, Operator op, long comm) {
    long winner = op == Predefined.MAX ? Long.MAX_VALUE : Long.MIN_VALUE;
    long key = Double.isNaN(value) ? winner : ordered(Double.doubleToRawLongBits(value));
    long best = word(key, Element.LONG, op, comm);
    return best == winner ? Double.NaN : Double.longBitsToDouble(ordered(best));
  }

  private long word(long bits, Element type, Operator op, long comm) {
    return Shortcuts.allreduce(bits, types.of(type), ops.own((Predefined) op), comm);
  }

  /** Its own inverse. */
  private static long ordered(long bits) {
    return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
  }

  void free() {
    idle.forEach(packets -> mpi.callOn(Function.OP_FREE, packets.packetOp));
  }
}
