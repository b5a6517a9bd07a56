package dev.weft.mpi.libmpi;

import dev.weft.mpi.os.Libc;
import java.util.Set;

/**
 * Datatypes that make a message that is too long harmless, and visible.
 *
 * <p>Between two contiguous buffers, Open MPI's pml ob1 moves a long message by single copy or
 * RDMA, and takes the length from the sender alone. It then overruns a shorter buffer, or hangs. If
 * either side is not contiguous, it unpacks the message piece by piece and stops at the end. So
 * each type here is a run of bytes and then the first of them once more: the same memory, but not
 * contiguous.
 *
 * <p>Intel MPI cuts a long message short and reports success if it arrives just as its receive is
 * posted. The spare byte then shows in the status. An {@code MPI_Iprobe} would not do: it answers
 * first, and takes in new messages afterwards.
 */
final class OverrunGuard {
  /** Every btl sends a shorter message eagerly, which is safe. */
  static final int BLOCK_BYTES = 1024;

  /** The pml's name follows three version numbers and a name each of its project and framework. */
  private static final int COMPONENT_NAME_OFFSET = 84;

  private static final String SELECTED_PML = "mca_pml_base_selected_component";

  /** These leave truncation to a network library. Others are ob1, or wrap it. */
  private static final Set<String> OTHER_PMLS = Set.of("ucx", "cm", "yalla", "pami");

  private static final int SLOT_BITS = 8;

  private final Binding mpi;
  private final NativeTypes types;

  // The types that were used last, by a hash of their length.
  private final long[] lengths = new long[1 << SLOT_BITS];
  private final long[] handles = new long[1 << SLOT_BITS];

  OverrunGuard(Binding mpi, NativeTypes types) {
    this.mpi = mpi;
    this.types = types;
  }

  /** Only after {@code MPI_Init}, which selects the pml. */
  static boolean usesOb1(Library library) {
    return library.has(SELECTED_PML) && !OTHER_PMLS.contains(selectedPml(library));
  }

  /** Empty for another MPI than Open MPI. */
  static String selectedPml(Library library) {
    return library.has(SELECTED_PML)
        ? Libc.string(library.symbol(SELECTED_PML) + COMPONENT_NAME_OFFSET)
        : "";
  }

  /**
   * One element of it receives up to {@code length} bytes, which is not 0. It has room for one
   * more, so the caller must compare the length that came.
   */
  long receiveType(long length) {
    int slot = (int) ((length * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - SLOT_BITS));
    if (lengths[slot] != length) {
      free(slot);
      handles[slot] = types.bytesAt(0, length, true);
      lengths[slot] = length;
    }
    return handles[slot];
  }

  void freeAll() {

    for (int slot = 0; slot < lengths.length; slot++) {
      free(slot);
    }
  }

  private void free(int slot) {
    if (lengths[slot] != 0) {
      lengths[slot] = 0;
      mpi.callOn(Function.TYPE_FREE, handles[slot]);
    }
  }
}
