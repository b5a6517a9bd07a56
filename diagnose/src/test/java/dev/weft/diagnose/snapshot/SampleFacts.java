package dev.weft.diagnose.snapshot;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.facts.NodeCount;
import dev.weft.diagnose.facts.Observed;
import dev.weft.diagnose.facts.Predicted;
import dev.weft.diagnose.facts.RankCount;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.facts.Version;
import dev.weft.diagnose.host.Container;
import dev.weft.diagnose.host.CpuAndMemory;
import dev.weft.diagnose.host.DevShm;
import dev.weft.diagnose.host.HostSettings;
import dev.weft.diagnose.host.KernelRdmaDevices;
import dev.weft.diagnose.host.Limit;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.host.OperatingSystem;
import dev.weft.diagnose.host.PciAdapter;
import dev.weft.diagnose.host.PciGpu;
import dev.weft.diagnose.host.Privileges;
import dev.weft.diagnose.host.PtraceScope;
import dev.weft.diagnose.host.RdmaAdapter;
import dev.weft.diagnose.host.RdmaPort;
import dev.weft.diagnose.host.Software;
import dev.weft.diagnose.host.ToolFailure;
import dev.weft.diagnose.host.VerbsDevices;
import dev.weft.diagnose.host.VerbsNode;
import dev.weft.diagnose.host.VerbsProviders;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.intelmpi.IntelMpiVariables;
import dev.weft.diagnose.stack.libfabric.FabricProviders;
import dev.weft.diagnose.stack.mpich.MpichDevice;
import dev.weft.diagnose.stack.openmpi.OmpiComponents;
import dev.weft.diagnose.stack.openmpi.OmpiParameters;
import dev.weft.diagnose.stack.ucx.UcxTransports;
import java.util.List;
import java.util.Map;

/** One fact of each kind that schema-1.json stores. Neither ever changes; add a new pair. */
final class SampleFacts {
  private static final Evidence FILE = Evidence.of("/sys/example", "text");
  private static final Setting BTL =
      new Setting(
          "OMPI_MCA_btl",
          "^openib",
          Setting.Origin.SYSTEM_FILE,
          new Evidence("/etc/openmpi/openmpi-mca-params.conf", 7L, "btl = ^openib"));

  static final Facts ALL =
      new Facts(
          List.of(
              new MpiIdentity(
                  "Open MPI", Version.parse("4.1.4"), MpiIdentity.Certainty.STATED, FILE),
              new NodeCount(2, FILE),
              new RankCount(4, FILE),
              BTL,
              new Predicted(new Route(Medium.RDMA, List.of("mlx5_0"), List.of("pml ucx")), FILE),
              new Observed(
                  new Route(Medium.TCP, List.of("ib0"), List.of("pml ob1", "btl tcp")), FILE)),
          List.of(
              new Host(
                  "nöde1",
                  List.of(
                      new OperatingSystem("Some Linux 9", "6.1.0", FILE),
                      new CpuAndMemory("Some CPU", 64, 2, 1L << 38, FILE),
                      new Container("docker", FILE),
                      new Privileges(true, false, true, FILE),
                      new Limit(Limit.Resource.LOCKED_MEMORY, 65536, Limit.UNLIMITED, FILE),
                      new DevShm(1L << 33, 1L << 32, true, FILE),
                      new PtraceScope(1, FILE),
                      new PciGpu("0000:af:00.0", "NVIDIA 0x20b0", FILE),
                      new NetInterface(
                          "ib0",
                          NetInterface.Kind.IPOIB,
                          true,
                          List.of("192.0.2.1/24"),
                          2044,
                          100000,
                          FILE),
                      new PciAdapter(
                          "0000:3b:00.0",
                          "ConnectX-5",
                          true,
                          "mlx5_core",
                          new PciAdapter.Link(8, 8),
                          new PciAdapter.Link(8, 16),
                          1,
                          FILE),
                      new KernelRdmaDevices(List.of("mlx5_0"), FILE),
                      new RdmaAdapter(
                          "mlx5_0",
                          "mlx5_core",
                          "16.35.2000",
                          0x15b3,
                          4119,
                          "0000:3b:00.0",
                          List.of(
                              new RdmaPort(
                                  1,
                                  RdmaPort.State.ACTIVE,
                                  "LinkUp",
                                  new RdmaPort.Rate(100, 4, "EDR"),
                                  RdmaPort.LinkLayer.INFINIBAND,
                                  53,
                                  List.of(
                                      new RdmaPort.Gid(
                                          0,
                                          "fe80:0000:0000:0000:0002:c903:0000:0001",
                                          "IB/RoCE v1",
                                          "ib0")),
                                  Map.of("link_downed", 2L),
                                  FILE),
                              new RdmaPort(
                                  2,
                                  RdmaPort.State.DOWN,
                                  null,
                                  null,
                                  RdmaPort.LinkLayer.ETHERNET,
                                  null,
                                  null,
                                  Map.of(),
                                  FILE)),
                          FILE),
                      new VerbsNode("mlx5_0", VerbsNode.Access.NO_UVERBS, FILE),
                      new VerbsProviders(List.of("mlx5"), FILE),
                      new VerbsDevices(
                          List.of(new VerbsDevices.Device("mlx5_0", 0x02c9, 4119, false)), FILE),
                      new Software(Software.UCX, Version.parse("1.13.1"), "--with-verbs", FILE),
                      new OmpiComponents(Map.of("pml", List.of("ob1", "ucx")), true, FILE),
                      new OmpiParameters(
                          Map.of("pml_ucx_priority", "51"), Map.of("prefix", "/usr"), FILE),
                      new UcxTransports(
                          List.of(new UcxTransports.Transport("tcp", "ib0")),
                          List.of("mlx5_0"),
                          FILE),
                      new FabricProviders(
                          List.of(new FabricProviders.Provider("tcp", "ib0")), FILE),
                      new IntelMpiVariables(Map.of("I_MPI_PIN", "on"), FILE),
                      new MpichDevice("ch4", List.of("ucx", "ofi"), FILE),
                      new ToolFailure("fi_info", true, FILE),
                      new HostSettings(List.of(BTL), FILE)))));

  private SampleFacts() {}
}
