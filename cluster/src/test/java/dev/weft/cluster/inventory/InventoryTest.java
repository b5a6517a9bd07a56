package dev.weft.cluster.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.weft.cluster.process.ChildLimits;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.host.Container;
import dev.weft.diagnose.host.CpuAndMemory;
import dev.weft.diagnose.host.Limit;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.host.OperatingSystem;
import dev.weft.diagnose.host.PciAdapter;
import dev.weft.diagnose.host.PciGpu;
import dev.weft.diagnose.host.RdmaAdapter;
import dev.weft.diagnose.host.RdmaPort;
import dev.weft.diagnose.host.ToolFailure;
import dev.weft.diagnose.stack.libfabric.FabricProviders;
import dev.weft.diagnose.stack.ucx.UcxTransports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InventoryTest {
  private HostTree tree;

  @BeforeEach
  void build(@TempDir Path root) {
    tree = new HostTree(root);
  }

  @Test
  void readsAnAdapterWithNoTool() {
    Host host = tree.host();
    RdmaAdapter adapter = RdmaAdapter.on(host).getFirst();
    assertThat(adapter)
        .extracting(
            RdmaAdapter::driver,
            RdmaAdapter::firmware,
            RdmaAdapter::partId,
            RdmaAdapter::pciAddress)
        .containsExactly("mlx5_core", "16.35.2000", 4119, "0000:3b:00.0");
    assertThat(adapter.ports())
        .extracting(port -> port.rate().toString())
        .containsExactly("100 Gb/s (4X EDR)", "10 Gb/s (4X)");
    RdmaPort port = adapter.ports().getFirst();
    assertThat(port.lid()).isEqualTo(53);
    assertThat(port.gids()).extracting(RdmaPort.Gid::index).containsExactly(0);
    assertThat(port.errors()).isEqualTo(Map.of("link_downed", 2L));
    assertThat(host.all(PciAdapter.class))
        .extracting(PciAdapter::model, PciAdapter::link, PciAdapter::numaNode)
        .containsExactly(tuple("ConnectX-5", new PciAdapter.Link(8, 16), 1));
  }

  @Test
  void tellsTheKindsOfInterfaceApart() {
    tree.net("docker0", "172.17.0.1/16", "bridge/stp_state=0", "operstate=down")
        .net("veth1", "10.0.0.1/8", "speed=10000")
        .net("bond0", "10.1.0.1/16")
        .link("sys/class/net/bond0/lower_eno1", "sys/class/net/eno1")
        .put("sys/class/net", "bonding_masters=bond0");
    assertThat(tree.host().all(NetInterface.class))
        .extracting(
            NetInterface::name, NetInterface::kind, NetInterface::up, NetInterface::claimedMegabits)
        .containsExactly(
            tuple("bond0", NetInterface.Kind.PHYSICAL, true, null),
                tuple("docker0", NetInterface.Kind.BRIDGE, false, null),
            tuple("eno1", NetInterface.Kind.PHYSICAL, true, 10000),
                tuple("ib0", NetInterface.Kind.IPOIB, true, null),
            tuple("lo", NetInterface.Kind.LOOPBACK, true, null),
                tuple("veth1", NetInterface.Kind.VIRTUAL, true, 10000));
  }

  @Test
  void readsThePlatform() {
    Host host =
        tree.put("run", ".containerenv=")
            .put(
                "sys/bus/pci/devices/0000:af:00.0",
                "class=0x030200",
                "vendor=0x10de",
                "device=0x20b0")
            .host();
    assertThat(host.name()).isEqualTo("node001");
    assertThat(host.all(CpuAndMemory.class))
        .extracting(CpuAndMemory::cpuModel, CpuAndMemory::cpus, CpuAndMemory::memoryBytes)
        .containsExactly(tuple("Some CPU", 2, 16L << 20));
    assertThat(host.all(OperatingSystem.class))
        .extracting(OperatingSystem::name, OperatingSystem::kernel)
        .containsExactly(tuple("Some Linux 9", "6.1.0-1"));
    assertThat(host.all(Container.class)).extracting(Container::runtime).containsExactly("podman");
    assertThat(host.all(PciGpu.class)).extracting(PciGpu::model).containsExactly("NVIDIA 0x20b0");
    assertThat(host.all(Limit.class))
        .extracting(Limit::soft, Limit::hard)
        .containsExactly(tuple(1024L, 4096L), tuple(Limit.UNLIMITED, Limit.UNLIMITED));
  }

  @Test
  void keepsOnlyTheVariablesOfMpi() {
    Facts facts =
        tree.variable("UCX_TLS", "rc")
            .variable("DATABASE_URL", "private")
            .variable("FI_AUTH_TOKEN", "private")
            .facts();
    assertThat(facts.all(Setting.class)).extracting(Setting::name).containsExactly("UCX_TLS");
    assertThat(facts.toString()).doesNotContain("private");
  }

  @Test
  void aFileOfSettingsThatIsTooLargeIsRefusedAndNotCut(@TempDir Path root) throws IOException {
    Files.writeString(root.resolve("a.conf"), "#".repeat(1 << 20) + "\nbtl = tcp\n");
    assertThatThrownBy(() -> SystemFile.top(root).at("a.conf").whole())
        .hasMessageStartingWith("/a.conf: it is larger than 1 MiB");
  }

  @Test
  void aToolSeesTheHostAndNotTheSettings() {
    Host host =
        tree.variable("FI_PROVIDER", "psm3")
            .tool("fi_info", "echo provider: ${FI_PROVIDER:-tcp}")
            .host();
    assertThat(host.find(FabricProviders.class).orElseThrow().names()).containsExactly("tcp");
  }

  @Test
  void aBrokenOrHangingToolBecomesAFactAndItsHalfAnswerDoesNot() {
    tree.tool("fi_info", "echo no such library >&2; exit 127")
        .tool("ucx_info", "echo '# Transport: self'; echo '# Transport: tcp'; exec /bin/sleep 60");
    Host host = tree.facts(ChildLimits.TOOL.withTime(Duration.ofSeconds(1))).hosts().getFirst();
    assertThat(host.all(ToolFailure.class))
        .extracting(ToolFailure::tool, failure -> failure.source().text())
        .containsExactly(
            tuple("ucx_info", "was stopped after 1 s"),
            tuple("fi_info", "exited with status 127: no such library"));
    assertThat(host.all(UcxTransports.class)).isEmpty();
  }

  @Test
  void aRecordSurvivesLabelsAndLinesThatAreCutByOtherHosts() throws IOException {
    Host first = tree.host();
    Host second = tree.put("proc/sys/kernel", "hostname=node002").host();
    assertThat(HostReport.encode(first)).allMatch(line -> line.length() == 128);
    String one = String.join("[0] ", HostReport.encode(first));
    String other = String.join("", HostReport.encode(second));
    String mixed =
        one.substring(0, 700)
            + other.substring(0, 1000)
            + one.substring(700)
            + "noise"
            + other.substring(1000);
    assertThat(HostReport.decode(mixed)).containsExactly(first, second);
    assertThat(HostReport.decode(one.substring(0, 700))).isEmpty();
  }
}
