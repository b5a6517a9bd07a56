package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.Remedy;
import dev.weft.diagnose.stack.Via;
import dev.weft.diagnose.stack.libfabric.Libfabric;
import dev.weft.diagnose.stack.ucx.Ucx;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The variables that put Open MPI's data on a path. Each names the pml, or another could win. */
final class OpenMpiSteering {
  private final Mca mca;
  private final JobSetup setup;

  OpenMpiSteering(Mca mca) {
    this.mca = mca;
    this.setup = mca.setup();
  }

  Map<String, String> toward(Via via) {
    return switch (via.medium()) {
      case TCP -> tcp(via);
      case RDMA -> rdma(via);
      default -> parameters("pml", "ob1", "btl", gpuMemory() + mca.sharedMemory() + ",self");
    };
  }

  List<Remedy> otherRdmaPaths() {
    Via rdma = new Via(Medium.RDMA, null);
    return hasOpenib() && mca.mayHave("pml", "ucx") && !setup.verbsPorts().isEmpty()
        ? List.of(new Remedy("Send over RDMA through btl openib.", rdma, openib(rdma)))
        : List.of();
  }

  private Map<String, String> tcp(Via via) {
    Map<String, String> variables = parameters("pml", "ob1", "btl", btls("tcp"));
    boolean onlyLoopback = setup.oneNode() && setup.outwardInterfaces().isEmpty();
    String device = via.device() == null && onlyLoopback ? "lo" : via.device();
    if (device != null && mca.setting(TcpLinks.EXCLUDE).isEmpty()) {
      variables.putAll(parameters(TcpLinks.INCLUDE, device));
    } else if (device != null) {
      // The two lists cannot both be set, and a variable cannot unset the one in force.
      String others =
          setup.ipInterfaces().stream()
              .filter(link -> !link.name().equals(device))
              .flatMap(
                  link ->
                      device.startsWith(link.name())
                          ? link.ipv4().stream()
                          : Stream.of(link.name()))
              .collect(Collectors.joining(","));
      variables.putAll(parameters(TcpLinks.EXCLUDE, others));
    }
    if (!setup.activePorts().isEmpty()) {
      // Collectives and one-sided calls choose their own way to the adapter.
      exclude(variables, "coll", "hcoll");
      exclude(variables, "osc", "ucx");
    }
    return variables;
  }

  private Map<String, String> rdma(Via via) {
    String provider = Libfabric.nativeTo(via, setup);
    // mtl psm2 needs no libfabric, so only where ompi_info was not seen does fi_info hint at it.
    boolean psm2 =
        via.ports(setup).stream().limit(1).anyMatch(port -> port.isOf("hfi"))
            && mca.installed("mtl")
                .map(all -> all.contains("psm2"))
                .orElse(provider.equals("psm2"));
    if (psm2 && via.device() == null) {
      return parameters("pml", "cm", "mtl", "psm2");
    }
    boolean verbs = provider.equals("verbs");
    if (verbs && mca.mayHave("pml", "ucx") && Ucx.mayTake(via, setup)) {

      Map<String, String> variables = parameters("pml", "ucx");
      variables.putAll(Ucx.steer(via, setup));
      if (new PmlUcx(mca).refusesTcp() && !setup.oneNode() && !setup.has(Ucx.TLS)) {
        variables.remove(Ucx.TLS);
      }
      return variables;
    }
    if (verbs && hasOpenib()) {
      return openib(via);
    }
    if (!mca.mayHave("mtl", "ofi")) {
      throw via.refusal(
          verbs && mca.mayHave("pml", "ucx")
              ? "ucx_info -d lists no RDMA transport there, and this Open MPI has neither btl openib nor mtl ofi"
              : verbs
                  ? "this Open MPI has none of pml ucx, btl openib and mtl ofi"
                  : "this Open MPI has no mtl ofi, which provider " + provider + " needs");
    }
    Map<String, String> variables = parameters("pml", "cm", "mtl", "ofi");
    variables.putAll(Libfabric.steer(via, setup));
    return variables;
  }

  private Map<String, String> openib(Via via) {
    Map<String, String> variables = parameters("pml", "ob1", "btl", btls("openib"));
    if (!setup.is("<4")) {
      variables.putAll(parameters("btl_openib_allow_ib", "true"));
    }
    if (via.device() != null) {
      variables.putAll(parameters("btl_openib_if_include", via.device()));
    }
    return variables;
  }

  private boolean hasOpenib() {
    return !setup.is(">=5") && mca.mayHave("btl", "openib");
  }

  /** On one node, shared memory would take everything from the network that was asked for. */
  String btls(String network) {
    boolean shared =
        !setup.oneNode()
            && !(mca.list("btl").excluding() && !mca.list("btl").allows(mca.sharedMemory()));
    return network
        + ","
        + (setup.oneNode() ? "" : gpuMemory())
        + (shared ? mca.sharedMemory() + "," : "")
        + "self";
  }

  /** Before version 5, smcuda is the only shared-memory btl that can take a GPU buffer. */
  private String gpuMemory() {
    NameList list = mca.list("btl");
    boolean there =
        mca.installed("btl").map(all -> all.contains("smcuda")).orElse(!list.excluding());
    return there && list.allows("smcuda") ? "smcuda," : "";
  }

  private void exclude(Map<String, String> variables, String framework, String component) {
    if (mca.mayHave(framework, component) && mca.list(framework).allows(component)) {
      String variable = Mca.PREFIX + framework;
      new McaLists(setup)
          .excluding(variable, List.of(component))
          .ifPresent(list -> variables.put(variable, list));
    }
  }

  /** Names and values in turn. */
  private static Map<String, String> parameters(String... words) {
    Map<String, String> variables = new LinkedHashMap<>();
    for (int i = 0; i < words.length; i += 2) {
      variables.put(Mca.PREFIX + words[i], words[i + 1]);
    }
    return variables;
  }
}
