package dev.weft.mpi;

import static dev.weft.mpi.Arguments.refuse;

import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.TypeMap;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.PaddingLayout;
import java.lang.foreign.SequenceLayout;
import java.lang.foreign.StructLayout;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The type of a buffer's items: one of Java's primitive types, or a pattern of them in memory. A
 * derived datatype is a plain value, which needs no commit and no freeing, and {@link MpiBuffer#as}
 * lays it over memory. Only its elements travel, so the receiver may use another pattern.
 *
 * {@snippet :
 * Datatype column = Datatype.vector(rows, 1, columns, Datatype.DOUBLE);
 * world.send(MpiBuffer.of(matrix).as(column, 3, 1), destination, tag);
 * }
 *
 * <p>The factories throw {@link MpiException} for a negative count, for sizes beyond a {@code
 * long}, and for more than 2<sup>22</sup> blocks; a vector of a primitive type counts as one.
 */
public final class Datatype {
  /** {@code boolean}, one byte that is 0 or 1; {@code MPI_C_BOOL} to a C rank. */
  public static final Datatype BOOLEAN = new Datatype(Element.BOOLEAN);

  /** {@code byte}; {@code MPI_INT8_T} to a C rank. */
  public static final Datatype BYTE = new Datatype(Element.BYTE);

  /** {@code char}; {@code MPI_UINT16_T} to a C rank. */
  public static final Datatype CHAR = new Datatype(Element.CHAR);

  /** {@code short}; {@code MPI_INT16_T} to a C rank. */
  public static final Datatype SHORT = new Datatype(Element.SHORT);

  /** {@code int}; {@code MPI_INT32_T} to a C rank. */
  public static final Datatype INT = new Datatype(Element.INT);

  /** {@code long}; {@code MPI_INT64_T} to a C rank. */
  public static final Datatype LONG = new Datatype(Element.LONG);

  /** {@code float}; {@code MPI_FLOAT} to a C rank. */
  public static final Datatype FLOAT = new Datatype(Element.FLOAT);

  /** {@code double}; {@code MPI_DOUBLE} to a C rank. */
  public static final Datatype DOUBLE = new Datatype(Element.DOUBLE);

  final TypeMap map;

  /** What its data travels as. */
  final Element element;

  private final String name;

  private Datatype(Element element) {
    this(element.name(), TypeMap.of(element));
  }

  private Datatype(String name, TypeMap map) {
    this.name = name;
    this.map = map;
    element = map.element();
  }

  /** So many items that follow each other. */
  public static Datatype contiguous(long count, Datatype type) {
    return derive(
        "contiguous", () -> type.map.repeated(Arguments.count("contiguous", "count", count)));
  }

  /** Blocks of {@code blockLength} items, whose starts lie {@code stride} items apart. */
  public static Datatype vector(long count, long blockLength, long stride, Datatype type) {
    return derive(
        "vector",
        () ->
            strided("vector", count, blockLength, Math.multiplyExact(stride, type.extent()), type));
  }

  /** As {@link #vector}, with the stride in bytes. */
  public static Datatype hvector(long count, long blockLength, long stride, Datatype type) {
    return derive("hvector", () -> strided("hvector", count, blockLength, stride, type));
  }

  /** Blocks of any length at any place, both in items. */
  public static Datatype indexed(int[] blockLengths, int[] displacements, Datatype type) {
    return derive(
        "indexed",
        () ->
            blocks(
                "indexed",
                blockLengths,
                inBytes(displacements, type),
                Collections.nCopies(blockLengths.length, type)));
  }

  /** As {@link #indexed}, with the displacements in bytes. */
  public static Datatype hindexed(int[] blockLengths, long[] displacements, Datatype type) {
    return derive(
        "hindexed",
        () ->
            blocks(
                "hindexed",
                blockLengths,
                displacements,
                Collections.nCopies(blockLengths.length, type)));
  }

  /** As {@link #indexed}, with blocks of one length. */
  public static Datatype indexedBlock(int blockLength, int[] displacements, Datatype type) {
    return indexed(
        Arrays.stream(displacements).map(_ -> blockLength).toArray(), displacements, type);
  }

  /** As {@link #hindexed}, with blocks of one length. */
  public static Datatype hindexedBlock(int blockLength, long[] displacements, Datatype type) {
    return hindexed(
        Arrays.stream(displacements).mapToInt(_ -> blockLength).toArray(), displacements, type);
  }

  /** Blocks of any types, at displacements in bytes. The extent is padded as C pads a struct. */
  public static Datatype struct(int[] blockLengths, long[] displacements, Datatype... types) {
    return derive(
        "struct", () -> blocks("struct", blockLengths, displacements, List.of(types)).padded());
  }

  /**
   * A box within an array of several dimensions, of which the last varies fastest. The extent is
   * that of the whole array.
   */
  public static Datatype subarray(int[] sizes, int[] subsizes, int[] starts, Datatype type) {
    Arguments.entries("subarray", "subsizes", subsizes.length, sizes.length, "dimensions");
    Arguments.entries("subarray", "starts", starts.length, sizes.length, "dimensions");
    return derive(
        "subarray",
        () -> {
          TypeMap box = type.map;
          long stride = type.extent();
          long offset = 0;
          for (int d = sizes.length - 1; d >= 0; d--) {
            if (starts[d] < 0 || subsizes[d] < 0 || (long) starts[d] + subsizes[d] > sizes[d]) {
              throw refuse(
                  "subarray",
                  "starts[%d]=%d and subsizes[%1$d]=%d do not fit sizes[%1$d]=%d",
                  d,
                  starts[d],
                  subsizes[d],
                  sizes[d]);
            }
            box = box.repeated(subsizes[d], stride);
            offset += starts[d] * stride;
            stride = Math.multiplyExact(stride, sizes[d]);
          }
          return TypeMap.joined(List.of(box), new long[] {offset}).resized(0, stride);
        });
  }

  /** The same elements with other bounds, in bytes, so that items lie {@code extent} apart. */
  public static Datatype resized(Datatype type, long lowerBound, long extent) {
    return derive("resized", () -> type.map.resized(lowerBound, extent));
  }

  /**
   * The values of a layout, without its padding. The extent is the layout's size.
   *
   * @throws MpiException if it holds an address, a union, or a value that is not in native order
   */
  public static Datatype of(MemoryLayout layout) {
    return derive(layout.name().orElse("layout"), () -> mapOf(layout));
  }

  private static TypeMap mapOf(MemoryLayout layout) {
    TypeMap map =
        switch (layout) {
          case SequenceLayout sequence ->
              mapOf(sequence.elementLayout()).repeated(sequence.elementCount());
          case PaddingLayout _ -> BYTE.map.repeated(0);
          case StructLayout struct -> {
            List<MemoryLayout> members = struct.memberLayouts();
            long[] offsets = new long[members.size()];
            Arrays.setAll(
                offsets, i -> struct.byteOffset(MemoryLayout.PathElement.groupElement(i)));
            yield TypeMap.joined(members.stream().map(Datatype::mapOf).toList(), offsets);
          }
          case ValueLayout value
              when value.carrier().isPrimitive()
                  && (value.byteSize() == 1 || value.order().equals(ByteOrder.nativeOrder())) ->
              TypeMap.of(Element.valueOf(value.carrier().getName().toUpperCase(Locale.ROOT)));
          default ->
              throw refuse(
                  "Datatype.of", "%s is an address, a union, or not in native byte order", layout);
        };
    return map.sized(layout.byteSize());
  }

  private static TypeMap strided(
      String call, long count, long blockLength, long stride, Datatype type) {
    return type.map
        .repeated(Arguments.count(call, "blockLength", blockLength))
        .repeated(Arguments.count(call, "count", count), stride);
  }

  private static TypeMap blocks(String call, int[] lengths, long[] offsets, List<Datatype> types) {
    Arguments.entries(call, "displacements", offsets.length, lengths.length, "blocks");
    Arguments.entries(call, "types", types.size(), lengths.length, "blocks");
    return TypeMap.joined(
        IntStream.range(0, lengths.length)
            .mapToObj(
                i -> types.get(i).map.repeated(Arguments.count(call, "blockLength", lengths[i])))
            .toList(),
        offsets);
  }

  private static long[] inBytes(int[] items, Datatype type) {
    return Arrays.stream(items)
        .mapToLong(item -> Math.multiplyExact(type.extent(), item))
        .toArray();
  }

  private static Datatype derive(String call, Supplier<TypeMap> make) {
    try {
      TypeMap map = make.get();
      String contents =
          map.isMixed()
              ? map.size() + " bytes"
              : map.element().count(map.size()) + " " + map.element();
      return new Datatype(call + "(" + contents + ")", map);
    } catch (ArithmeticException e) {
      throw refuse(call, "the datatype is too large: %s", e.getMessage());
    }
  }

  /** The bytes of data in one item, without gaps. */
  public long byteSize() {
    return map.size();
  }

  /** The bytes from one item to the next. */
  public long extent() {
    return map.extent();
  }

  /** Where the extent starts, in bytes from the item's address. */
  public long lowerBound() {
    return map.lowerBound();
  }

  /** The bytes from the lowest element to the end of the highest. */
  public long trueExtent() {
    return map.trueUpperBound() - map.trueLowerBound();
  }

  /** Where the lowest element lies, in bytes from the item's address. */
  public long trueLowerBound() {
    return map.trueLowerBound();
  }

  static Datatype of(Element element) {
    return switch (element) {
      case BOOLEAN -> BOOLEAN;
      case BYTE -> BYTE;
      case CHAR -> CHAR;
      case SHORT -> SHORT;
      case INT -> INT;
      case LONG -> LONG;
      case FLOAT -> FLOAT;
      case DOUBLE -> DOUBLE;
    };
  }

  /** How many whole items so many bytes of data make. */
  long items(long bytes) {
    return map.size() == 0 ? 0 : bytes / map.size();
  }

  @Override
  public String toString() {
    return name;
  }
}
