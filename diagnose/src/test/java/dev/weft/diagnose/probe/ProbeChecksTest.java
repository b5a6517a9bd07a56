package dev.weft.diagnose.probe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.facts.Predicted;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.host.NetInterface.Kind;
import dev.weft.diagnose.host.RdmaAdapter;
import dev.weft.diagnose.host.RdmaPort;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.rules.Catalogue;
import dev.weft.diagnose.snapshot.Snapshot;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProbeChecksTest {
  private static final Evidence SEEN = Evidence.of("test", "seen");
  private static final boolean BUSY = true;
  private static final boolean CALM = false;

  /** From {@code tcp eth0 eth1}. */
  private static Route route(String text) {
    List<String> words = List.of(text.split(" "));
    Medium medium = Medium.valueOf(words.getFirst().toUpperCase(Locale.ROOT));
    return new Route(medium, words.subList(1, words.size()), List.of());
  }

  private static ProbeExchange exchange(String route, double bandwidth, boolean busy) {
    return new ProbeExchange(List.of("a", "b"), route(route), 10, bandwidth, busy, SEEN);
  }

  private static Alternative other(String device, double bandwidth) {
    return new Alternative(
        "tcp:" + device, Map.of("IFACE", device), exchange("tcp " + device, bandwidth, CALM), SEEN);
  }

  private static NetInterface link(String name, Kind kind, int megabits) {
    return new NetInterface(name, kind, true, List.of("192.0.2.1/24"), 1500, megabits, SEEN);
  }

  private static RdmaAdapter adapter(String name, int gigabits) {
    RdmaPort port =
        new RdmaPort(
            1,
            RdmaPort.State.ACTIVE,
            "LinkUp",
            new RdmaPort.Rate(gigabits, 4, null),
            RdmaPort.LinkLayer.INFINIBAND,
            1,
            null,
            Map.of(),
            SEEN);
    return new RdmaAdapter(name, null, null, null, null, "0000:3b:00.0", List.of(port), SEEN);
  }

  /** The rules that fire where both hosts have the host facts. */
  private static List<String> rules(Fact... all) {
    Facts sorted = Facts.of(List.of(all));
    List<HostFact> each = sorted.hosts().stream().flatMap(host -> host.facts().stream()).toList();
    Facts facts = new Facts(sorted.facts(), List.of(new Host("a", each), new Host("b", each)));
    return ProbeChecks.all().stream()
        .flatMap(check -> check.inspect(facts).stream())
        .map(Detection::rule)
        .toList();
  }

  @Test
  void tcpBesideAnActivePortIsAFaultUnlessItWasChosen() {
    ProbeExchange tcp = exchange("tcp eth0", 1000, CALM);
    assertThat(rules(tcp, adapter("mlx5_0", 100))).containsExactly("rdma-port-unused");
    assertThat(rules(tcp, adapter("mlx5_0", 100), new ChosenPath("tcp:eth0", SEEN))).isEmpty();
  }

  @Test
  void tcpOnAnInfinibandInterfaceIsNamedAsSuch() {
    assertThat(
            rules(
                exchange("tcp ib0", 2000, CALM),
                link("ib0", Kind.IPOIB, 100_000),
                adapter("mlx5_0", 100)))
        .containsExactly("ip-over-infiniband");
  }

  @Test
  void ofSeveralAdaptersOnlyAMuchFasterIdleOneIsAFault() {
    ProbeExchange rdma = exchange("rdma mlx5_0", 9000, CALM);
    assertThat(rules(rdma, adapter("mlx5_0", 100), adapter("mlx5_1", 100))).isEmpty();
    assertThat(rules(rdma, adapter("mlx5_0", 100), adapter("mlx5_1", 400)))
        .containsExactly("rdma-port-unused");
  }

  @Test
  void aFasterInterfaceMustWinByMoreWhereTheCoresWereBusy() {
    assertThat(rules(exchange("tcp eth0", 400, CALM), other("eth1", 1000)))
        .containsExactly("interface-slower");
    assertThat(rules(exchange("tcp eth0", 400, BUSY), other("eth1", 1000))).isEmpty();
    assertThat(rules(exchange("tcp eth0 eth1", 24, BUSY), other("eth1", 170)))
        .containsExactly("traffic-split");
  }

  @Test
  void aSplitOverEqualNetworksIsNoFault() {
    assertThat(
            rules(exchange("tcp eth0 eth1", 1100, CALM), other("eth0", 1200), other("eth1", 1150)))
        .isEmpty();
  }

  @Test
  void onlyAPhysicalLinkOnIdleCoresIsHeldToItsRate() {
    assertThat(rules(exchange("tcp eth0", 110, CALM), link("eth0", Kind.PHYSICAL, 10_000)))
        .containsExactly("bandwidth-below-link-rate");
    assertThat(rules(exchange("rdma mlx5_0", 1500, CALM), adapter("mlx5_0", 100)))
        .containsExactly("bandwidth-below-link-rate");
    assertThat(rules(exchange("tcp eth0", 110, BUSY), link("eth0", Kind.PHYSICAL, 10_000)))
        .isEmpty();
    assertThat(rules(exchange("tcp eth0", 110, CALM), link("eth0", Kind.VIRTUAL, 10_000)))
        .isEmpty();
    assertThat(rules(exchange("tcp eth0", 1500, CALM), link("eth0", Kind.PHYSICAL, 200_000)))
        .isEmpty();
  }

  @Test
  void aPathThatWasAskedForOrPredictedIsHeldAgainstTheCounters() {
    ProbeExchange split = exchange("tcp eth0 eth1", 24, CALM);
    assertThat(rules(split, new ChosenPath("tcp:eth0", SEEN))).containsExactly("via-not-followed");
    assertThat(rules(split, new Predicted(route("tcp eth0"), SEEN)))
        .containsExactly("prediction-differs");
    assertThat(rules(split, new Predicted(route("tcp"), SEEN))).isEmpty();
    assertThat(rules(split, new Predicted(route("unknown"), SEEN))).isEmpty();
  }

  @Test
  void anUnobservedTransportIsNoAllClear() {
    assertThat(rules(exchange("unknown", 9000, CALM))).containsExactly("transport-not-observed");
  }

  @Test
  void everyRunProblemHasItsRule() {
    assertThat(Catalogue.builtIn().ids())
        .containsAll(Stream.of(RunProblem.Kind.values()).map(RunProblem.Kind::rule).toList());
  }

  @Test
  void whatAProbeFoundSurvivesASnapshot() throws IOException {
    Facts facts =
        Facts.NONE.and(
            exchange("tcp eth0", 24, BUSY),
            other("eth1", 900),
            new Alternative("tcp:eth2", Map.of(), null, SEEN),
            new ChosenPath("tcp", SEEN),
            new ProbeOutput("one\ntwo\n", true, SEEN),
            RunProblem.of(RunProblem.Kind.HUNG, "in MPI_Init", SEEN));
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    Snapshot.write(facts, saved);
    assertThat(Snapshot.read(new ByteArrayInputStream(saved.toByteArray()))).isEqualTo(facts);
  }
}
