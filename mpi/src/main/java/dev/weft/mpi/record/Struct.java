package dev.weft.mpi.record;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A C struct, field by field. Each method adds a field at its natural place, and gives that. */
public final class Struct {
  private static final int SCALAR = -1;

  private record Field(String type, String name, int length, int offset) {}

  private final String name;
  private final List<Field> fields = new ArrayList<>();
  private final Map<String, Integer> constants = new LinkedHashMap<>();
  private int end;
  private int flags;

  Struct(String name) {
    this.name = name;
  }

  int u64(String field) {
    return add("uint64_t", 8, field, SCALAR);
  }

  int i64(String field) {
    return add("int64_t", 8, field, SCALAR);
  }

  int f64(String field) {
    return add("double", 8, field, SCALAR);
  }

  int i32(String field) {
    return add("int32_t", 4, field, SCALAR);
  }

  int u32(String field) {
    return add("uint32_t", 4, field, SCALAR);
  }

  int u32(String field, int length) {
    return add("uint32_t", 4, field, length);
  }

  int u16(String field) {
    return add("uint16_t", 2, field, SCALAR);
  }

  int u16(String field, int length) {
    return add("uint16_t", 2, field, length);
  }

  int chars(String field, int length) {
    return add("char", 1, field, length);
  }

  int struct(String field, Struct type) {
    return array(field, type, SCALAR);
  }

  /** A length of 0 stands for one element for each rank of the job, and must come last. */
  int array(String field, Struct type, int length) {
    return add("struct " + type.name, type.bytes(), field, length);
  }

  /** A number that C knows by that name. */
  int constant(String constant, int value) {
    constants.put(constant, value);
    return value;
  }

  /** The next free bit of this struct's flags. */
  int flag(String flag) {
    return constant(flag, 1 << flags++);
  }

  int bytes() {
    return Math.ceilDiv(end, Long.BYTES) * Long.BYTES;
  }

  private int add(String type, int size, String field, int length) {
    int alignment = Math.min(size, Long.BYTES);
    int offset = Math.ceilDiv(end, alignment) * alignment;
    end = offset + size * Math.abs(length);
    fields.add(new Field(type, field, length, offset));
    return offset;
  }

  /** The declaration, with which a compiler that would lay it out otherwise fails. */
  public String inC() {
    StringBuilder text = new StringBuilder();
    constants.forEach((key, value) -> text.append("enum { %s = %d };\n".formatted(key, value)));
    text.append("struct " + name + " {\n");
    StringBuilder layout = new StringBuilder("sizeof(struct %s) == %d".formatted(name, bytes()));
    for (Field field : fields) {
      int length = field.length;
      String dimension = length == SCALAR ? "" : length == 0 ? "[]" : "[" + length + "]";
      text.append("    %s %s%s;\n".formatted(field.type, field.name, dimension));
      layout.append(" && offsetof(struct %s, %s) == %d".formatted(name, field.name, field.offset));
    }
    return text + "};\n_Static_assert(" + layout + ", \"not as in RecordLayout\");\n";
  }
}
