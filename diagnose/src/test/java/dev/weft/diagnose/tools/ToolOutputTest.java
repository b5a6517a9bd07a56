package dev.weft.diagnose.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.host.Limit;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.host.PciAdapter;
import dev.weft.diagnose.host.RdmaAdapter;
import dev.weft.diagnose.host.RdmaPort;
import dev.weft.diagnose.host.Software;
import dev.weft.diagnose.host.VerbsDevices;
import dev.weft.diagnose.stack.libfabric.FabricProviders;
import dev.weft.diagnose.stack.mpich.MpichDevice;
import dev.weft.diagnose.stack.openmpi.OmpiComponents;
import dev.weft.diagnose.stack.openmpi.OmpiParameters;
import dev.weft.diagnose.stack.ucx.UcxTransports;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ToolOutputTest {
  private static final String IBSTAT =
      """
      CA 'mlx5_0'
      \tCA type: MT4119
      \tNumber of ports: 2
      \tFirmware version: 16.35.2000
      \tHardware version: 0
      \tPort 1:
      \t\tState: Active
      \t\tPhysical state: LinkUp
      \t\tRate: 100
      \t\tBase lid: 53
      \t\tPort GUID: 0x0002c90300000001
      \t\tLink layer: InfiniBand
      \tPort 2:
      \t\tState: Down
      \t\tPhysical state: Polling
      \t\tRate: 10
      \t\tBase lid: 65535
      \t\tLink layer: InfiniBand
      """;

  private static final String DEVINFO =
      """
      hca_id:\tmlx5_0
      \ttransport:\t\t\tInfiniBand (0)
      \tfw_ver:\t\t\t\t16.35.2000
      \tvendor_id:\t\t\t0x02c9
      \tvendor_part_id:\t\t\t4119
      \tphys_port_cnt:\t\t\t2
      \t\tport:\t1
      \t\t\tstate:\t\t\tPORT_ACTIVE (4)
      \t\t\tport_lid:\t\t53
      \t\t\tlink_layer:\t\tInfiniBand
      \t\t\tactive_width:\t\t4X (2)
      \t\t\tactive_speed:\t\t25.0 Gbps (32)
      \t\t\tphys_state:\t\tLINK_UP (5)
      \t\tport:\t2
      \t\t\tstate:\t\t\tPORT_DOWN (1)
      \t\t\tlink_layer:\t\tInfiniBand
      """;

  private static final String IBSTATUS =
      """
      Infiniband device 'mlx5_0' port 1 status:
      \tbase lid:\t 0x35
      \tstate:\t\t 4: ACTIVE
      \tphys state:\t 5: LinkUp
      \trate:\t\t 100 Gb/sec (4X EDR)
      \tlink_layer:\t InfiniBand

      Infiniband device 'mlx5_0' port 2 status:
      \tstate:\t\t 1: DOWN
      """;

  /** The ways in which a paste changes output. */
  enum Paste {
    AS_PRINTED,
    BLANK_LINES_DOUBLED,
    LINE_BREAKS_LOST,
    AMID_PROSE;

    Host read(String output) {
      String text =
          switch (this) {
            case AS_PRINTED -> output;
            case BLANK_LINES_DOUBLED -> output.replace("\n", "\n\n");
            case LINE_BREAKS_LOST -> output.replaceAll("\\s+", " ");
            case AMID_PROSE ->
                "The state: unclear. Port 22 is open.\n" + output + "Any idea? State: puzzled\n";
          };
      return Facts.of(ToolOutput.read("paste", text)).hosts().getFirst();
    }
  }

  @ParameterizedTest
  @EnumSource
  void threeToolsDescribeTheSamePorts(Paste paste) {
    for (String output : List.of(IBSTAT, DEVINFO, IBSTATUS)) {
      List<RdmaAdapter> adapters = RdmaAdapter.on(paste.read(output));
      assertThat(adapters).extracting(RdmaAdapter::name).containsExactly("mlx5_0");
      List<RdmaPort> ports = adapters.getFirst().ports();
      assertThat(ports)
          .extracting(RdmaPort::number, RdmaPort::state)
          .containsExactly(tuple(1, RdmaPort.State.ACTIVE), tuple(2, RdmaPort.State.DOWN));
      assertThat(ports.getFirst())
          .extracting(
              RdmaPort::linkLayer,
              RdmaPort::physicalState,
              RdmaPort::lid,
              port -> port.rate().gigabits())
          .containsExactly(RdmaPort.LinkLayer.INFINIBAND, "LinkUp", 53, 100.0);
    }
  }

  @Test
  void whatTwoToolsSayAboutOneAdapterIsJoined() {
    Host host =
        Paste.AS_PRINTED.read(
            IBSTAT + "link mlx5_0/2 state INIT physical_state LINK_UP\n" + DEVINFO);
    assertThat(RdmaAdapter.on(host))
        .extracting(RdmaAdapter::firmware, RdmaAdapter::partId)
        .containsExactly(tuple("16.35.2000", 4119));
    assertThat(host.find(VerbsDevices.class).orElseThrow().devices())
        .containsExactly(new VerbsDevices.Device("mlx5_0", 0x02c9, 4119, false));
  }

  @Test
  void greppedStatesBecomePorts() {
    Host host =
        Paste.AS_PRINTED.read(
            "hca_id:\tmlx4_0\n\tstate:\tPORT_DOWN (1)\n\tstate:\tPORT_INIT (2)\n");
    assertThat(RdmaAdapter.on(host).getFirst().ports())
        .extracting(RdmaPort::state)
        .containsExactly(RdmaPort.State.DOWN, RdmaPort.State.INIT);
  }

  @ParameterizedTest
  @EnumSource
  void readsRdmaLink(Paste paste) {
    Host host =
        paste.read(
            """
        link rxe0/1 state ACTIVE physical_state LINK_UP netdev fast0
        link mlx5_0/1 subnet_prefix fe80:0000:0000:0000 lid 7 sm_lid 1 lmc 0 state INIT physical_state LINK_UP
        """);
    assertThat(RdmaAdapter.on(host))
        .flatExtracting(RdmaAdapter::ports)
        .extracting(RdmaPort::state, RdmaPort::linkLayer)
        .containsExactly(
            tuple(RdmaPort.State.ACTIVE, RdmaPort.LinkLayer.ETHERNET),
            tuple(RdmaPort.State.INIT, RdmaPort.LinkLayer.INFINIBAND));
  }

  @ParameterizedTest
  @EnumSource
  void readsUcxInfo(Paste paste) {
    Host host =
        paste.read(
            """
        # Version 1.13.1
        # Git branch '<unknown>', revision 0000000
        # Memory domain: self
        #      Transport: self
        #         Device: memory0
        # Memory domain: mlx5_1
        #   < no supported devices found >
        # Memory domain: mlx5_0
        #      Transport: rc_verbs
        #         Device: mlx5_0:1
        #  System device: <unknown>
        """);
    UcxTransports ucx = host.find(UcxTransports.class).orElseThrow();
    assertThat(ucx.transports())
        .containsExactly(
            new UcxTransports.Transport("self", "memory0"),
            new UcxTransports.Transport("rc_verbs", "mlx5_0:1"));
    assertThat(ucx.idleDomains()).containsExactly("mlx5_1");
    assertThat(Software.on(host, Software.UCX).orElseThrow().version()).hasToString("1.13.1");
  }

  @Test
  void twoListingsOfUcxStayApart() {
    String lacking = "# Transport: self\n# Transport: tcp\n";
    assertThat(
            Paste.AS_PRINTED
                .read(lacking + "# Transport: ud_mlx5\n" + lacking)
                .all(UcxTransports.class))
        .extracting(UcxTransports::offersRdma)
        .containsExactly(true, false);
  }

  @ParameterizedTest
  @EnumSource
  void readsLspci(Paste paste) {
    Host host =
        paste.read(
            """
        3b:00.0 Infiniband controller: Mellanox Technologies MT27800 Family [ConnectX-5]
        \tLnkCap:\tPort #0, Speed 8GT/s, Width x16, ASPM not supported
        \tLnkSta:\tSpeed 8GT/s (ok), Width x8 (downgraded)
        \tKernel modules: mlx5_core
        3c:00.0 Ethernet controller: Intel Corporation I350 Gigabit Network Connection
        \tKernel driver in use: igb
        0000:5e:00.1 Ethernet controller [0200]: Mellanox Technologies MT27710 Family [ConnectX-4 Lx] [15b3:1015]
        """);
    assertThat(host.all(PciAdapter.class))
        .extracting(
            PciAdapter::address,
            PciAdapter::model,
            PciAdapter::fabric,
            PciAdapter::driver,
            PciAdapter::link,
            PciAdapter::bestLink)
        .containsExactly(
            tuple(
                "0000:3b:00.0",
                "ConnectX-5",
                true,
                "",
                new PciAdapter.Link(8, 8),
                new PciAdapter.Link(8, 16)),
            tuple("0000:5e:00.1", "ConnectX-4 Lx", false, null, null, null));
  }

  @ParameterizedTest
  @EnumSource
  void readsOmpiInfo(Paste paste) {
    Host host =
        paste.read(
            """
              Open MPI: 4.1.4
               MCA pml: ucx (MCA v2.1.0, API v2.0.0, Component v4.1.4)
           MCA pml ucx: parameter "pml_ucx_priority" (current value: "51", data source: default)
        """);
    OmpiComponents components = host.find(OmpiComponents.class).orElseThrow();
    assertThat(components.of("pml")).containsExactly("ucx");
    assertThat(components.complete()).isFalse();
    assertThat(host.find(OmpiParameters.class).orElseThrow().priority("pml", "ucx")).contains(51);
    assertThat(Software.on(host, "Open MPI").orElseThrow().version()).hasToString("4.1.4");
  }

  @ParameterizedTest
  @EnumSource
  void readsFiInfoAndMpichversion(Paste paste) {
    Host host =
        paste.read(
            """
        provider: verbs;ofi_rxm
            fabric: IB-0xfe80000000000000
            domain: rxe0
        MVAPICH Version:        4.1
        MVAPICH Device:         ch4:ucx ofi
        MVAPICH configure:      --enable-fast
        """);
    assertThat(host.find(FabricProviders.class).orElseThrow().providers())
        .containsExactly(new FabricProviders.Provider("verbs;ofi_rxm", "rxe0"));
    assertThat(host.find(MpichDevice.class).orElseThrow().netmods()).containsExactly("ucx", "ofi");
    assertThat(host.all(Software.class)).extracting(Software::name).containsExactly("MVAPICH");
  }

  @ParameterizedTest
  @EnumSource
  void readsIpAddr(Paste paste) {
    Host host =
        paste.read(
            """
        4: ib0: <BROADCAST,MULTICAST,UP,LOWER_UP> mtu 2044 qdisc mq state UP
            link/infiniband 00:00:10:87:fe:80
            inet 192.0.2.1/24 brd 192.0.2.255 scope global ib0
        15: docker0: <NO-CARRIER,BROADCAST,MULTICAST,UP> mtu 1500 qdisc noqueue state DOWN
            inet 172.17.0.1/16 scope global docker0
        """);
    assertThat(host.all(NetInterface.class))
        .extracting(
            NetInterface::name,
            NetInterface::kind,
            NetInterface::up,
            NetInterface::mtu,
            NetInterface::addresses)
        .containsExactly(
            tuple("ib0", NetInterface.Kind.IPOIB, true, 2044, List.of("192.0.2.1/24")),
            tuple("docker0", NetInterface.Kind.BRIDGE, false, 1500, List.of("172.17.0.1/16")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "max locked memory       (kbytes, -l) 64",
        "-l: locked-in-memory size (kbytes)  64",
        "memorylocked 64 kbytes",
        "Max locked memory   65536   unlimited   bytes",
        "[me@node1 ~]$ ulimit -l\n\n64"
      })
  void everyShellShowsTheSameLimit(String text) {
    assertThat(
            Limit.on(Paste.AS_PRINTED.read(text), Limit.Resource.LOCKED_MEMORY)
                .orElseThrow()
                .soft())
        .isEqualTo(65536);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ulimit -l unlimited\n64",
        "# Version 2.1 of my script",
        "#  Transport: tcp\n#  Transport: tcp",
        "[0] MPI startup(): libfabric provider: tcp",
        "provider: tcp, score = 0, pref = 0",
        "We have Mellanox cards: two each.",
        "Open MPI: which version?",
        "Transport: ballistic\nTransport: diffusive"
      })
  void textThatOnlyResemblesAToolsOutputHoldsNoFact(String text) {
    assertThat(ToolOutput.read("paste", text)).isEmpty();
  }

  @Test
  void outputThatIsCutAnywhereKeepsTheAdapterThatCameWhole() {
    String all =
        IBSTAT + DEVINFO + IBSTATUS + "mca:pml:ob1:param:pml:value:\"^a:b\"\nOpen MPI: 4.1\n";
    for (int end = 0; end < all.length(); end += 3) {
      List<Fact> facts =
          ToolOutput.read(
              "paste", all.substring(0, end) + "\n" + all.substring(all.length() - end));
      if (end >= IBSTAT.length()) {
        assertThat(RdmaAdapter.on(Facts.of(facts).hosts().getFirst()))
            .as("cut at %d", end)
            .extracting(RdmaAdapter::name)
            .contains("mlx5_0");
      }
    }
  }
}
