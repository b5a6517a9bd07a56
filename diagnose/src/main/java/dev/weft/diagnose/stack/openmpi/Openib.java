package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.host.RdmaAdapter;
import dev.weft.diagnose.host.RdmaPort;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.TransportSelection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Which ports btl openib of Open MPI 3 and 4 can use. */
final class Openib {
  private static final int MELLANOX = 0x15b3;

  /** The Mellanox parts in the device-parameter file that versions 3.1 and 4 ship. */
  private static final Set<Integer> PRESET = Set.of(4099, 4100, 4103, 4113, 4115, 4117, 4119, 4121);

  private static final int CONNECTX_6 = 4123;

  private final Mca mca;
  private final JobSetup setup;

  Openib(Mca mca) {
    this.mca = mca;
    this.setup = mca.setup();
  }

  TransportSelection reach() {
    if (!setup.knowsAdapters()) {
      return TransportSelection.unknown("whether btl openib finds a port depends on the adapters");
    }
    List<JobSetup.Port> ports = setup.verbsPorts().stream().filter(this::isListed).toList();
    if (ports.isEmpty()) {
      return TransportSelection.fails("no active port");
    }
    List<JobSetup.Port> usable = ports.stream().filter(port -> refusal(port).isEmpty()).toList();
    if (usable.isEmpty()) {
      return TransportSelection.fails(refusal(ports.getFirst()).orElseThrow());
    }
    if (usable.stream().anyMatch(port -> !isInfiniBand(port))) {
      return TransportSelection.unknown(
          "btl openib uses Ethernet ports only if it was built with rdmacm");
    }
    List<JobSetup.Port> adapters =
        usable.stream().filter(port -> port.equals(first(usable, port.device()))).toList();
    return TransportSelection.runs(
            Medium.RDMA, adapters.stream().map(JobSetup.Port::device).toList())
        .under(
            "openib",
            adapters.stream()
                .map(
                    port ->
                        TransportSelection.Candidate.won(port.device(), parameters(port.adapter())))
                .toList());
  }

  private static JobSetup.Port first(List<JobSetup.Port> ports, String device) {
    return ports.stream().filter(port -> port.device().equals(device)).findFirst().orElseThrow();
  }

  private boolean isListed(JobSetup.Port port) {
    Predicate<String> names =
        list ->
            NameList.parse(list).names().stream()
                .anyMatch(name -> name.equals(port.name()) || name.equals(port.device()));
    return mca.value("btl_openib_if_include").map(names::test).orElse(true)
        && !mca.value("btl_openib_if_exclude").map(names::test).orElse(false);
  }

  private Optional<String> refusal(JobSetup.Port port) {
    if (isInfiniBand(port)) {
      boolean allowed =
          setup.is("<4") || mca.value("btl_openib_allow_ib").filter(JobSetup::isOn).isPresent();
      return allowed
          ? Optional.empty()
          : Optional.of("version 4 leaves InfiniBand to UCX unless btl_openib_allow_ib is set");
    }
    // Other makers' entries in the device-parameter file bring queues that rdmacm accepts.
    boolean usualQueues = port.isOf("mlx") || port.adapter().software();
    return usualQueues && !mca.value("btl_openib_receive_queues").orElse("").startsWith("P")
        ? Optional.of("on Ethernet, no connection manager accepts the default receive queues")
        : Optional.empty();
  }

  /** What the look-up in {@code mca-btl-openib-device-params.ini} finds. */
  private String parameters(RdmaAdapter adapter) {
    Integer part = adapter.partId();
    if (part == null
        || !Objects.equals(adapter.vendorId(), MELLANOX)
        || mca.setting("btl_openib_device_param_files").isPresent()) {
      return "active";
    }
    boolean knowsConnectX6 = setup.is(">=4.0.3") || setup.is("=3.1.6");
    // The parts before ConnectX-3 have ids from 25408 up, and are all listed.
    return PRESET.contains(part) || part > 25000 || (part == CONNECTX_6 && knowsConnectX6)
        ? "has preset parameters"
        : "no preset parameters for part " + part + ", so MTU 1024 and no eager RDMA";
  }

  private static boolean isInfiniBand(JobSetup.Port port) {
    return port.port().linkLayer() != RdmaPort.LinkLayer.ETHERNET;
  }
}
