package mpi;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The type of a message's items. MPJ Express counts all displacements and extents in array
 * elements. Open MPI takes the displacements of {@code createHVector}, {@code createHIndexed},
 * {@code createStruct} and {@code createResized} in bytes.
 */
public final class Datatype implements Freeable, Cloneable {
  /** MPJ Express's number for the predefined type that it is built from. */
  public final int baseType;

  final Base base;

  /**
   * What Open MPI counts sizes and extents in. It differs from the base for {@code INT2}, which it
   * takes as bytes.
   */
  final Base unit;

  private final Attributes attributes = new Attributes();
  private @Nullable Layout shape;
  private String name = "";

  /**
   * A bound that {@code MPI.LB} or {@code MPI.UB} has set wins over the data's in every type that
   * is built from this.
   */
  private record Layout(dev.weft.mpi.Datatype items, boolean marksLower, boolean marksUpper) {}

  private Datatype(Base base, Base unit, @Nullable Layout shape) {
    this.base = base;
    this.unit = unit;
    this.shape = shape;
    baseType = base.code;
  }

  static Datatype none() {
    return new Datatype(Base.BYTE, Base.BYTE, null);
  }

  static Datatype predefined(String name, Base base, int elements) {
    return predefined(
        name,
        base,
        elements == 1 ? base.element : dev.weft.mpi.Datatype.contiguous(elements, base.element));
  }

  private static Datatype predefined(String name, Base base, dev.weft.mpi.Datatype items) {
    Datatype type =
        new Datatype(
            base,
            base == Base.INT && items.byteSize() > base.bytes ? Base.BYTE : base,
            new Layout(items, false, false));
    type.name = "MPI_".concat(name);
    return type;
  }

  /** A value and an {@code int}, laid out as C does. */
  static Datatype withIndex(Base value) {
    long[] offsets = {0, Math.max(value.bytes, Integer.BYTES)};
    return predefined(
        value.name().concat("_INT"),
        Base.BYTE,
        dev.weft.mpi.Datatype.struct(new int[] {1, 1}, offsets, value.element, Base.INT.element));
  }

  static Datatype marker(boolean upper) {
    return new Datatype(
        Base.BYTE,
        Base.BYTE,
        new Layout(dev.weft.mpi.Datatype.contiguous(0, dev.weft.mpi.Datatype.BYTE), !upper, upper));
  }

  private Layout shape() {
    if (shape == null) {
      throw new MPIException(MPI.ERR_TYPE, "the datatype is null or freed");
    }
    return shape;
  }

  dev.weft.mpi.Datatype layout() {
    return shape().items;
  }

  boolean holdsObjects() {
    return base == Base.OBJECT;
  }

  private Datatype derive(Function<dev.weft.mpi.Datatype, dev.weft.mpi.Datatype> make) {
    Layout old = shape();
    return new Datatype(
        base,
        unit,
        new Layout(
            MPIException.translating(() -> make.apply(old.items)), old.marksLower, old.marksUpper));
  }

  private static long[] scaled(int[] displacements, int length, int bytes) {
    return Arrays.stream(displacements, 0, length)
        .mapToLong(displacement -> (long) displacement * bytes)
        .toArray();
  }

  public static Datatype createContiguous(int count, Datatype oldType) {
    return oldType.derive(old -> dev.weft.mpi.Datatype.contiguous(count, old));
  }

  public static Datatype createVector(int count, int blockLength, int stride, Datatype oldType) {
    return oldType.derive(old -> dev.weft.mpi.Datatype.vector(count, blockLength, stride, old));
  }

  public static Datatype createHVector(int count, int blockLength, int stride, Datatype oldType) {
    return oldType.derive(old -> dev.weft.mpi.Datatype.hvector(count, blockLength, stride, old));
  }

  public static Datatype createIndexed(int[] blockLengths, int[] displacements, Datatype oldType) {
    return oldType.derive(
        old ->
            dev.weft.mpi.Datatype.indexed(
                blockLengths,
                Arrays.copyOfRange(
                    displacements, 0, Math.min(displacements.length, blockLengths.length)),
                old));
  }

  public static Datatype createHIndexed(int[] blockLengths, int[] displacements, Datatype oldType) {
    return oldType.derive(
        old ->
            dev.weft.mpi.Datatype.hindexed(
                blockLengths, scaled(displacements, blockLengths.length, 1), old));
  }

  public static Datatype createStruct(int[] blockLengths, int[] displacements, Datatype[] types) {
    return struct(Base.BYTE, blockLengths, displacements, types);
  }

  public static Datatype createResized(Datatype oldType, int lb, int extent) {
    return oldType.derive(old -> dev.weft.mpi.Datatype.resized(old, lb, extent));
  }

  public static Datatype Contiguous(int count, Datatype oldtype) {
    return createContiguous(count, oldtype);
  }

  public static Datatype Vector(int count, int blocklength, int stride, Datatype oldtype) {
    return createVector(count, blocklength, stride, oldtype);
  }

  public static Datatype Hvector(int count, int blocklength, int stride, Datatype oldtype) {
    return oldtype.derive(
        old ->
            dev.weft.mpi.Datatype.hvector(
                count, blocklength, (long) stride * oldtype.base.bytes, old));
  }

  public static Datatype Indexed(int[] blocklengths, int[] displacements, Datatype oldtype) {
    return createIndexed(blocklengths, displacements, oldtype);
  }

  public static Datatype Hindexed(int[] blocklengths, int[] displacements, Datatype oldtype) {
    return oldtype.derive(
        old ->
            dev.weft.mpi.Datatype.hindexed(
                blocklengths, scaled(displacements, blocklengths.length, oldtype.base.bytes), old));
  }

  /**
   * All the types, other than {@code MPI.LB} and {@code MPI.UB}, must be built from one predefined
   * type.
   */
  public static Datatype Struct(int[] blocklengths, int[] displacements, Datatype[] types) {
    List<Base> bases =
        Arrays.stream(types, 0, blocklengths.length)
            .filter(type -> type.layout().byteSize() > 0)
            .map(type -> type.base)
            .distinct()
            .toList();
    if (bases.size() > 1) {
      throw new MPIException(MPI.ERR_TYPE, "Struct: an array cannot hold all of " + bases);
    }
    return struct(
        bases.isEmpty() ? Base.BYTE : bases.getFirst(), blocklengths, displacements, types);
  }

  private static Datatype struct(Base base, int[] lengths, int[] displacements, Datatype[] types) {
    long[] offsets = scaled(displacements, lengths.length, base.bytes);
    dev.weft.mpi.Datatype[] members =
        Arrays.stream(types, 0, lengths.length)
            .map(Datatype::layout)
            .toArray(dev.weft.mpi.Datatype[]::new);
    dev.weft.mpi.Datatype joined =
        MPIException.translating(() -> dev.weft.mpi.Datatype.struct(lengths, offsets, members));
    long lower = Long.MAX_VALUE;
    long upper = Long.MIN_VALUE;
    for (int i = 0; i < lengths.length; i++) {
      long start = offsets[i] + members[i].lowerBound();
      if (lengths[i] > 0 && types[i].shape().marksLower) {
        lower = Math.min(lower, start);
      }
      if (lengths[i] > 0 && types[i].shape().marksUpper) {
        upper = Math.max(upper, start + lengths[i] * members[i].extent());
      }
    }
    boolean marksLower = lower != Long.MAX_VALUE;
    boolean marksUpper = upper != Long.MIN_VALUE;
    if (!marksLower && !marksUpper) {
      return new Datatype(base, base, new Layout(joined, false, false));
    }
    long from = marksLower ? lower : joined.lowerBound();
    long to = marksUpper ? upper : joined.lowerBound() + joined.extent();
    return new Datatype(
        base,
        base,
        new Layout(dev.weft.mpi.Datatype.resized(joined, from, to - from), marksLower, marksUpper));
  }

  public int getLb() {
    return (int) (layout().lowerBound() / unit.bytes);
  }

  public int getExtent() {
    return (int) (layout().extent() / unit.bytes);
  }

  public int getTrueLb() {
    return (int) (layout().trueLowerBound() / unit.bytes);
  }

  public int getTrueExtent() {
    return (int) (layout().trueExtent() / unit.bytes);
  }

  public int getSize() {
    return (int) (layout().byteSize() / unit.bytes);
  }

  public int Lb() {
    return (int) (layout().lowerBound() / base.bytes);
  }

  public int Ub() {
    return Lb() + Extent();
  }

  public int Extent() {
    return (int) (layout().extent() / base.bytes);
  }

  public int Size() {
    return (int) (layout().byteSize() / base.bytes);
  }

  public int getType() {
    return baseType;
  }

  public int getByteSize() {
    return (int) layout().byteSize();
  }

  /** Checks that it is not freed. A datatype can be used as soon as it is made. */
  public void commit() {
    shape();
  }

  public void Commit() {
    commit();
  }

  @Override
  public void free() {
    shape = null;
  }

  /** As in MPJ Express, the datatype stays usable until it is collected. */
  public void Free() {
    shape();
  }

  public boolean isNull() {
    return shape == null;
  }

  @Override
  public Datatype clone() {
    return dup();
  }

  public Datatype dup() {
    Datatype copy = new Datatype(base, unit, shape());
    attributes.copyTo(copy.attributes);
    return copy;
  }

  public void setName(String name) {
    this.name = name;
  }

  public String getName() {
    return name;
  }

  public static int createKeyval() {
    return Attributes.createKey();
  }

  public static void freeKeyval(int keyval) {
    Attributes.freeKey(keyval);
  }

  public void setAttr(int keyval, Object value) {
    attributes.set(keyval, value);
  }

  public @Nullable Object getAttr(int keyval) {
    return attributes.get(keyval);
  }

  public void deleteAttr(int keyval) {
    attributes.delete(keyval);
  }
}
