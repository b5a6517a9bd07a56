package dev.weft.commands.attach.judge;

import static dev.weft.commands.attach.result.Activity.BLOCKED;
import static dev.weft.commands.attach.result.Activity.COMMUNICATING;
import static dev.weft.commands.attach.result.Activity.COMPUTING;
import static dev.weft.commands.attach.result.Activity.IDLE;
import static dev.weft.commands.attach.result.Activity.POLLING;
import static dev.weft.commands.attach.result.Activity.WAITING;
import static dev.weft.commands.attach.sample.RankSample.Sign.COMPUTES_LATELY;
import static dev.weft.commands.attach.sample.RankSample.Sign.DEPENDS_ON_OTHERS;
import static dev.weft.commands.attach.sample.RankSample.Sign.ENDED;
import static dev.weft.commands.attach.sample.RankSample.Sign.MOSTLY_WORKS;
import static dev.weft.commands.attach.sample.RankSample.Sign.OTHER_THREADS;
import static dev.weft.commands.attach.sample.RankSample.Sign.WOKE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.commands.attach.result.Activity;
import dev.weft.commands.attach.result.AttachResult.Host;
import dev.weft.commands.attach.result.AttachResult.Rank;
import dev.weft.commands.attach.result.AttachResult.Usage;
import dev.weft.commands.attach.sample.HostSample;
import dev.weft.commands.attach.sample.HostSample.Part;
import dev.weft.commands.attach.sample.HostSample.Traffic;
import dev.weft.commands.attach.sample.RankSample;
import dev.weft.commands.attach.sample.RankSample.Sign;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Route;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the lab cannot stage: fabrics, swap, dead file systems, and a hang at a chosen moment. */
class AttachVerdictTest {
  private static final Usage POLLS = new Usage(1, 0, "0-7", 100, 0, 0, 0);
  private static final Usage TALKS = new Usage(1, 0, "0-7", 100, 0, 0, 1 << 20);
  private static final Traffic STILL = traffic(0, Map.of());
  private static final Traffic TCP = traffic(1 << 20, Map.of());
  private static final Traffic RDMA = traffic(0, Map.of("mlx5_0", 1L << 30));
  private static final RankSample FIRST_WAITS = rank(0, WAITING, POLLS, DEPENDS_ON_OTHERS);
  private static final RankSample SECOND_WAITS = rank(1, WAITING, POLLS, DEPENDS_ON_OTHERS);

  @Test
  void keepAlivesAndAHostsBackgroundAreNoProgress() {
    Traffic trickle = traffic(100, Map.of("mlx5_0", 2000L));

    assertThat(ids(judge(trickle, trickle, FIRST_WAITS, SECOND_WAITS)))
        .containsExactly("attach-stuck");
  }

  @Test
  void aBusyAdapterOrOneWithoutCountersLeavesItOpen() {
    Traffic slingshot = new Traffic(5, Map.of(), Map.of(), Map.of(), false, List.of("cxi0"));

    for (Traffic traffic : List.of(RDMA, slingshot)) {
      assertThat(ids(judge(traffic, traffic, FIRST_WAITS, SECOND_WAITS)))
          .containsExactly("attach-hang-or-loop");
    }
  }

  @Test
  void anotherJobsTrafficMakesNoSleeperHealthy() {
    assertThat(
            ids(
                judge(
                    RDMA, RDMA, rank(0, IDLE, POLLS, WOKE), rank(1, POLLING, POLLS, MOSTLY_WORKS))))
        .containsExactly("attach-hang-or-loop");
  }

  @Test
  void norOneThatStaysInOnePlace() {
    assertThat(
            ids(
                judge(
                    RDMA,
                    RDMA,
                    rank(0, COMMUNICATING, POLLS, Sign.ONE_PLACE),
                    rank(1, COMMUNICATING, POLLS, Sign.ONE_PLACE))))
        .containsExactly("attach-hang-or-loop");
  }

  @Test
  void ranksThatGoFromCallToCallUseTheAdapterThatMoves() {
    Report report = judge(RDMA, RDMA, rank(0, COMMUNICATING, POLLS), rank(1, COMPUTING, POLLS));

    assertThat(report.summary())
        .isEqualTo(
            "The job makes progress over rdma on mlx5_0, with about 50% of the samples in MPI.");
    assertThat(report.transport().observed())
        .isEqualTo(new Route(Medium.RDMA, List.of("mlx5_0"), List.of()));
  }

  @Test
  void aLongTransferIsProgressButAHeartbeatIsNot() {
    assertThat(ids(judge(TCP, TCP, rank(0, WAITING, TALKS), rank(1, WAITING, TALKS)))).isEmpty();
    assertThat(
            ids(
                judge(
                    TCP,
                    TCP,
                    rank(0, WAITING, TALKS, OTHER_THREADS),
                    rank(1, WAITING, TALKS, OTHER_THREADS))))
        .containsExactly("attach-hang-or-loop");
  }

  @Test
  void aJobThatGetsStuckWhileItIsSampledIsNotClean() {
    assertThat(ids(judge(TCP, STILL, rank(0, COMPUTING, TALKS), rank(1, COMMUNICATING, TALKS))))
        .containsExactly("attach-no-progress");
    assertThat(
            ids(
                judge(
                    TCP,
                    STILL,
                    rank(0, COMPUTING, TALKS, COMPUTES_LATELY),
                    rank(1, COMMUNICATING, TALKS))))
        .isEmpty();
  }

  @Test
  void aLoneRankIsNeverStuck() {
    assertThat(ids(judge(STILL, STILL, FIRST_WAITS))).containsExactly("attach-no-progress");
  }

  @Test
  void aRankThatIsMissingOrEndsIsNamedInPlaceOfAHang() {
    Report gone = judge(STILL, STILL, FIRST_WAITS, rank(2, WAITING, POLLS, DEPENDS_ON_OTHERS));

    assertThat(gone.summary()).isEqualTo("No host of the job has a process for rank 1.");
    assertThat(gone.findings().getFirst().fixes().getFirst().command())
        .isEqualTo("weft explain --job 42");
    assertThat(
            ids(
                judge(
                    STILL, STILL, FIRST_WAITS, rank(1, WAITING, POLLS, DEPENDS_ON_OTHERS, ENDED))))
        .containsExactly("attach-ranks-ended");
  }

  @Test
  void aRankInTheKernelIsSwappingOnlyIfItsPagesComeBack() {
    Usage swaps = new Usage(0, 0, "0-7", 100, 900, 5000, 0);
    Usage swappedLongAgo = new Usage(0, 0, "0-7", 100, 900, 0, 0);

    assertThat(ids(judge(STILL, STILL, FIRST_WAITS, rank(1, BLOCKED, swaps))))
        .containsExactly("attach-rank-swapping");
    assertThat(ids(judge(STILL, STILL, FIRST_WAITS, rank(1, BLOCKED, swappedLongAgo))))
        .containsExactly("attach-rank-blocked");
  }

  /** With each rank on a host of its own. */
  private static Report judge(Traffic whole, Traffic late, RankSample... ranks) {
    List<HostSample> hosts =
        Stream.of(ranks)
            .map(
                rank ->
                    new HostSample(
                        new Host(rank.figures().host(), 1, 100, true),
                        5,
                        List.of("eu-stack"),
                        List.of(new Part("step", "app", 0, true, List.of(rank), whole, late))))
            .toList();
    return new AttachVerdict(hosts).report(Optional.of("42"), Optional.empty(), "PID");
  }

  private static RankSample rank(int rank, Activity activity, Usage usage, Sign... signs) {
    int inMpi = activity == COMPUTING ? 0 : 20;
    return new RankSample(
        new Rank(rank, "n" + rank, 100, activity, 20, inMpi, usage),
        "MPI_Recv",
        List.of(),
        Set.of(signs),
        "");
  }

  private static Traffic traffic(long sockets, Map<String, Long> adapters) {
    return new Traffic(5, Map.of("eth0", sockets), adapters, Map.of(), false, List.of());
  }

  private static List<String> ids(Report report) {
    return report.findings().stream().map(Finding::id).toList();
  }
}
