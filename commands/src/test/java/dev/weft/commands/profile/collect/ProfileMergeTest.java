package dev.weft.commands.profile.collect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.weft.commands.profile.Profile;
import dev.weft.commands.profile.Profile.Pair;
import dev.weft.commands.profile.Profile.Rank;
import dev.weft.commands.profile.Profile.Sent;
import dev.weft.commands.profile.Profile.Size;
import dev.weft.commands.profile.collect.HostProfile.Share;
import dev.weft.commands.profile.collect.HostProfile.Site;
import dev.weft.commands.shared.record.RawCallSite;
import dev.weft.commands.shared.usage.HostUsage;
import dev.weft.commands.shared.usage.HostUsage.Counter;
import dev.weft.commands.shared.usage.HostUsage.Network;
import dev.weft.commands.shared.usage.HostUsage.RankProcess;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Constructed hosts, on which each rank sends 100 MB to the next host. Rank 7 computes longest. */
class ProfileMergeTest {
  private static final long SENT = 100_000_000;
  private static final List<String> VERBS = List.of("uverbs0");

  private static List<HostProfile> job(int hosts, int each, List<String> open, Network... moved) {
    return IntStream.range(0, hosts)
        .mapToObj(host -> host(host, each, hosts * each, open, List.of(moved)))
        .toList();
  }

  private static HostProfile host(
      int host, int each, int size, List<String> open, List<Network> moved) {
    String name = "node" + host;
    List<Integer> own = IntStream.range(host * each, (host + 1) * each).boxed().toList();
    Sent sent = new Sent(1, 1, SENT, each == size ? 0 : SENT);
    List<RankProcess> processes =
        own.stream().map(rank -> new RankProcess(rank, 1, 1, "0", 1, 0, 0, 0, List.of())).toList();
    List<Rank> ranks =
        own.stream()
            .map(
                r ->
                    new Rank(
                        r, name, work(r), 5 - work(r), 1.0, 0, 0, 0, 0, true, 1, sent, Map.of()))
            .toList();
    List<Share> shares =
        own.stream().map(rank -> new Share(rank, 5 - work(rank), work(rank))).toList();
    Size sends = new Size(1 << 26, each, each * SENT, 1);
    return new HostProfile(
        new HostUsage(name, 1, 1, 0, List.of(), processes, true, open, moved),
        0,
        size,
        1,
        List.of(),
        ranks,
        List.of(
            new Site(
                new RawCallSite("MPI_Send", "a.py", "f", 0, 9, false), List.of(sends), shares)),
        own.stream().map(rank -> new Pair(rank, (rank + 1) % size, 1, SENT)).toList());
  }

  private static double work(int rank) {
    return rank == 7 ? 4 : 2;
  }

  private static Network moved(String device, Counter counter, long bytes) {
    return new Network(device, counter, counter != Counter.SOCKETS, bytes, null, null);
  }

  private static Optional<Route> route(int hosts, List<String> open, Network... moved) {
    return new JobRoute(ProfileMerge.of(job(hosts, 2 / hosts, open, moved)), 1).observed();
  }

  private static Route by(Medium medium, String... devices) {
    return new Route(medium, List.of(devices), List.of());
  }

  @Test
  void oneSlowRankOfThousandsIsImbalanceAndKeepsItsName() {
    Profile profile = ProfileMerge.of(job(32, 128, List.of()));
    assertThat(profile.complete()).isTrue();
    assertThat(profile.efficiency().loadBalance()).isCloseTo(0.5, within(0.001));
    assertThat(profile.efficiency().communication()).isEqualTo(0.8);
    assertThat(profile.pairs()).hasSize(4096);
    Profile.Call send = profile.calls().getFirst();
    assertThat(List.of(send.count(), send.bytes())).containsExactly(4096L, 4096 * SENT);
    assertThat(send.computedBefore().mostRank()).isEqualTo(7);
    assertThat(send.waited().leastRank()).isEqualTo(7);
  }

  @Test
  void aSilentHostIsAGap() {
    Profile profile = ProfileMerge.of(job(4, 2, List.of()).subList(0, 3));
    assertThat(profile.complete()).isFalse();
    assertThat(profile.gaps()).containsExactly("2 of 8 ranks left no record");
  }

  @Test
  void portsNameTheRouteWhereSocketsOnlyGreeted() {
    Network port = moved("mlx5_0", Counter.RDMA, 2 * SENT);
    assertThat(route(2, VERBS, moved("eno1", Counter.SOCKETS, 900), port))
        .contains(by(Medium.RDMA, "mlx5_0"));
  }

  @Test
  void tcpOverInfiniBandIsTcp() {
    Network port = moved("mlx5_0", Counter.RDMA, 2 * SENT);
    assertThat(route(2, VERBS, moved("ib0", Counter.SOCKETS, 2 * SENT), port))
        .contains(by(Medium.TCP, "ib0"));
  }

  @Test
  void aPortThatNoRankHasOpenOrThatMovedTooLittleIsNotTheJobs() {
    assertThat(route(2, List.of(), moved("mlx5_0", Counter.RDMA, 2 * SENT))).isEmpty();
    assertThat(route(2, VERBS, moved("mlx5_0", Counter.RDMA, SENT / 100))).isEmpty();
  }

  @Test
  void sharedMemoryIsClaimedOnlyWhereNoCounterMoved() {
    assertThat(route(1, VERBS, moved("mlx5_0", Counter.RDMA, 0))).contains(by(Medium.SHM));
    assertThat(route(1, VERBS, moved("mlx5_0", Counter.RDMA, 4 * SENT))).isEmpty();
    assertThat(route(1, List.of(), moved("lo", Counter.INTERFACE, 4 * SENT))).isEmpty();
  }
}
