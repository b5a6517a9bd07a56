package dev.weft.diagnose.stack.ucx;

import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.report.Evidence;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What {@code ucx_info -d} lists, which ignores {@code UCX_TLS}.
 *
 * @param idleDomains memory domains that UCX opened but has no transport for
 */
public record UcxTransports(List<Transport> transports, List<String> idleDomains, Evidence source)
    implements HostFact {
  public UcxTransports {
    transports = List.copyOf(transports);
    idleDomains = List.copyOf(idleDomains);
  }

  /**
   * A transport on a device.
   *
   * @param name {@code rc_verbs}, {@code tcp}
   * @param device {@code mlx5_0:1}, {@code eno1}; null where grep dropped it
   */
  public record Transport(String name, @Nullable String device) {
    /** Whether it is rc, ud or dc in any variant, or EFA's srd. */
    public boolean rdma() {
      return List.of("rc", "ud", "dc", "srd").contains(name.split("_", 2)[0]);
    }
  }

  public boolean offersRdma() {
    return transports.stream().anyMatch(Transport::rdma);
  }

  public List<String> names() {
    return transports.stream().map(Transport::name).distinct().toList();
  }
}
