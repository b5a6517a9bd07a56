package dev.weft.commands.check.judge;

import static dev.weft.mpi.record.RecordLayout.ANY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.commands.check.record.RankState;
import dev.weft.mpi.record.CheckLayout.Entry;
import dev.weft.mpi.record.RecordLayout.Header;
import dev.weft.mpi.record.RecordLayout.WaitState;
import java.util.List;
import org.junit.jupiter.api.Test;

/** In a world of three. A rank that is left out is computing. */
class DeadlockTest {
  private static Rank rank(int rank) {
    return new Rank(rank, 3);
  }

  private static List<Integer> stuck(Rank... ranks) {
    return Deadlock.in(Rank.world(ranks)).stream()
        .flatMap(deadlock -> deadlock.stuck().stream())
        .filter(Deadlock::waits)
        .map(RankState::rank)
        .toList();
  }

  @Test
  void twoRanksAreStuckWhileAThirdComputes() {
    assertThat(stuck(rank(0).receives(1, 0), rank(1).receives(0, 0))).containsExactly(0, 1);
  }

  @Test
  void aChainThatEndsAtAComputingRankIsNotStuck() {
    assertThat(stuck(rank(0).receives(1, 0), rank(1).receives(2, 0))).isEmpty();
  }

  @Test
  void aMessageUnderWayBreaksTheCycleUntilItIsReceived() {
    Rank sender = rank(1).hasSent(0, 5).receives(0, 0);
    assertThat(stuck(rank(0).receives(1, 5), sender)).isEmpty();
    assertThat(stuck(rank(0).receives(1, ANY), sender)).isEmpty();
    assertThat(stuck(rank(0).hasReceived(1, 5).receives(1, 5), sender)).containsExactly(0, 1);
    assertThat(stuck(rank(0).receives(1, 6), sender)).containsExactly(0, 1);
    assertThat(stuck(rank(0).receives(1, 5).receives(1, 5), sender)).containsExactly(0, 1);
  }

  @Test
  void tagsAreComparedExactlyUntilTheFlowsAreFull() {
    Rank sender = rank(1).hasSent(0, 5).receives(0, 0);
    assertThat(stuck(rank(0).receives(1, 5 + 31), sender)).containsExactly(0, 1);
    assertThat(stuck(rank(0).receives(1, 5 + 31), sender.flag(Header.FLOWS_FULL))).isEmpty();
    assertThat(stuck(rank(0).receives(1, 6), sender)).containsExactly(0, 1);
  }

  @Test
  void aSendIsStuckOnlyWithoutAReceiveThatFitsIt() {
    assertThat(stuck(rank(0).sends(1, 0), rank(1).sends(0, 0))).containsExactly(0, 1);
    assertThat(stuck(rank(0).sends(1, 0), rank(1).sends(0, 0).has(Entry.RECEIVE, ANY, 0)))
        .isEmpty();
    assertThat(stuck(rank(0).sends(1, 0), rank(1).sends(0, 0).hasReceived(0, 0))).isEmpty();
  }

  @Test
  void aSendThatMayBeBufferedProvesNothingBesideAnotherWait() {
    assertThat(stuck(rank(0).sends(1, 1).receives(2, 0), rank(1).receives(0, 2))).isEmpty();
  }

  @Test
  void aWildcardIsStuckOnlyIfEveryMemberIs() {
    Rank waiting = rank(0).receives(ANY, 0);
    assertThat(stuck(waiting, rank(1).receives(0, 0))).isEmpty();
    assertThat(stuck(waiting, rank(1).receives(0, 0), rank(2).finalizes())).containsExactly(0, 1);
  }

  @Test
  void oneLiveRequestIsEnoughForAWaitOnAny() {
    Rank other = rank(1).receives(0, 0);
    assertThat(stuck(rank(0).receives(1, 0).receives(2, 0), other)).containsExactly(0, 1);
    assertThat(stuck(rank(0).receives(1, 0).receives(2, 0).waitState(WaitState.NEEDS_ANY), other))
        .isEmpty();
  }

  @Test
  void aBarrierNeedsEveryRankButABroadcastMayNot() {
    Rank absent = rank(1).receives(0, 0);
    assertThat(stuck(rank(0).joins("MPI_Barrier"), absent)).containsExactly(0, 1);
    assertThat(stuck(rank(0).joins("MPI_Bcast"), absent)).isEmpty();
    assertThat(stuck(rank(0).joins("MPI_Bcast"), absent, rank(2).finalizes()))
        .containsExactly(0, 1);
  }

  @Test
  void aCollectiveThatAllHaveEnteredIsOnlySlow() {
    String call = "MPI_Alltoall";
    assertThat(stuck(rank(0).joins(call), rank(1).joins(call), rank(2).joins(call))).isEmpty();
  }

  @Test
  void threadsPollingAndCancelledRequestsProveNothing() {
    Rank other = rank(1).receives(0, 0);
    assertThat(stuck(rank(0).receives(1, 0).flag(Header.UNPREDICTABLE), other)).isEmpty();
    assertThat(stuck(rank(0).receives(1, 0).waitState(WaitState.POLLING), other)).isEmpty();
    assertThat(stuck(rank(0).has(Entry.RECEIVE | Entry.AWAITED | Entry.UNSURE, 1, 0), other))
        .isEmpty();
  }
}
