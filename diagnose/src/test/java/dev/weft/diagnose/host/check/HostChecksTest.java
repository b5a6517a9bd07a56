package dev.weft.diagnose.host.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.facts.RankCount;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.facts.Version;
import dev.weft.diagnose.host.CpuAndMemory;
import dev.weft.diagnose.host.DevShm;
import dev.weft.diagnose.host.HostSettings;
import dev.weft.diagnose.host.KernelRdmaDevices;
import dev.weft.diagnose.host.Limit;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.host.OperatingSystem;
import dev.weft.diagnose.host.PtraceScope;
import dev.weft.diagnose.host.RdmaAdapter;
import dev.weft.diagnose.host.RdmaPort;
import dev.weft.diagnose.host.Software;
import dev.weft.diagnose.report.Evidence;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class HostChecksTest {
  private static final Evidence SEEN = Evidence.of("test", "seen");

  /** A fact that replaces a healthy host's, and the rule that it raises. */
  enum Oddity {
    MPI,
    LIBRARY,
    KERNEL,
    FIRMWARE,
    RATE,
    MTU,
    LIMITS,
    SETTINGS
  }

  private static Host host(int number, Set<Oddity> odd) {
    RdmaPort.Rate rate = new RdmaPort.Rate(odd.contains(Oddity.RATE) ? 56 : 100, 4, null);
    RdmaPort port =
        new RdmaPort(
            1,
            RdmaPort.State.ACTIVE,
            "LinkUp",
            rate,
            RdmaPort.LinkLayer.INFINIBAND,
            number,
            null,
            Map.of(),
            SEEN);
    Setting tls = new Setting("UCX_TLS", "rc", Setting.Origin.ENVIRONMENT, SEEN);
    Setting device =
        new Setting("UCX_NET_DEVICES", "mlx5_" + number % 2, Setting.Origin.ENVIRONMENT, SEEN);
    return new Host(
        "node%03d".formatted(number),
        List.of(
            new Software(
                "Open MPI",
                Version.parse(odd.contains(Oddity.MPI) ? "4.1.4" : "5.0.3"),
                null,
                SEEN),
            new Software(
                Software.UCX,
                Version.parse(odd.contains(Oddity.LIBRARY) ? "1." + number : "1.999"),
                null,
                SEEN),
            new OperatingSystem("Linux", odd.contains(Oddity.KERNEL) ? "5.14" : "6.1", SEEN),
            new KernelRdmaDevices(List.of("mlx5_0"), SEEN),
            new RdmaAdapter(
                "mlx5_0",
                null,
                odd.contains(Oddity.FIRMWARE) ? "16.1" : "16.2",
                null,
                null,
                null,
                List.of(port),
                SEEN),
            new NetInterface(
                "eno" + number % 2,
                NetInterface.Kind.PHYSICAL,
                true,
                List.of("10.0.%d.%d/20".formatted(number / 250, number % 250)),
                odd.contains(Oddity.MTU) ? 1500 : 9000,
                null,
                SEEN),
            new Limit(
                Limit.Resource.OPEN_FILES, odd.contains(Oddity.LIMITS) ? 1024 : 4096, null, SEEN),
            new HostSettings(
                odd.contains(Oddity.SETTINGS) ? List.of(device) : List.of(device, tls), SEEN)));
  }

  private static List<Detection> cluster(int size, Function<Integer, Set<Oddity>> odd) {
    return inspect(
        new Facts(
            List.of(),
            IntStream.rangeClosed(1, size)
                .mapToObj(number -> host(number, odd.apply(number)))
                .toList()));
  }

  private static List<Detection> inspect(Facts facts) {
    return HostChecks.all().stream().flatMap(check -> check.inspect(facts).stream()).toList();
  }

  @Test
  void hostsThatDifferOnlyInNamesAndAddressesAreAlike() {
    assertThat(cluster(20, _ -> Set.of())).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void theOddOnesOutAreNamed(Oddity oddity) {
    assertThat(cluster(20, number -> number == 3 || number == 17 ? Set.of(oddity) : Set.of()))
        .extracting(Detection::rule, Detection::hosts)
        .containsExactly(
            tuple(
                "hosts-differ-" + oddity.name().toLowerCase(Locale.ROOT),
                List.of("node003", "node017")));
  }

  @Test
  void ofTwoHostsTheSlowerIsTheOddOne() {
    assertThat(
            cluster(2, number -> number == 1 ? Set.of(Oddity.RATE) : Set.of())
                .getFirst()
                .evidence())
        .containsExactly(
            Evidence.of("node001", "1 at 56 Gb/s (4X)"),
            Evidence.of("node002", "1 at 100 Gb/s (4X)"));
  }

  @Test
  void aThousandHostsGiveAsManyFindingsAsTwo() {
    Function<Integer, Set<Oddity>> everyOther =
        number -> number % 2 == 0 ? Set.of(Oddity.values()) : Set.of();
    assertThat(cluster(1000, everyOther))
        .hasSize(Oddity.values().length)
        .hasSameSizeAs(cluster(2, everyOther))
        .allSatisfy(
            detection ->
                assertThat(detection.evidence())
                    .hasSizeLessThanOrEqualTo(4)
                    .allMatch(quote -> quote.source().length() < 80));
  }

  @Test
  void aFaultThatManyHostsShareIsSaidOnce() {
    List<Host> hosts =
        IntStream.range(0, 100)
            .mapToObj(number -> new Host("n" + number, List.of(new PtraceScope(2, SEEN))))
            .toList();
    assertThat(inspect(new Facts(List.of(), hosts)))
        .extracting(detection -> detection.hosts().size(), Detection::evidence)
        .containsExactly(tuple(100, List.of(Evidence.of("n0:test", "seen"))));
  }

  @ParameterizedTest
  @CsvSource({
    "2, 2, ''",
    "64, 2, dev-shm-small-when-full",
    "64, 64, dev-shm-small",
    "256, 2, open-files-low-when-full dev-shm-small-when-full",
    "256, 256, open-files-low dev-shm-small"
  })
  void dockersDefaultsAreAFaultOnlyForAJobThatOutgrowsThem(int cpus, int ranks, String rules) {
    Host host =
        new Host(
            "laptop",
            List.of(
                new CpuAndMemory(null, cpus, 1, 1L << 34, SEEN),
                new DevShm(64 << 20, 64 << 20, true, SEEN),
                new Limit(Limit.Resource.OPEN_FILES, 1024, null, SEEN)));
    assertThat(
            inspect(new Facts(List.of(new RankCount(ranks, SEEN)), List.of(host))).stream()
                .map(Detection::rule)
                .collect(Collectors.joining(" ")))
        .isEqualTo(rules);
  }

  @ParameterizedTest
  @CsvSource({"DOWN, infiniband-down-roce-up", "INIT, rdma-no-subnet-manager"})
  void aWorkingEthernetAdapterDoesNotHideTheInfiniBandOne(RdmaPort.State state, String rule) {
    Host host =
        new Host(
            "node1",
            List.of(
                adapter("mlx5_0", state, RdmaPort.LinkLayer.INFINIBAND),
                adapter("mlx5_1", RdmaPort.State.ACTIVE, RdmaPort.LinkLayer.ETHERNET)));
    assertThat(inspect(new Facts(List.of(), List.of(host))))
        .extracting(Detection::rule)
        .containsExactly(rule);
  }

  private static RdmaAdapter adapter(String name, RdmaPort.State state, RdmaPort.LinkLayer layer) {
    return new RdmaAdapter(
        name,
        null,
        null,
        null,
        null,
        null,
        List.of(new RdmaPort(1, state, null, null, layer, null, null, Map.of(), SEEN)),
        SEEN);
  }
}
