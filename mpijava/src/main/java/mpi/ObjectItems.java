package mpi;

import dev.weft.mpi.MpiBuffer;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Items of {@code MPI.OBJECT}, or of a type that is built from it, in a program's array. */
record ObjectItems(@Nullable Object buffer, int offset, int count, Datatype type) {
  /** The {@code count} items that start {@code displacement} items further on. */
  ObjectItems share(int displacement, int count) {
    return new ObjectItems(buffer, offset + displacement * type.Extent(), count, type);
  }

  int elements() {
    return count * type.Size();
  }

  byte[] serialize() {
    return Serialization.write(elementsInOrder());
  }

  @Nullable Object[] elementsInOrder() {
    int[] indices = indices(elements());
    @Nullable Object[] elements = new @Nullable Object[indices.length];
    for (int i = 0; i < indices.length; i++) {
      elements[i] = array()[indices[i]];
    }
    return elements;
  }

  void fill(byte[] serialized) {
    fill(Serialization.read(serialized));
  }

  void fill(@Nullable Object[] elements) {
    if (elements.length > elements()) {
      throw new MPIException(
          MPI.ERR_TRUNCATE,
          "the message has " + elements.length + " objects, but the receive takes " + elements());
    }
    int[] indices = indices(elements.length);
    for (int i = 0; i < elements.length; i++) {
      array()[indices[i]] = elements[i];
    }
  }

  /**
   * A new array of the buffer's class with these elements, as a user's function expects its
   * operands.
   */
  ObjectItems copyWith(byte[] serialized) {
    Object fresh =
        Array.newInstance(
            array().getClass().getComponentType(),
            Math.max(count * type.Extent() + type.Lb(), elements()));
    ObjectItems copy = new ObjectItems(fresh, 0, count, type);
    copy.fill(serialized);
    return copy;
  }

  @Nullable Object[] array() {
    if (buffer instanceof Object[] objects) {
      return objects;
    }
    throw new MPIException(
        MPI.ERR_BUFFER,
        "MPI.OBJECT needs an array of objects, but the buffer is "
            + (buffer == null ? "null" : "a " + buffer.getClass().getSimpleName()));
  }

  /** Where the first so many elements lie in the array. */
  private int[] indices(int elements) {
    if (elements == 0) {
      return new int[0];
    }
    int length = array().length;
    if (elements < 0 || offset < 0 || (type.equals(MPI.OBJECT) && elements > length - offset)) {
      throw new MPIException(
          MPI.ERR_COUNT,
          "offset="
              + offset
              + " and count="
              + elements
              + " do not fit an array of "
              + length
              + " objects");
    }
    if (type.equals(MPI.OBJECT)) {
      return IntStream.range(offset, offset + elements).toArray();
    }
    int items = Math.ceilDiv(elements, type.Size());
    int[] chosen = new int[items * type.Size()];
    MpiBuffer.of(IntStream.range(0, length).toArray())
        .as(type.layout(), offset, items)
        .pack(MpiBuffer.of(chosen).as(dev.weft.mpi.Datatype.BYTE), 0);
    return Arrays.copyOf(chosen, elements);
  }
}
