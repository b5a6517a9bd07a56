package dev.weft.commands.check.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.diagnose.detect.Detection;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CheckVerdictTest {
  private static final int SIZE = 1000;

  private static Detection first(IntFunction<Rank> ranks) {
    WorldState world = Rank.world(IntStream.range(0, SIZE).mapToObj(ranks));
    return CheckVerdict.of(world, JobEnd.TIMED_OUT, Deadlock.in(world), "").getFirst();
  }

  private static List<String> picture(Detection detection) {
    return detection.evidence().getFirst().text().lines().toList();
  }

  @Test
  void aRingOfAThousandIsTwoLinesAndItsCycle() {
    Detection found = first(rank -> new Rank(rank, SIZE).receives((rank + 1) % SIZE, 4));
    assertThat(found.values())
        .containsEntry("cycle", "0 -> 1 -> 2 -> ... -> 999 -> 0 (1,000 ranks)");
    assertThat(picture(found))
        .containsExactly(
            "ranks 0-999: in MPI_Waitall at app.c:1 (main)",
            "  each waits for rank+1 to send (tag 4)");
  }

  @Test
  void theOneRankThatMissesABarrierStandsOut() {
    Detection found =
        first(
            rank ->
                rank == 617
                    ? new Rank(rank, SIZE).receives(3, 0)
                    : new Rank(rank, SIZE).joins("MPI_Barrier"));
    assertThat(found.values()).containsEntry("cycle", "617 -> 3 -> 617");
    assertThat(picture(found))
        .containsExactly(
            "ranks 0-616,618-999: in MPI_Barrier at app.c:1 (main)",
            "  wait for rank 617 to make the same call",
            "rank 617: in MPI_Waitall at app.c:1 (main)",
            "  waits for rank 3 to send (tag 0)");
  }

  @Test
  void ranksAtHundredsOfPlacesStillFitAScreen() {
    Detection found =
        first(rank -> new Rank(rank, SIZE).receives(rank * 7 % SIZE, rank).atLine(1 + rank % 200));
    assertThat(picture(found)).hasSizeLessThan(21).allMatch(line -> line.length() <= 76);
    assertThat(picture(found).getLast()).isEqualTo("and 970 ranks at 194 other places");
  }

  @Test
  void aRankWithoutARecordIsNamed() {
    WorldState world = Rank.world(new Rank(0, 3).finalizes(), new Rank(1, 3).finalizes());
    assertThat(CheckVerdict.of(world, JobEnd.SUCCEEDED, Optional.empty(), "").getLast().values())
        .containsEntry("reason", "rank 2 left no record");
  }

  @Test
  void aRankThatAnEarlyDeathCaughtInInitIsNoMissingHost() {
    WorldState world = Rank.world(new Rank(0, 2).receives(1, 0));
    assertThat(CheckVerdict.of(world, JobEnd.FAILED, Optional.empty(), ""))
        .extracting(Detection::rule)
        .containsExactly("check-cut-short");
  }

  @Test
  void aCollectiveWhoseNameFoundNoRoomIsNoMismatch() {
    WorldState world = Rank.world(new Rank(0, 2).joins("MPI_Barrier"), new Rank(1, 2).joins(""));
    assertThat(CheckVerdict.of(world, JobEnd.TIMED_OUT, Deadlock.in(world), ""))
        .extracting(Detection::rule)
        .containsExactly("check-timed-out");
  }

  @Test
  void onlyAFloorThatRisesThroughTheRunIsGrowth() {
    assertThat(new CountGrowth(List.of(0, 0, 10, 20, 30, 40, 50, 60)).isSustained()).isTrue();
    assertThat(new CountGrowth(List.of(0, 10, 20, 30, 40, 50, 60, 0)).isSustained()).isTrue();
    assertThat(new CountGrowth(List.of(0, 999, 999, 999, 999, 999, 999, 999)).isSustained())
        .isFalse();
    assertThat(new CountGrowth(List.of(0, 10, 20, 30, 0, 10, 20, 30)).isSustained()).isFalse();
    assertThat(new CountGrowth(List.of(0, 10, 20)).isSustained()).isFalse();
  }
}
