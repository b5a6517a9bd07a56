package dev.weft.mpi.record;

import java.util.Locale;

/** The operator of a reduction. The ordinal is stored. */
public enum Reduction {
  NONE(0, 0),
  /** A program's own functions cannot be compared between processes. */
  USER(0, 0),
  MAX(0x58000001, 0x23),
  MIN(0x58000002, 0x22),
  SUM(0x58000003, 0x21),
  PROD(0x58000004, 0x24),
  LAND(0x58000005, 0x30),
  BAND(0x58000006, 0x28),
  LOR(0x58000007, 0x31),
  BOR(0x58000008, 0x29),
  LXOR(0x58000009, 0x32),
  BXOR(0x5800000a, 0x2a),
  MINLOC(0x5800000b, 0x38),
  MAXLOC(0x5800000c, 0x39),
  REPLACE(0x5800000d, 0x3c),
  NO_OP(0x5800000e, 0x3d);

  private final int mpich;
  private final int standard;

  Reduction(int mpich, int standard) {
    this.mpich = mpich;
    this.standard = standard;
  }

  /** A row of the shim's table. */
  public String inC() {
    return "{\"ompi_mpi_op_%s\", %#x, %#x},"
        .formatted(name().toLowerCase(Locale.ROOT), mpich, standard);
  }
}
