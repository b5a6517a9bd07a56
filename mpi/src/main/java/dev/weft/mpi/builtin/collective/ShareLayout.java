package dev.weft.mpi.builtin.collective;

import dev.weft.mpi.engine.Element;
import dev.weft.mpi.engine.Shares;
import org.jspecify.annotations.Nullable;

/** Where each rank's share of a buffer lies, in bytes. Mutable, so that calls allocate nothing. */
public final class ShareLayout {
  private @Nullable Shares shares;
  private Element type = Element.BYTE;
  private long each;
  private long stride;

  /** Shares of one length, one after the other. */
  public ShareLayout equal(long bytes) {
    shares = null;
    each = bytes;
    stride = bytes;
    return this;
  }

  /** The same bytes for every rank. */
  public ShareLayout whole(long bytes) {
    equal(bytes);
    stride = 0;
    return this;
  }

  public ShareLayout varying(Shares shares, Element type) {
    this.shares = shares;
    this.type = type;
    return this;
  }

  long offset(int rank) {
    // An empty share may have any displacement, even one beyond the buffer.
    return shares == null
        ? rank * stride
        : shares.counts[rank] == 0 ? 0 : type.bytes(shares.displacements[rank]);
  }

  long bytes(int rank) {
    return shares == null ? each : type.bytes(shares.counts[rank]);
  }
}
