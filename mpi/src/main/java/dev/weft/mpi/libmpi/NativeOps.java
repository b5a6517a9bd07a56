package dev.weft.mpi.libmpi;

import static dev.weft.mpi.os.Libc.MEMORY;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.weft.mpi.engine.Combiner;
import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Operator;
import dev.weft.mpi.engine.Operator.Predefined;
import dev.weft.mpi.libmpi.Abi.Constant;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The library's reductions, and Java's where the library has none or computes something else. */
final class NativeOps {
  /** An {@code MPI_Op}, on loan to one operation. */
  interface Lease {
    long handle();

    default void end() {}
  }

  /** An {@code MPI_User_function}, given the addresses of its operands. */
  interface UserFunction {
    void combine(long in, long inOut, int length);
  }

  private record Own(long handle) implements Lease {}

  private final Binding mpi;
  private final boolean allRanksAreJava;
  private final Map<Predefined, Own> predefined = new EnumMap<>(Predefined.class);
  private final List<Callback> callbacks = new ArrayList<>();

  NativeOps(Binding mpi, boolean allRanksAreJava) {
    this.mpi = mpi;
    this.allRanksAreJava = allRanksAreJava;
    for (Predefined op : Predefined.values()) {
      if (op.width() == 1) {
        predefined.put(op, new Own(mpi.constant(Constant.valueOf(op.name()))));
      }
    }
  }

  /** The library's own, whatever it computes. */
  long own(Predefined op) {
    return Objects.requireNonNull(predefined.get(op)).handle;
  }

  /** Whether {@link #lease} gives the library's own, and so no function in Java. */
  boolean isOwn(Operator op, Element type) {
    return op instanceof Predefined p && predefined.containsKey(p) && !isUnreliable(p, type);
  }

  Lease lease(Operator op, Element type) {
    Own own = op instanceof Predefined p && !isUnreliable(p, type) ? predefined.get(p) : null;
    return own != null ? own : inJava(op, type, op.width());
  }

  /** For a datatype that holds {@code width} elements. */
  Lease inJava(Operator op, Element type, int width) {
    Callback callback = idleCallback(op.commutative());
    callback.op = op;
    callback.type = type;
    callback.width = width;
    callback.leased = true;
    return callback;
  }

  /**
   * Open MPI's vectorized sums of 8 and 16 bits saturate where Java wraps around, and some MPICHs
   * compare unsigned numbers as if they had a sign. With a NaN, or zeros of both signs, C's minimum
   * and maximum depend on the order of the operands, and so on the rank. Beside ranks in C they
   * must do: a library chooses other algorithms for a user's function than for its own.
   */
  private boolean isUnreliable(Predefined op, Element type) {
    return type == Element.CHAR
        || (allRanksAreJava && type.isFloating() && (op == Predefined.MIN || op == Predefined.MAX))
        || (op == Predefined.SUM && (type == Element.BYTE || type == Element.SHORT));
  }

  /** Gives an {@code MPI_Op} that calls the function. The caller frees it. */
  static long create(Binding mpi, UserFunction function, boolean commutative) {
    FunctionDescriptor signature = FunctionDescriptor.ofVoid(JAVA_LONG, JAVA_LONG, JAVA_LONG);
    MethodType type = signature.toMethodType().insertParameterTypes(0, UserFunction.class);
    try {
      MethodHandle target =
          MethodHandles.lookup().findStatic(NativeOps.class, "apply", type).bindTo(function);
      long entry = Linker.nativeLinker().upcallStub(target, signature, Arena.global()).address();
      return mpi.call(Function.OP_CREATE)
          .with(entry, commutative ? 1 : 0)
          .result()
          .run()
          .handleAt(0);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("apply", e);
    }
  }

  @SuppressWarnings("unused") // called from C
  private static void apply(UserFunction function, long in, long inOut, long lengthAddress) {
    function.combine(in, inOut, MEMORY.get(JAVA_INT, lengthAddress));
  }

  private Callback idleCallback(boolean commutative) {
    for (int i = 0; i < callbacks.size(); i++) {
      Callback callback = callbacks.get(i);
      if (!callback.leased && callback.commutative == commutative) {
        return callback;
      }
    }
    callbacks.add(new Callback(commutative));
    return callbacks.getLast();
  }

  void freeAll() {
    callbacks.forEach(callback -> mpi.callOn(Function.OP_FREE, callback.handle));
  }

  /**
   * MPI gives a user's function no argument to tell operations apart, so each one that is under way
   * needs an entry point of its own. These are slow to make, and are used again.
   */
  private final class Callback implements Lease {
    private final Combiner combiner = new Combiner();
    private final boolean commutative;
    private final long handle;
    private Operator op = Predefined.SUM;
    private Element type = Element.INT;
    private int width;
    private boolean leased;

    Callback(boolean commutative) {
      this.commutative = commutative;
      handle = create(mpi, this::combine, commutative);
    }

    private void combine(long in, long inOut, int length) {
      combiner.combine(op, type, MEMORY, in, MEMORY, inOut, MEMORY, inOut, (long) length * width);
    }

    @Override
    public long handle() {
      return handle;
    }

    @Override
    public void end() {
      leased = false;
    }
  }
}
