package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.TransportSelection;
import dev.weft.diagnose.stack.ucx.Resource;
import java.util.List;
import java.util.Optional;

/** Which adapters btl uct opens. It lies on UCX's transports, but below {@code UCX_TLS}. */
final class Uct {
  private static final String DOMAINS = "btl_uct_memory_domains";

  private final Mca mca;
  private final JobSetup setup;

  Uct(Mca mca) {
    this.mca = mca;
    this.setup = mca.setup();
  }

  /** Version 4 has it too, but opens no adapter unless it is told to. */
  boolean takesPart() {
    return setup.is(">=5") || mca.value(DOMAINS).isPresent();
  }

  TransportSelection reach() {
    String usual = "mlx5_0,mlx4_0" + (setup.is(">=6") ? ",rocep0s4,irdma0" : "");
    List<String> domains = NameList.parse(mca.value(DOMAINS).orElse(usual)).names();
    Optional<List<Resource>> resources = Resource.of(setup);
    boolean noPort = setup.knowsAdapters() && setup.verbsPorts().isEmpty();
    if (resources.isEmpty() && !noPort && !domains.contains("none")) {
      return TransportSelection.unknown("whether btl uct finds a port depends on the adapters");
    }
    List<String> adapters =
        resources.orElse(List.of()).stream()
            .filter(Resource::rdma)
            .map(Resource::adapter)
            .filter(name -> domains.contains("all") || domains.contains(name))
            .distinct()
            .toList();
    if (adapters.isEmpty()) {
      return TransportSelection.fails(
          "UCX has no adapter in " + DOMAINS + "=" + String.join(",", domains));
    }
    return mca.installed("btl").isEmpty()
        ? TransportSelection.unknown("btl uct wins if it is installed; ompi_info shows that")
        : TransportSelection.runs(Medium.RDMA, adapters);
  }
}
