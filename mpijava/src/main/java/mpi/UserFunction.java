package mpi;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;

/** A reduction of a program's own, in Open MPI's dialect. It overrides one of the two methods. */
public abstract class UserFunction {
  /** Changes the array {@code inOutVec} to {@code inVec op inOutVec}. */
  public void call(Object inVec, Object inOutVec, int count, Datatype datatype) {
    throw new MPIException(
        MPI.ERR_OP, getClass().getName() + " overrides neither form of UserFunction.call");
  }

  /** Changes {@code inOut} to {@code in op inOut}. */
  public void call(ByteBuffer in, ByteBuffer inOut, int count, Datatype datatype) {
    callOnArrays(in, inOut, count, datatype, datatype.unit);
  }

  final void callOnArrays(
      ByteBuffer in, ByteBuffer inOut, int count, Datatype datatype, Base base) {
    Object left = arrayOf(in, base);
    Object right = arrayOf(inOut, base);
    call(left, right, count, datatype);
    Views.whole(right).pack(Views.bytes(inOut), 0);
  }

  private static Object arrayOf(ByteBuffer bytes, Base base) {
    Object array = Array.newInstance(base.component, bytes.capacity() / base.bytes);
    Views.whole(array).unpack(Views.bytes(bytes), 0);
    return array;
  }
}
