package dev.weft.cluster.inventory;

import static dev.weft.cluster.inventory.HostTree.ADAPTER;
import static dev.weft.cluster.inventory.HostTree.CARD;
import static dev.weft.cluster.inventory.HostTree.PORT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.host.check.HostChecks;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** From a host's files to the rules that they raise. */
class HostFaultsTest {
  private static final String BLIND_UCX = "echo '# Transport: self'; echo '# Transport: tcp'";

  @TempDir Path root;

  /** One change to a healthy host, and all that it raises. */
  enum Case {
    UNCABLED_SECOND_PORT(tree -> tree),
    NO_RDMA_AND_A_LOW_LIMIT(tree -> tree.remove(CARD).remove(ADAPTER).lockedMemory("65536")),
    ETHERNET_CARD_WITHOUT_RDMA(tree -> tree.put(CARD, "class=0x020000").remove(ADAPTER)),
    CARD_PASSED_TO_A_GUEST(
        tree -> tree.remove(ADAPTER).remove(CARD + "/driver").link(CARD + "/driver", "vfio-pci")),
    ONBOARD_INTEL_WITHOUT_PROVIDER(
        tree ->
            tree.put(CARD, "class=0x020000")
                .remove(CARD + "/driver")
                .link(CARD + "/driver", "ice")
                .remove("dev/infiniband")
                .put(PORT, "link_layer=Ethernet")
                .rename("irdma0")),
    SLINGSHOT(
        tree -> tree.put(CARD, "class=0x020000", "vendor=0x17db", "device=0x0501").remove(ADAPTER)),
    TWO_LANES_BY_DESIGN(tree -> tree.put(PORT, "rate=100 Gb/sec (2X HDR)")),
    ROOT_WITH_A_LOW_LIMIT(
        tree -> tree.lockedMemory("65536").put("proc/self", "status=CapEff:\t000001ffffffffff")),
    ROOT_IN_DOCKER(
        tree ->
            tree.lockedMemory("65536")
                .put("proc/self", "status=Uid:\t0\t0\t0\t0\nCapEff:\t00000000a80425fb"),
        "locked-memory-low"),
    LOW_LIMIT(tree -> tree.lockedMemory("8388608"), "locked-memory-low"),
    NO_DRIVER(tree -> tree.remove(ADAPTER).remove(CARD + "/driver"), "rdma-no-driver"),
    NO_MODULE(tree -> tree.remove(ADAPTER), "rdma-no-kernel-module"),
    NO_UVERBS(tree -> tree.remove("sys/class/infiniband_verbs"), "rdma-no-uverbs"),
    NO_NODE(tree -> tree.remove("dev/infiniband"), "rdma-device-node-missing"),
    // A folder refuses to be opened for writing even by root.
    FORBIDDEN_NODE(
        tree -> tree.remove("dev/infiniband").put("dev/infiniband/uverbs0", "x="),
        "rdma-device-node-forbidden"),
    UNREGISTERED_PROVIDER(
        tree -> tree.remove("etc/libibverbs.d").tool("ucx_info", BLIND_UCX), "rdma-no-provider"),
    PROVIDER_THAT_DOES_NOT_LOAD(
        tree -> tree.tool("ibv_devinfo", "echo No IB devices found >&2; exit 255"),
        "rdma-no-provider"),
    UCX_WITHOUT_VERBS(tree -> tree.tool("ucx_info", BLIND_UCX), "ucx-without-verbs"),
    PORT_DOWN(
        tree -> tree.put(PORT, "state=1: DOWN").tool("ucx_info", BLIND_UCX), "rdma-port-down"),
    NO_SUBNET_MANAGER(tree -> tree.put(PORT, "state=2: INIT"), "rdma-no-subnet-manager"),
    NO_GID(tree -> tree.put(PORT, "link_layer=Ethernet").remove(PORT + "/gids/0"), "rdma-no-gid"),
    ONE_LANE(tree -> tree.put(PORT, "rate=25 Gb/sec (1X EDR)"), "rdma-link-narrow"),
    SDR(tree -> tree.put(PORT, "rate=10 Gb/sec (4X SDR)"), "rdma-link-slow"),
    BAD_CABLE(tree -> tree.put(PORT, "counters/symbol_error=65535"), "rdma-link-errors"),
    NARROW_SLOT(tree -> tree.put(CARD, "current_link_width=8"), "pcie-link-limits-adapter"),
    OLDER_SLOT(tree -> tree.put(CARD, "max_link_speed=16 GT/s"), "pcie-link-below-maximum"),
    NO_DEV_SHM(tree -> tree.remove("dev/shm"), "dev-shm-unusable"),
    STRICT_PTRACE(
        tree -> tree.put("proc/sys/kernel", "yama/ptrace_scope=2"), "ptrace-forbids-single-copy"),
    DOCKER_BRIDGE(
        tree -> tree.net("docker0", "172.17.0.1/16", "bridge/stp_state=0"), "tcp-bridge-candidate"),
    EXCLUDED_BRIDGE(
        tree ->
            tree.net("docker0", "172.17.0.1/16", "bridge/stp_state=0")
                .variable("OMPI_MCA_btl_tcp_if_exclude", "lo,docker")),
    BRIDGE_TO_THE_LAN(tree -> tree.net("br0", "10.0.0.1/16", "bridge/stp_state=0")),
    BROKEN_TOOL(tree -> tree.tool("fi_info", "exit 1"), "tool-broken");

    @SuppressWarnings("ImmutableEnumChecker") // The lambdas hold no state.
    private final UnaryOperator<HostTree> change;

    private final String rule;

    Case(UnaryOperator<HostTree> change) {
      this(change, "");
    }

    Case(UnaryOperator<HostTree> change, String rule) {
      this.change = change;
      this.rule = rule;
    }
  }

  @ParameterizedTest
  @EnumSource
  void eachFaultRaisesItsOwnRuleAndNothingElseRaisesAny(Case example) {
    Facts facts = example.change.apply(new HostTree(root)).facts();
    assertThat(
            HostChecks.all().stream()
                .flatMap(check -> check.inspect(facts).stream())
                .map(Detection::rule)
                .collect(Collectors.joining(" ")))
        .isEqualTo(example.rule);
  }
}
