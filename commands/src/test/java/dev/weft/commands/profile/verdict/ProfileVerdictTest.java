package dev.weft.commands.profile.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.commands.profile.Profile;
import dev.weft.commands.profile.Profile.Call;
import dev.weft.commands.profile.Profile.Kind;
import dev.weft.commands.profile.Profile.Rank;
import dev.weft.commands.profile.Profile.Size;
import dev.weft.commands.profile.Profile.Spread;
import dev.weft.commands.shared.usage.HostUsage;
import dev.weft.commands.shared.usage.HostUsage.BusyThread;
import dev.weft.commands.shared.usage.HostUsage.Counter;
import dev.weft.commands.shared.usage.HostUsage.Cpu;
import dev.weft.commands.shared.usage.HostUsage.Network;
import dev.weft.commands.shared.usage.HostUsage.RankProcess;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.probe.ProbeExchange;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Fix;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.report.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Jobs of 100 seconds that the lab cannot run: large ones, and those on RDMA or many cores. */
class ProfileVerdictTest {
  private static final long GB = 1_000_000_000;

  private int hosts = 2;
  private int perHost = 4;
  private IntToDoubleFunction compute = _ -> 98;
  private IntToDoubleFunction coreWait = _ -> 0;
  private String cpus = "0-7";
  private int threads = 1;
  private int busyCpus = 4;
  private String function = "MPI_Sendrecv";
  private Kind kind = Kind.POINT_TO_POINT;
  private double agentSeconds;
  private long tcpBytes;
  private OtherPaths.Survey survey = OtherPaths.Survey.NONE;
  private int surveys;

  private List<Finding> findings() {
    List<Rank> ranks = IntStream.range(0, hosts * perHost).mapToObj(this::rank).toList();
    var waits = ranks.stream().mapToDouble(Rank::mpiSeconds).summaryStatistics();
    long calls = 1000L * ranks.size();
    Call call =
        new Call(
            function,
            kind,
            "solver.c",
            88L,
            "step",
            calls,
            calls << 20,
            waits.getSum(),
            ranks.size(),
            new Spread(waits.getAverage(), waits.getMin(), 1, waits.getMax(), 0),
            new Spread(100 - waits.getAverage(), 100 - waits.getMax(), 0, 100 - waits.getMin(), 1),
            List.of(new Size(1 << 20, calls, calls << 20, waits.getSum())));
    List<HostUsage> usage = IntStream.range(0, hosts).mapToObj(this::host).toList();
    Profile profile =
        new Profile(
            100, 1, ranks.size(), true, null, List.of(), ranks, List.of(call), List.of(), usage);
    OtherPaths paths =
        new OtherPaths() {
          @Override
          public Survey between(List<String> names) {
            surveys++;
            return survey;
          }

          @Override
          public Fix[] toSharedMemory() {
            return new Fix[0];
          }
        };
    Route route = new Route(tcpBytes > 0 ? Medium.TCP : Medium.RDMA, List.of(), List.of());
    return Diagnosis.of(
            Facts.NONE, List.of(), ProfileVerdict.of(profile, Optional.of(route), paths))
        .findings();
  }

  private Rank rank(int rank) {
    double own = compute.applyAsDouble(rank);
    Profile.Sent sent = new Profile.Sent(1, 1000, GB, GB);
    return new Rank(
        rank,
        "n" + rank / perHost,
        own,
        100 - own,
        99.0,
        20,
        21,
        1,
        0,
        true,
        1,
        sent,
        Map.of(kind, 100 - own));
  }

  private HostUsage host(int host) {
    List<RankProcess> processes = new ArrayList<>();
    for (int rank = host * perHost; rank < (host + 1) * perHost; rank++) {
      double wait = coreWait.applyAsDouble(rank);
      List<BusyThread> busy =
          IntStream.range(0, threads)
              .mapToObj(_ -> new BusyThread(cpus, 0, 100 - wait, wait))
              .toList();
      processes.add(new RankProcess(rank, rank, 99, cpus, 100 - wait, threads * wait, 0, 0, busy));
    }
    return new HostUsage(
        "n" + host,
        1e5,
        400,
        agentSeconds,
        IntStream.range(0, 8).mapToObj(cpu -> new Cpu(cpu, cpu, cpu < busyCpus ? 1.0 : 0)).toList(),
        processes,
        true,
        List.of(),
        List.of(
            new Network("eno1", Counter.SOCKETS, false, tcpBytes, null, null),
            new Network("eno1", Counter.INTERFACE, true, tcpBytes, null, null),
            new Network("mlx5_0", Counter.RDMA, true, 0, null, null)));
  }

  private static OtherPaths.Path path(
      Medium medium, String device, double latency, double bandwidth) {
    Route route = new Route(medium, List.of(device), List.of());
    ProbeExchange probed =
        new ProbeExchange(
            List.of("n0", "n1"), route, latency, bandwidth, false, Evidence.of("", ""));
    return new OtherPaths.Path(medium + ":" + device, probed, Fix.advice("Take " + device + "."));
  }

  private Finding only(String rule) {
    List<Finding> findings = findings();
    assertThat(findings).extracting(Finding::id).containsExactly(rule);
    return findings.getFirst();
  }

  @Test
  void aHealthyJobHasNoFindingAndStartsNoProbe() {
    compute = _ -> 99;
    tcpBytes = GB;
    assertThat(findings()).isEmpty();
    assertThat(surveys).isZero();
  }

  @ParameterizedTest
  @CsvSource({"80, harmless, 15.8 s (16%)", "74, degraded, 21.0 s (21%)"})
  void overAFifthIsDegraded(double others, String severity, String cost) {
    compute = rank -> rank == 1 ? 98 : others;
    Finding finding = only("profile-imbalance");
    assertThat(finding.severity()).hasToString(severity);
    assertThat(finding.title()).endsWith(cost);
    assertThat(finding.why()).contains("rank 1,", "MPI_Sendrecv at solver.c:88");
  }

  @Test
  void oneSlowHostAmongThousandsOfRanksIsFound() {
    hosts = 1024;
    compute = rank -> rank / perHost == 700 ? 98 : 70 + rank % 3;
    assertThat(only("profile-slow-host").hosts()).containsExactly("n700");
  }

  @Test
  void oneRankOfEachHostIsNoSlowHost() {
    compute = rank -> rank % perHost == 0 ? 98 : 50;
    assertThat(only("profile-imbalance").why()).contains("ranks 0,4,");
  }

  @Test
  void whatSharedCoresMakeUnevenIsNoImbalance() {
    compute = rank -> rank < perHost ? 98 : 49;
    coreWait = rank -> rank < perHost ? 50 : 0;
    cpus = "0-1";
    busyCpus = 2;
    assertThat(only("profile-ranks-share-cores").why()).contains("6 other CPUs");
  }

  @ParameterizedTest
  @CsvSource({
    "1, 8, 0, 1, profile-threads-share-cores",
    "4, 8, 0-7, 8, profile-too-many-threads",
    "16, 1, 0-7, 8, profile-too-many-ranks",
    "4, 2, 0-7, 8, profile-cores-taken"
  })
  void thePlacementSaysWhoTookTheCores(int ranks, int each, String allowed, int busy, String rule) {
    perHost = ranks;
    threads = each;
    cpus = allowed;
    busyCpus = busy;
    coreWait = _ -> 50;
    assertThat(only(rule).title()).endsWith("(50%)");
  }

  @Test
  void whatWeftItselfTookIsNotLaidOnOtherPrograms() {
    coreWait = _ -> 12;
    only("profile-cores-taken");
    agentSeconds = 11;
    assertThat(findings()).isEmpty();
  }

  @Test
  void tcpBesideRdmaCostsWhatTheFasterPathWouldSave() {
    compute = _ -> 50;
    tcpBytes = 5 * GB;
    survey =
        new OtherPaths.Survey(
            List.of(path(Medium.RDMA, "mlx5_0", 1, 10_000), path(Medium.TCP, "eno1", 30, 100)),
            Optional.empty());
    Finding finding = only("profile-slow-network");
    assertThat(finding.title()).isEqualTo("The slow network eno1 costs about 49.5 s (49%)");
    assertThat(finding.fixes().getFirst().text()).isEqualTo("Take mlx5_0.");
  }

  @Test
  void aPortThatTheProbeCannotReachEitherIsNamed() {
    compute = _ -> 50;
    tcpBytes = 5 * GB;
    survey =
        new OtherPaths.Survey(List.of(path(Medium.TCP, "eno1", 30, 100)), Optional.of("mlx5_0:1"));
    assertThat(only("profile-rdma-unused").title()).contains("up to 50.0 s", "mlx5_0:1");
  }

  @Test
  void aNetworkThatIsHardlyFasterIsNoFix() {
    compute = _ -> 50;
    tcpBytes = 5 * GB;
    survey =
        new OtherPaths.Survey(
            List.of(path(Medium.TCP, "eno2", 25, 130), path(Medium.TCP, "eno1", 30, 100)),
            Optional.empty());
    assertThat(only("profile-messages").severity()).isEqualTo(Verdict.DEGRADED);
  }

  @Test
  void sendsThatSharedMemoryWouldHaveCarriedLongAgoWaitedForTheirReceivers() {
    compute = _ -> 60;
    function = "MPI_Send";
    only("profile-messages");
    hosts = 1;
    only("profile-ranks-take-turns");
  }

  @ParameterizedTest
  @CsvSource({
    "MPI_File_write_all, FILE, profile-file-access",
    "MPI_Alltoall, COLLECTIVE, profile-collective"
  })
  void communicationIsLaidOnTheCallsThatSpentIt(String name, Kind its, String rule) {
    compute = _ -> 60;
    function = name;
    kind = its;
    assertThat(only(rule).title()).endsWith("40.0 s (40%)");
  }
}
