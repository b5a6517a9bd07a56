package mpi;

import dev.weft.mpi.MpiBuffer;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a reduction combines two values. */
public final class Op implements Freeable {
  private final dev.weft.mpi.@Nullable Op predefined;
  private final @Nullable UserFunction function;
  private final @Nullable User_function objectFunction;
  private final boolean commutes;
  private boolean freed;

  Op(dev.weft.mpi.Op predefined) {
    this(predefined, null, null, true);
  }

  public Op(UserFunction function, boolean commute) {
    this(null, function, null, commute);
  }

  public Op(User_function function, boolean commute) {
    this(
        null,
        new UserFunction() {
          @Override
          public void call(ByteBuffer in, ByteBuffer inOut, int count, Datatype datatype) {
            callOnArrays(in, inOut, count, datatype, datatype.base);
          }

          @Override
          public void call(Object in, Object inOut, int count, Datatype datatype) {
            function.Call(in, 0, inOut, 0, count, datatype);
          }
        },
        function,
        commute);
  }

  private Op(
      dev.weft.mpi.@Nullable Op predefined,
      @Nullable UserFunction function,
      @Nullable User_function objectFunction,
      boolean commutes) {
    this.predefined = predefined;
    this.function = function;
    this.objectFunction = objectFunction;
    this.commutes = commutes;
  }

  /** What the library is to compute on items of {@code type}. */
  dev.weft.mpi.Op on(Datatype type) {
    if (freed) {
      throw new MPIException(MPI.ERR_OP, "the operation is freed");
    }
    UserFunction own = predefined == null ? function : PairFunctions.of(predefined, type);
    return own == null ? Objects.requireNonNull(predefined) : calling(own, type);
  }

  private dev.weft.mpi.Op calling(UserFunction own, Datatype type) {
    return dev.weft.mpi.Op.of(
        (left, right) ->
            own.call(
                left.asByteBuffer(),
                right.asByteBuffer(),
                (int) (left.byteSize() / type.layout().byteSize()),
                type),
        commutes);
  }

  /**
   * Programs rely on their function getting all items at once, so for it they become one item,
   * which no MPI splits.
   */
  MpiBuffer operand(MpiBuffer items) {
    return predefined != null || items.count() <= 1
        ? items
        : items.as(dev.weft.mpi.Datatype.contiguous(items.count(), items.datatype()), 0, 1);
  }

  User_function onObjects() {
    if (objectFunction == null) {
      throw new MPIException(MPI.ERR_OP, "a reduction of MPI.OBJECT needs a User_function");
    }
    return objectFunction;
  }

  public boolean isCommutative() {
    return commutes;
  }

  @Override
  public void free() {
    if (predefined != null) {
      throw new MPIException(MPI.ERR_OP, "free: the operation is a predefined one");
    }
    freed = true;
  }

  public boolean isNull() {
    return freed;
  }
}
