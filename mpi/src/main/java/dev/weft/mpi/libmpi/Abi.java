package dev.weft.mpi.libmpi;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** The three binary interfaces of MPI libraries, and what mpi.h says in each. */
enum Abi {
  OPEN_MPI,
  MPICH,
  STANDARD;

  /** One row for each constant. In Open MPI a handle is the address of a symbol. */
  enum Constant {
    COMM_WORLD("ompi_mpi_comm_world", 0x44000000, 0x101),
    COMM_SELF("ompi_mpi_comm_self", 0x44000001, 0x102),
    INFO_NULL("ompi_mpi_info_null", 0x1c000000, 0x130),
    ERRORS_RETURN("ompi_mpi_errors_return", 0x54000001, 0x143),

    // Named as the constants of Element.
    BOOLEAN("ompi_mpi_c_bool", 0x4c00013f, 0x238),
    BYTE("ompi_mpi_int8_t", 0x4c000137, 0x240),
    CHAR("ompi_mpi_uint16_t", 0x4c00023c, 0x249),
    SHORT("ompi_mpi_int16_t", 0x4c000238, 0x248),
    INT("ompi_mpi_int32_t", 0x4c000439, 0x250),
    LONG("ompi_mpi_int64_t", 0x4c00083a, 0x258),
    FLOAT("ompi_mpi_float", 0x4c00040a, 0x210),
    DOUBLE("ompi_mpi_double", 0x4c00080b, 0x214),
    RAW_BYTE("ompi_mpi_byte", 0x4c00010d, 0x247),

    // Named as the constants of Operator.Predefined.
    SUM("ompi_mpi_op_sum", 0x58000003, 0x21),
    PROD("ompi_mpi_op_prod", 0x58000004, 0x24),
    MIN("ompi_mpi_op_min", 0x58000002, 0x22),
    MAX("ompi_mpi_op_max", 0x58000001, 0x23),
    LAND("ompi_mpi_op_land", 0x58000005, 0x30),
    LOR("ompi_mpi_op_lor", 0x58000007, 0x31),
    LXOR("ompi_mpi_op_lxor", 0x58000009, 0x32),
    BAND("ompi_mpi_op_band", 0x58000006, 0x28),
    BOR("ompi_mpi_op_bor", 0x58000008, 0x29),
    BXOR("ompi_mpi_op_bxor", 0x5800000a, 0x2a),

    REPLACE("ompi_mpi_op_replace", 0x5800000d, 0x3c),
    NO_OP("ompi_mpi_op_no_op", 0x5800000e, 0x3d),

    // Named as the constants of ThreadLevel. A rank that has one thread for MPI asks for SINGLE.
    SINGLE(0, 0, 0),
    SERIALIZED(2, 2, 2048),
    MULTIPLE(3, 3, 4096),

    // Named as the constants of FileAccess.Mode.
    MODE_RDONLY(2, 2, 16),
    MODE_WRONLY(4, 4, 256),
    MODE_RDWR(8, 8, 32),
    MODE_CREATE(1, 1, 2),
    MODE_EXCL(64, 64, 8),
    MODE_DELETE_ON_CLOSE(16, 16, 4),

    SEEK_SET(600, 600, 403),
    LOCK_EXCLUSIVE(1, 234, 301),
    LOCK_SHARED(2, 235, 302),
    UNDEFINED(-32766, -32766, -32766),
    ANY_SOURCE(-1, -2, -1),
    ANY_TAG(-1, -1, -2),
    IN_PLACE(1, -1, 1),

    COMM_TYPE_SHARED(0, 1, 221),
    TAG_UB(0, 0x64400001, 501),
    ERR_TRUNCATE(15, 14, 15),

    STATUS_SOURCE_OFFSET(0, 8, 0),
    STATUS_TAG_OFFSET(4, 12, 4);

    private final String openMpiSymbol;
    private final long openMpi;
    private final long mpich;
    private final long standard;

    Constant(String openMpiSymbol, long mpich, long standard) {
      this(openMpiSymbol, 0, mpich, standard);
    }

    Constant(long openMpi, long mpich, long standard) {
      this("", openMpi, mpich, standard);
    }

    Constant(String openMpiSymbol, long openMpi, long mpich, long standard) {
      this.openMpiSymbol = openMpiSymbol;
      this.openMpi = openMpi;
      this.mpich = mpich;
      this.standard = standard;
    }
  }

  static Abi of(Library library) {
    // The classic libraries of MPICH 5 and Intel MPI have this function too, and answer -1.
    if (library.has("MPI_Abi_get_version")) {
      try (Arena arena = Arena.ofConfined()) {
        MemorySegment version = arena.allocate(JAVA_INT, 2);
        long major = version.address();
        Downcall.unchecked(library.function("MPI_Abi_get_version"), major, major + 4);
        if (version.get(JAVA_INT, 0) >= 1) {
          return STANDARD;
        }
      }
    }
    return library.has(Constant.COMM_WORLD.openMpiSymbol) ? OPEN_MPI : MPICH;
  }

  long value(Constant constant, Library library) {
    return switch (this) {
      case OPEN_MPI ->
          constant.openMpiSymbol.isEmpty()
              ? constant.openMpi
              : library.symbol(constant.openMpiSymbol);
      case MPICH -> constant.mpich;
      case STANDARD -> constant.standard;
    };
  }

  /**
   * The length of a message from its status, or -1 where only the library can tell. Reading it here
   * saves a call on every receive.
   */
  long bytesInStatus(MemorySegment memory, long status) {
    if (this == OPEN_MPI) {
      return memory.get(JAVA_LONG, status + 16);
    }
    if (this == MPICH) {
      // The low word, then the high word above a bit that says "cancelled".
      long high = Integer.toUnsignedLong(memory.get(JAVA_INT, status + 4)) >>> 1;
      return high << 32 | Integer.toUnsignedLong(memory.get(JAVA_INT, status));
    }
    return -1;
  }
}
