package dev.weft.diagnose.stack.intelmpi;

import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.Remedy;
import dev.weft.diagnose.stack.Via;
import dev.weft.diagnose.stack.libfabric.Libfabric;
import dev.weft.diagnose.stack.ucx.TransportList;
import dev.weft.diagnose.stack.ucx.Ucx;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The variables that put Intel MPI's data on a path. */
final class IntelMpiSteering {
  private final JobSetup setup;

  IntelMpiSteering(JobSetup setup) {
    this.setup = setup;
  }

  Map<String, String> toward(Via via) {
    if (via.medium() == Medium.SHM) {
      return Map.of(Fabrics.FABRICS, "shm");
    }
    if (setup.is(Fabrics.BEFORE_OFI)) {
      return old(via);
    }
    if (via.medium() == Medium.RDMA && hasMlx(via)) {
      Map<String, String> variables = new LinkedHashMap<>(Map.of(Libfabric.PROVIDER, "mlx"));
      variables.putAll(Ucx.steer(via, setup));
      return completed(variables);
    }
    return completed(Libfabric.steer(via, setup));
  }

  /** mlx asks for dc, which older adapters lack; verbs needs no UCX at all. */
  List<Remedy> otherRdmaPaths() {
    Via rdma = new Via(Medium.RDMA, null);
    List<Remedy> remedies = new ArrayList<>();
    if (setup.is(Fabrics.BEFORE_OFI)) {
      return remedies;
    }
    if (hasMlx(rdma)) {
      Map<String, String> withoutDc = new LinkedHashMap<>(toward(rdma));
      TransportList steered = TransportList.inForce(setup.with(withoutDc));
      withoutDc.putAll(steered.overNetwork(List.of("rc", "ud")).change());
      remedies.add(new Remedy("Keep UCX from asking for dc.", rdma, withoutDc));
    }
    for (String provider : new Fabrics(setup).bundled()) {
      if (!provider.equals("tcp") && !provider.equals(toward(rdma).get(Libfabric.PROVIDER))) {
        remedies.add(
            new Remedy(
                "Send over RDMA through the " + provider + " provider.",
                rdma,
                completed(Map.of(Libfabric.PROVIDER, provider))));
      }
    }
    return remedies;
  }

  private boolean hasMlx(Via via) {
    return !setup.is("<2019.6")
        && Ucx.mayTake(via, setup)
        && (!setup.knowsAdapters() || via.ports(setup).stream().anyMatch(port -> port.isOf("mlx")));
  }

  /** Adds what keeps Intel's own variables from working against libfabric's. */
  private Map<String, String> completed(Map<String, String> libfabric) {
    Map<String, String> variables = new LinkedHashMap<>(libfabric);
    if (setup.has(Fabrics.PROVIDER)) {
      variables.put(Fabrics.PROVIDER, Objects.requireNonNull(libfabric.get(Libfabric.PROVIDER)));
    }
    if (setup.oneNode()) {
      variables.put(Fabrics.FABRICS, "ofi");
    } else if (setup.value(Fabrics.FABRICS).orElse("").equals("shm")) {
      variables.put(Fabrics.FABRICS, "shm:ofi");
    }
    return variables;
  }

  private Map<String, String> old(Via via) {
    boolean tcp = via.medium() == Medium.TCP;
    Map<String, String> variables = new LinkedHashMap<>();
    variables.put(Fabrics.FABRICS, (setup.oneNode() ? "" : "shm:") + (tcp ? "tcp" : "ofa"));
    String device = via.device();
    if (device != null) {
      variables.put(tcp ? "I_MPI_TCP_NETMASK" : "I_MPI_OFA_ADAPTER_NAME", device.split(":", 2)[0]);
    }
    return variables;
  }
}
