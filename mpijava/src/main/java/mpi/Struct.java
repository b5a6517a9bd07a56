package mpi;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The layout of a record in a {@link ByteBuffer}. A subclass adds the fields, each of which gives
 * its offset.
 */
public abstract class Struct {
  private record Field(Datatype type, int offset, int length) {}

  private final List<Field> fields = new ArrayList<>();
  private int end;
  private @Nullable Datatype type;

  public final int getExtent() {
    return getType().getExtent();
  }

  /** From now on, no field can be added. */
  public final Datatype getType() {
    if (type == null) {
      type =
          Datatype.createStruct(
              fields.stream().mapToInt(Field::length).toArray(),
              fields.stream().mapToInt(Field::offset).toArray(),
              fields.stream().map(Field::type).toArray(Datatype[]::new));
    }
    return type;
  }

  protected abstract Data newData();

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  private <T extends Data> T dataAt(ByteBuffer buffer, int offset) {
    Data data = newData();
    data.bytes = buffer;
    data.start = offset;
    return (T) data;
  }

  @SuppressWarnings("TypeParameterUnusedInFormals")
  public final <T extends Data> T getData(ByteBuffer buffer, int index) {
    return dataAt(buffer, index * getExtent());
  }

  @SuppressWarnings("TypeParameterUnusedInFormals")
  public final <T extends Data> T getData(ByteBuffer buffer) {
    return getData(buffer, 0);
  }

  @SuppressWarnings("TypeParameterUnusedInFormals")
  public final <T extends Data> T getData(byte[] array, int index) {
    return getData(MPI.slice(array, 0), index);
  }

  @SuppressWarnings("TypeParameterUnusedInFormals")
  public final <T extends Data> T getData(byte[] array) {
    return getData(array, 0);
  }

  /** Leaves a gap, so that the next field starts at this byte. */
  public final Struct setOffset(int offset) {
    if (offset < end) {
      throw new IllegalArgumentException(
          "offset=" + offset + " lies before the last field's end=" + end);
    }
    end = offset;
    return this;
  }

  public final int addData(Datatype fieldType, int length) {
    if (type != null) {
      throw new IllegalStateException("the struct is in use, and takes no more fields");
    }
    int offset = end;
    fields.add(new Field(fieldType, offset, length));
    end += length * (int) fieldType.layout().extent();
    return offset;
  }

  public final int addData(Datatype fieldType) {
    return addData(fieldType, 1);
  }

  public final int addStruct(Struct struct, int length) {
    return addData(struct.getType(), length);
  }

  public final int addStruct(Struct struct) {
    return addStruct(struct, 1);
  }

  public final int addByte(int length) {
    return addData(MPI.BYTE, length);
  }

  public final int addByte() {
    return addByte(1);
  }

  public final int addChar(int length) {
    return addData(MPI.CHAR, length);
  }

  public final int addChar() {
    return addChar(1);
  }

  public final int addShort(int length) {
    return addData(MPI.SHORT, length);
  }

  public final int addShort() {
    return addShort(1);
  }

  public final int addInt(int length) {
    return addData(MPI.INT, length);
  }

  public final int addInt() {
    return addInt(1);
  }

  public final int addLong(int length) {
    return addData(MPI.LONG, length);
  }

  public final int addLong() {
    return addLong(1);
  }

  public final int addFloat(int length) {
    return addData(MPI.FLOAT, length);
  }

  public final int addFloat() {
    return addFloat(1);
  }

  public final int addDouble(int length) {
    return addData(MPI.DOUBLE, length);
  }

  public final int addDouble() {
    return addDouble(1);
  }

  /** A view of one record. An index chooses an element of a field that is an array. */
  @SuppressWarnings({
    "ClassCanBeStatic",
    "TypeParameterUnusedInFormals"
  }) // the signatures are Open MPI's
  public abstract class Data {
    private ByteBuffer bytes = ByteBuffer.allocate(0);
    private int start;

    public final ByteBuffer getBuffer() {
      return MPI.slice(bytes, start);
    }

    protected final ByteBuffer getBuffer(Datatype fieldType, int field, int index) {
      return MPI.slice(bytes, start + field + index * (int) fieldType.layout().extent());
    }

    protected final ByteBuffer getBuffer(Datatype fieldType, int field) {
      return getBuffer(fieldType, field, 0);
    }

    protected final <S extends Struct, D extends Data> D getData(S struct, int field, int index) {
      return ((Struct) struct).dataAt(bytes, start + field + index * struct.getExtent());
    }

    protected final <S extends Struct, D extends Data> D getData(S struct, int field) {
      return getData(struct, field, 0);
    }

    protected final byte getByte(int field, int index) {
      return bytes.get(start + field + index);
    }

    protected final byte getByte(int field) {
      return getByte(field, 0);
    }

    protected final void putByte(int field, int index, byte v) {
      bytes.put(start + field + index, v);
    }

    protected final void putByte(int field, byte v) {
      putByte(field, 0, v);
    }

    protected final char getChar(int field, int index) {
      return bytes.getChar(start + field + index * Character.BYTES);
    }

    protected final char getChar(int field) {
      return getChar(field, 0);
    }

    protected final void putChar(int field, int index, char v) {
      bytes.putChar(start + field + index * Character.BYTES, v);
    }

    protected final void putChar(int field, char v) {
      putChar(field, 0, v);
    }

    protected final short getShort(int field, int index) {
      return bytes.getShort(start + field + index * Short.BYTES);
    }

    protected final short getShort(int field) {
      return getShort(field, 0);
    }

    protected final void putShort(int field, int index, short v) {
      bytes.putShort(start + field + index * Short.BYTES, v);
    }

    protected final void putShort(int field, short v) {
      putShort(field, 0, v);
    }

    protected final int getInt(int field, int index) {
      return bytes.getInt(start + field + index * Integer.BYTES);
    }

    protected final int getInt(int field) {
      return getInt(field, 0);
    }

    protected final void putInt(int field, int index, int v) {
      bytes.putInt(start + field + index * Integer.BYTES, v);
    }

    protected final void putInt(int field, int v) {
      putInt(field, 0, v);
    }

    protected final long getLong(int field, int index) {
      return bytes.getLong(start + field + index * Long.BYTES);
    }

    protected final long getLong(int field) {
      return getLong(field, 0);
    }

    protected final void putLong(int field, int index, long v) {
      bytes.putLong(start + field + index * Long.BYTES, v);
    }

    protected final void putLong(int field, long v) {
      putLong(field, 0, v);
    }

    protected final float getFloat(int field, int index) {
      return bytes.getFloat(start + field + index * Float.BYTES);
    }

    protected final float getFloat(int field) {
      return getFloat(field, 0);
    }

    protected final void putFloat(int field, int index, float v) {
      bytes.putFloat(start + field + index * Float.BYTES, v);
    }

    protected final void putFloat(int field, float v) {
      putFloat(field, 0, v);
    }

    protected final double getDouble(int field, int index) {
      return bytes.getDouble(start + field + index * Double.BYTES);
    }

    protected final double getDouble(int field) {
      return getDouble(field, 0);
    }

    protected final void putDouble(int field, int index, double v) {
      bytes.putDouble(start + field + index * Double.BYTES, v);
    }

    protected final void putDouble(int field, double v) {
      putDouble(field, 0, v);
    }
  }
}
