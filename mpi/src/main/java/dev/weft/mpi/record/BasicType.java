package dev.weft.mpi.record;

import org.jspecify.annotations.Nullable;

/**
 * What data consists of. The ordinal is stored. Types that lie alike in memory, such as {@code
 * MPI_LONG} and {@code MPI_INT64_T}, match each other.
 */
public enum BasicType {
  /** Not even the size is known. */
  UNKNOWN(0, null, "", 0, 0),
  /** It matches any type. */
  UNTYPED(0, null, "", 0, 0),
  /** Several types, which the payload's hash stands for. */
  MIXED(0, null, "", 0, 0),
  CHAR(1, null, "char", 0x4c000101, 0x243),
  SIGNED_CHAR(1, CHAR, "signed_char", 0x4c000118, 0x244),
  INT8_T(1, CHAR, "int8_t", 0x4c000137, 0x240),
  CHARACTER(1, CHAR, "character", 0x4c00011a, 0),
  INTEGER1(1, CHAR, "integer1", 0x4c00012d, 0x2c1),
  UNSIGNED_CHAR(1, null, "unsigned_char", 0x4c000102, 0x245),
  UINT8_T(1, UNSIGNED_CHAR, "uint8_t", 0x4c00013b, 0x241),
  C_BOOL(1, null, "c_bool", 0x4c00013f, 0x238),
  CXX_BOOL(1, C_BOOL, "cxx_bool", 0x4c000133, 0x239),
  SHORT(2, null, "short", 0x4c000203, 0x208),
  INT16_T(2, SHORT, "int16_t", 0x4c000238, 0x248),
  INTEGER2(2, SHORT, "integer2", 0x4c00022f, 0x2c9),
  UNSIGNED_SHORT(2, null, "unsigned_short", 0x4c000204, 0x20c),
  UINT16_T(2, UNSIGNED_SHORT, "uint16_t", 0x4c00023c, 0x249),
  INT(4, null, "int", 0x4c000405, 0x209),
  INT32_T(4, INT, "int32_t", 0x4c000439, 0x250),
  INTEGER(4, INT, "integer", 0x4c00041b, 0),
  INTEGER4(4, INT, "integer4", 0x4c000430, 0x2d1),
  TWO_INT(8, INT, "2int", 0x4c000816, 0x22b),
  TWO_INTEGER(8, INT, "2integer", 0x4c000820, 0),
  UNSIGNED(4, null, "unsigned", 0x4c000406, 0x20d),
  UINT32_T(4, UNSIGNED, "uint32_t", 0x4c00043d, 0x251),
  LOGICAL(4, null, "logical", 0x4c00041d, 0),
  WCHAR(4, null, "wchar", 0x4c00040e, 0x23c),
  LONG(8, null, "long", 0x4c000807, 0x20a),
  LONG_LONG(8, LONG, "long_long_int", 0x4c000809, 0x20b),
  INT64_T(8, LONG, "int64_t", 0x4c00083a, 0x258),
  INTEGER8(8, LONG, "integer8", 0x4c000831, 0x2d9),
  AINT(8, LONG, "aint", 0x4c000843, 0x201),
  OFFSET(8, LONG, "offset", 0x4c000844, 0x203),
  COUNT(8, LONG, "count", 0x4c000845, 0x202),
  UNSIGNED_LONG(8, null, "unsigned_long", 0x4c000808, 0x20e),
  UNSIGNED_LONG_LONG(8, UNSIGNED_LONG, "unsigned_long_long", 0x4c000819, 0x20f),
  UINT64_T(8, UNSIGNED_LONG, "uint64_t", 0x4c00083e, 0x259),
  FLOAT(4, null, "float", 0x4c00040a, 0x210),
  REAL(4, FLOAT, "real", 0x4c00041c, 0),
  REAL4(4, FLOAT, "real4", 0x4c000427, 0x2d2),
  TWO_REAL(8, FLOAT, "2real", 0x4c000821, 0),
  COMPLEX(8, FLOAT, "cplex", 0x4c00081e, 0),
  COMPLEX8(8, FLOAT, "complex8", 0x4c000828, 0x2db),
  C_FLOAT_COMPLEX(8, FLOAT, "c_float_complex", 0x4c000840, 0x212),
  CXX_FLOAT_COMPLEX(8, FLOAT, "cxx_cplex", 0x4c000834, 0x213),
  DOUBLE(8, null, "double", 0x4c00080b, 0x214),
  DOUBLE_PRECISION(8, DOUBLE, "dblprec", 0x4c00081f, 0),
  REAL8(8, DOUBLE, "real8", 0x4c000829, 0x2da),
  TWO_DOUBLE_PRECISION(16, DOUBLE, "2dblprec", 0x4c001023, 0),
  DOUBLE_COMPLEX(16, DOUBLE, "dblcplex", 0x4c001022, 0),
  COMPLEX16(16, DOUBLE, "complex16", 0x4c00102a, 0x2e3),
  C_DOUBLE_COMPLEX(16, DOUBLE, "c_double_complex", 0x4c001041, 0x216),
  CXX_DOUBLE_COMPLEX(16, DOUBLE, "cxx_dblcplex", 0x4c001035, 0x217),
  LONG_DOUBLE(16, null, "long_double", 0x4c00100c, 0x220),
  BYTE(1, UNTYPED, "byte", 0x4c00010d, 0x247),
  PACKED(1, UNTYPED, "packed", 0x4c00010f, 0x207),
  FLOAT_INT(8, UNTYPED, "float_int", 0x8c000000, 0x228),
  DOUBLE_INT(12, UNTYPED, "double_int", 0x8c000001, 0x229),
  LONG_INT(12, UNTYPED, "long_int", 0x8c000002, 0x22a);

  private final int bytes;
  private final BasicType representation;
  private final String openMpi;
  private final int mpich;
  private final int standard;

  /** The handle in each ABI. The standard one leaves the size of Fortran's default kinds open. */
  BasicType(int bytes, @Nullable BasicType like, String openMpi, int mpich, int standard) {
    this.bytes = bytes;
    this.representation = like == null ? this : like;
    this.openMpi = openMpi;
    this.mpich = mpich;
    this.standard = standard;
  }

  public int bytes() {
    return bytes;
  }

  /** The same for all that match each other. */
  public BasicType representation() {
    return representation;
  }

  public boolean isTyped() {
    return this != UNKNOWN && representation != UNTYPED;
  }

  public String inMpi() {
    return "MPI_" + name().replace("TWO_", "2");
  }

  /** A row of the shim's table. */
  public String inC() {
    return "{BASIC_%s, %d, {\"ompi_mpi_%s\", %#x, %#x}},"
        .formatted(representation, bytes, openMpi, mpich, standard);
  }
}
