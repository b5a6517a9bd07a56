package mpi;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The predefined reductions on pairs that the library does not have: of complex numbers, and of a
 * value with an {@code int}.
 */
final class PairFunctions {
  private PairFunctions() {}

  /** Null where the library's operation does the work. */
  @SuppressWarnings("ReferenceEquality")
  static @Nullable UserFunction of(dev.weft.mpi.Op op, Datatype type) {
    if (op == dev.weft.mpi.Op.PROD && (type == MPI.FLOAT_COMPLEX || type == MPI.DOUBLE_COMPLEX)) {
      return new ComplexProduct();
    }
    if (op != dev.weft.mpi.Op.MINLOC && op != dev.weft.mpi.Op.MAXLOC) {
      return null;
    }
    Base value =
        type == MPI.SHORT_INT
            ? Base.SHORT
            : type == MPI.LONG_INT
                ? Base.LONG
                : type == MPI.FLOAT_INT ? Base.FLOAT : type == MPI.DOUBLE_INT ? Base.DOUBLE : null;
    return value == null ? null : new Location(value, op == dev.weft.mpi.Op.MAXLOC ? 1 : -1);
  }

  private static final class ComplexProduct extends UserFunction {
    @Override
    public void call(Object in, Object inOut, int count, Datatype type) {
      for (int i = 0; i < 2 * count; i += 2) {
        double a = Array.getDouble(in, i);
        double b = Array.getDouble(in, i + 1);
        double c = Array.getDouble(inOut, i);
        double d = Array.getDouble(inOut, i + 1);
        set(inOut, i, a * c - b * d);
        set(inOut, i + 1, a * d + b * c);
      }
    }

    private static void set(Object array, int index, double value) {
      if (array instanceof float[] floats) {
        floats[index] = (float) value;
      } else {
        Array.setDouble(array, index, value);
      }
    }
  }

  private static final class Location extends UserFunction {
    private final Base value;

    /** 1 if the greater value wins, else -1. */
    private final int sign;

    Location(Base value, int sign) {
      this.value = value;
      this.sign = sign;
    }

    @Override
    public void call(ByteBuffer in, ByteBuffer inOut, int count, Datatype type) {
      int extent = (int) type.layout().extent();
      int index = Math.max(value.bytes, Integer.BYTES);
      for (int at = 0; at < count * extent; at += extent) {
        int order = sign * compare(in, inOut, at);
        if (order > 0 || (order == 0 && in.getInt(at + index) < inOut.getInt(at + index))) {
          inOut.put(at, in, at, index + Integer.BYTES);
        }
      }
    }

    private int compare(ByteBuffer a, ByteBuffer b, int at) {
      return switch (value) {
        case SHORT -> Short.compare(a.getShort(at), b.getShort(at));
        case LONG -> Long.compare(a.getLong(at), b.getLong(at));
        case FLOAT -> Float.compare(a.getFloat(at), b.getFloat(at));
        default -> Double.compare(a.getDouble(at), b.getDouble(at));
      };
    }
  }
}
