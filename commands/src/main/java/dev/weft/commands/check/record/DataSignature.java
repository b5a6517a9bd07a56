package dev.weft.commands.check.record;

import dev.weft.mpi.record.BasicType;
import java.util.Locale;

/**
 * The size and the type signature of some data.
 *
 * @param hash of the signature, where that is mixed
 */
public record DataSignature(long bytes, BasicType basic, int hash) {
  public static final DataSignature UNKNOWN = new DataSignature(0, BasicType.UNKNOWN, 0);

  public boolean hasSize() {
    return basic != BasicType.UNKNOWN;
  }

  /** Whether it is proven that the two signatures differ, whatever their lengths. */
  public boolean clashesWith(DataSignature other) {
    return basic.isTyped()
        && other.basic.isTyped()
        && (basic.representation() != other.basic.representation() || hash != other.hash);
  }

  /** {@code 4 x MPI_INT}. */
  @Override
  public String toString() {
    if (basic.bytes() > 0 && bytes % basic.bytes() == 0) {
      return String.format(Locale.ROOT, "%,d x %s", bytes / basic.bytes(), basic.inMpi());
    }
    String size = String.format(Locale.ROOT, "%,d bytes", bytes);
    return basic == BasicType.MIXED
        ? "%s of mixed types (#%04x)".formatted(size, hash >>> 16)
        : size;
  }
}
