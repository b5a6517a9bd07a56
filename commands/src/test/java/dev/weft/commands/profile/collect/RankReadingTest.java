package dev.weft.commands.profile.collect;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.commands.profile.Profile.Kind;
import dev.weft.commands.profile.Profile.Rank;
import dev.weft.commands.shared.record.RecordBytes;
import dev.weft.mpi.record.MpiFunction;
import dev.weft.mpi.record.RecordLayout.Header;
import dev.weft.mpi.record.RecordLayout.Purpose;
import dev.weft.mpi.record.RecordLayout.Site;
import dev.weft.mpi.record.RecordLayout.Text;
import dev.weft.mpi.record.RecordLayout.Totals;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RankReadingTest {
  private static final long SECOND = 1_000_000_000;

  /** With two ticks in a nanosecond, it computed for a second and then called MPI_Recv. */
  private static MemorySegment waiting() {
    MemorySegment memory = Arena.ofAuto().allocate(Purpose.PROFILE.bytes(2), Long.BYTES);
    memory.set(JAVA_INT, Header.SIZE, 2);
    memory.set(JAVA_INT, Header.SITES, 2);
    memory.set(JAVA_INT, Header.SITE, 1);
    memory.setString(Text.at(1), "MPI_Recv");
    memory.set(JAVA_INT, Site.at(1) + Site.CALL, 1);
    memory.set(JAVA_DOUBLE, Totals.at(Totals.NANOS_PER_TICK), 0.5);
    memory.set(JAVA_LONG, Totals.at(Totals.ORIGIN), 70 * SECOND);
    memory.set(JAVA_LONG, Totals.at(Totals.ORIGIN_NANOS), 10 * SECOND);
    memory.set(JAVA_LONG, Totals.at(Totals.CHANGED), 72 * SECOND);
    memory.set(JAVA_LONG, Totals.at(Totals.COMPUTING), 2 * SECOND);
    memory.set(JAVA_INT, Totals.at(Totals.THREADS), 1);
    return memory;
  }

  private static Rank rank(MemorySegment memory) {
    return RankReading.of(new RecordBytes(memory), 14 * SECOND)
        .orElseThrow()
        .summary("node1", null, Set.of(0));
  }

  @Test
  void aCallThatNeverReturnedLastsUntilTheRankWasLastSeen() {
    Rank rank = rank(waiting());
    assertThat(List.of(rank.computeSeconds(), rank.mpiSeconds())).containsExactly(1.0, 3.0);
    assertThat(rank.secondsByKind()).isEqualTo(Map.of(Kind.POINT_TO_POINT, 3.0));
  }

  @Test
  void noTimePassesForAPausedRank() {
    MemorySegment memory = waiting();
    memory.set(JAVA_INT, Totals.at(Totals.PAUSED), 1);
    assertThat(rank(memory).seconds()).isEqualTo(1);
  }

  @Test
  void aRecordThatItsRankWroteOverIsRefusedOrGivesFiniteTimes() {
    Random random = new Random(1);
    long[] parts = {0, Site.at(0), Totals.at(0)};
    List<Double> times = new ArrayList<>();
    for (int trial = 0; trial < 300; trial++) {
      MemorySegment memory = waiting();
      long at = parts[trial % parts.length] + 4L * random.nextInt(40);
      memory.set(JAVA_INT, at, random.nextInt() >> random.nextInt(32));
      RankReading.of(new RecordBytes(memory), 14 * SECOND)
          .map(reading -> reading.summary("node1", null, Set.of()))
          .ifPresent(rank -> times.add(rank.seconds()));
    }
    assertThat(times).isNotEmpty().allMatch(seconds -> Double.isFinite(seconds) && seconds >= 0);
  }

  @Test
  void eachSectionOfTheTableIsAKind() {
    assertThat(MpiFunction.all())
        .allMatch(
            function -> FunctionKinds.of(function.name()).toString().equals(function.section()));
  }
}
