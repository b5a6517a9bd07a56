package dev.weft.diagnose.host.check;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.host.Container;
import dev.weft.diagnose.host.GpuDriver;
import dev.weft.diagnose.host.PciAdapter;
import dev.weft.diagnose.host.PciGpu;
import dev.weft.diagnose.host.RdmaAdapter;
import dev.weft.diagnose.host.VerbsDevices;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.stack.ucx.UcxTransports;
import java.util.Optional;
import java.util.function.Predicate;

/** What the conditions of rules ask about hosts. Each answer is its evidence. */
public final class HostProperties {
  private HostProperties() {}

  /** An adapter that the kernel knows, that UCX uses, or that is on the bus for RDMA alone. */
  public static Optional<Evidence> rdmaAdapter(Facts facts) {
    return first(
        facts,
        fact ->
            switch (fact) {
              case RdmaAdapter _ -> true;
              case PciAdapter card -> card.fabric();
              case UcxTransports ucx -> ucx.offersRdma();
              case VerbsDevices verbs -> !verbs.devices().isEmpty();
              default -> false;
            });
  }

  /** A list of UCX's transports with no rc, ud or dc. */
  public static Optional<Evidence> ucxLacksRdma(Facts facts) {
    return first(facts, fact -> fact instanceof UcxTransports ucx && !ucx.offersRdma());
  }

  public static Optional<Evidence> container(Facts facts) {
    return first(facts, Container.class::isInstance);
  }

  public static Optional<Evidence> gpu(Facts facts) {
    return first(facts, fact -> fact instanceof PciGpu || fact instanceof GpuDriver);
  }

  private static Optional<Evidence> first(Facts facts, Predicate<HostFact> shows) {
    return facts.hosts().stream()
        .flatMap(host -> host.facts().stream())
        .filter(shows)
        .findFirst()
        .map(HostFact::source);
  }
}
