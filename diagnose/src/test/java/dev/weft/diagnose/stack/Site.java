package dev.weft.diagnose.stack;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.facts.NodeCount;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.facts.Version;
import dev.weft.diagnose.host.KernelRdmaDevices;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.host.PciGpu;
import dev.weft.diagnose.host.RdmaAdapter;
import dev.weft.diagnose.host.RdmaPort;
import dev.weft.diagnose.host.Software;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.diagnose.stack.libfabric.FabricProviders;
import dev.weft.diagnose.stack.mpich.MpichDevice;
import dev.weft.diagnose.stack.openmpi.McaSyntax;
import dev.weft.diagnose.stack.openmpi.OmpiComponents;
import dev.weft.diagnose.stack.registry.MpiStacks;
import dev.weft.diagnose.stack.ucx.UcxTransports;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The facts of a made-up host, built a piece at a time. */
final class Site {
  private static final Evidence HERE = Evidence.of("test", "made up");

  private final List<Fact> facts = new ArrayList<>();
  private final List<UcxTransports.Transport> transports = new ArrayList<>();

  /** Two nodes, each with loopback and one Ethernet interface. */
  Site(String mpi, String version) {
    facts.add(new MpiIdentity(mpi, Version.parse(version), MpiIdentity.Certainty.STATED, HERE));
    facts.add(new KernelRdmaDevices(List.of(), HERE));
    transports.add(new UcxTransports.Transport("sysv", "memory"));
    nodes(2)
        .link("lo", NetInterface.Kind.LOOPBACK, "127.0.0.1/8")
        .link("eno1", NetInterface.Kind.PHYSICAL, "10.0.0.1/24");
  }

  static Site openMpi(String version) {
    List<String> btls =
        Version.parse(version).isIn(">=5")
            ? List.of("self", "sm", "tcp")
            : List.of("self", "vader", "tcp", "openib");
    Map<String, List<String>> components =
        Map.of("pml", List.of("cm", "ob1", "ucx"), "btl", btls, "mtl", List.of("psm2"));
    return new Site("Open MPI", version).and(new OmpiComponents(components, true, HERE));
  }

  static Site mpich(String... netmods) {
    return new Site("MPICH", "4.2.1").and(new MpichDevice("ch4", List.of(netmods), HERE));
  }

  Site and(Fact fact) {
    facts.add(fact);
    return this;
  }

  Site nodes(int count) {
    return and(new NodeCount(count, HERE));
  }

  Site link(String name, NetInterface.Kind kind, String address) {
    transports.add(new UcxTransports.Transport("tcp", name));
    return and(new NetInterface(name, kind, true, List.of(address), 1500, 10_000, HERE));
  }

  /** A ConnectX-6 on InfiniBand that UCX can use. */
  Site mellanox() {
    Stream.of("rc_verbs", "rc_mlx5", "ud_verbs")
        .forEach(name -> transports.add(new UcxTransports.Transport(name, "mlx5_0:1")));
    return adapter("mlx5_0", "mlx5_core");
  }

  /** A GPU that UCX can use. */
  Site gpu() {
    Stream.of("cuda_copy", "cuda_ipc", "gdr_copy")
        .forEach(name -> transports.add(new UcxTransports.Transport(name, "cuda")));
    return and(new PciGpu("0000:af:00.0", "NVIDIA A100", HERE));
  }

  /** What fi_info lists, each as {@code provider/domain}. */
  Site providers(String... entries) {
    return and(
        new FabricProviders(
            Stream.of(entries)
                .map(entry -> entry.split("/", 2))
                .map(parts -> new FabricProviders.Provider(parts[0], parts[1]))
                .toList(),
            HERE));
  }

  Site software(String name, String version) {
    return and(new Software(name, Version.parse(version), null, HERE));
  }

  /** Open MPI with other components than the usual ones, each list with commas. */
  static Site openMpi(String version, String btls, String mtls) {
    Map<String, List<String>> components =
        Map.of(
            "pml",
            List.of("cm", "ob1", "ucx"),
            "btl",
            List.of(btls.split(",", -1)),
            "mtl",
            List.of(mtls.split(",", -1)));
    return new Site("Open MPI", version).and(new OmpiComponents(components, true, HERE));
  }

  /** An active adapter that UCX does not list. */
  Site adapter(String name, String driver) {
    RdmaPort port =
        new RdmaPort(
            1,
            RdmaPort.State.ACTIVE,
            "LinkUp",
            new RdmaPort.Rate(100, 4, "EDR"),
            RdmaPort.LinkLayer.INFINIBAND,
            7,
            null,
            Map.of(),
            HERE);
    return and(
        new RdmaAdapter(name, driver, null, 0x15b3, 4123, "0000:5e:00.0", List.of(port), HERE));
  }

  Site with(String settings) {
    facts.addAll(TypedSettings.parse(settings).asFacts("--with"));
    return this;
  }

  Site file(Setting.Origin origin, String content) {
    facts.addAll(
        new SettingsFile(Path.of("/etc/site.conf"), origin, new McaSyntax()).parse(content));
    return this;
  }

  Facts facts() {
    return Facts.of(
        Stream.concat(facts.stream(), Stream.of(new UcxTransports(transports, List.of(), HERE)))
            .toList());
  }

  /**
   * The prediction in a line: {@code tcp [eno1] pml ob1, btl tcp}, {@code fails}, {@code unknown}.
   */
  String prediction() {
    return switch (MpiStacks.select(facts()).outcome()) {
      case TransportSelection.Runs(Route route) ->
          route.medium() + " " + route.devices() + " " + String.join(", ", route.layers());
      case TransportSelection.Fails _ -> "fails";
      case TransportSelection.Unknown _ -> "unknown";
    };
  }

  /** Why a candidate of a layer won or lost. */
  String reason(String layer, String candidate) {
    return MpiStacks.select(facts()).layers().stream()
        .filter(one -> one.name().equals(layer))
        .flatMap(one -> one.candidates().stream())
        .filter(one -> one.name().equals(candidate))
        .findFirst()
        .orElseThrow()
        .reason();
  }
}
