package dev.weft.commands.shared.testbed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.cluster.process.ChildExit;
import dev.weft.diagnose.launch.Command;
import dev.weft.ranks.record.RankRecord;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RankOutputTest {
  private static final ChildExit EXITED_0 = new ChildExit.Exited(0);
  private static final ChildExit STOPPED = new ChildExit.TimedOut(Duration.ofSeconds(9));
  private static final String JOINED = "started started joined joined";

  /** Of a job of two ranks that sent these kinds of record. */
  private static String problem(ChildExit ending, String kinds) {
    List<RankRecord> records =
        Stream.of(kinds.split(" ")).map(kind -> RankRecord.of(kind).with("size", 2)).toList();
    return new RankOutput(Command.of("mpirun"), 2, ending, Duration.ZERO, records, "")
        .problem()
        .map(found -> (found.kind() + " " + found.detail()).strip())
        .orElse("none");
  }

  @Test
  void anExitStatusOfZeroDoesNotStandInForAnEndRecord() {
    assertThat(problem(EXITED_0, JOINED + " ended")).isEqualTo("DIED after MPI_Init");
    assertThat(problem(EXITED_0, "")).isEqualTo("NOT_LAUNCHED");
    assertThat(problem(EXITED_0, JOINED + " ended ended")).isEqualTo("none");
  }

  @Test
  void theRecordsSayWhereAJobHungOrDied() {
    assertThat(problem(STOPPED, "started started joined")).isEqualTo("HUNG in MPI_Init");
    assertThat(problem(new ChildExit.Flooded(9), JOINED)).isEqualTo("HUNG after MPI_Init");
    assertThat(problem(new ChildExit.Exited(1), JOINED + " ended ended"))
        .isEqualTo("DIED in MPI_Finalize");
  }

  @Test
  void aJobWhoseLauncherHungAfterAnAbortHasDied() {
    assertThat(problem(new ChildExit.Dismissed(), "started started")).isEqualTo("DIED in MPI_Init");
  }

  @Test
  void aJobThatHasDoneItsWorkCountsAlthoughItHadToBeStopped() {
    assertThat(problem(new ChildExit.Dismissed(), JOINED + " ended ended")).isEqualTo("none");
  }
}
