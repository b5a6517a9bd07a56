package dev.weft.diagnose.host;

import dev.weft.diagnose.facts.HostFact;
import java.util.List;

/** A library's list of devices, which may show adapters that the kernel's RDMA layer does not. */
public interface AdapterListing extends HostFact {
  /** An adapter such as {@code cxi0}, with its driver {@code cxi}. */
  record Listed(String name, String driver) {}

  /** Those that do not appear under {@code /sys/class/infiniband}. */
  List<Listed> adaptersWithoutVerbs();
}
