package dev.weft.mpi.builtin;

import static dev.weft.mpi.engine.Element.INT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.mpi.builtin.shm.JobMemory;
import dev.weft.mpi.engine.Collective;
import dev.weft.mpi.engine.Context;
import dev.weft.mpi.engine.Envelope;
import dev.weft.mpi.engine.Transfer;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** One thread plays both ranks, so the test decides exactly what happens when. */
class TwoRanksTest {
  private final JobMemory job = JobMemory.create(2, false);
  private final Context sender = world(0);
  private final Context receiver = world(1);

  private Context world(int rank) {
    BuiltinComponent component =
        new BuiltinComponent(
            failure -> {
              throw new AssertionError(failure);
            });
    return component.connect(job, rank, Map.of("WEFT_EAGER_BACKLOG", "100000")).world();
  }

  private void finish(Transfer transfer) {
    for (int turn = 0; turn < 1000 && !transfer.test(); turn++) {
      sender.probe(1, 99, false, new Envelope());
      receiver.probe(0, 99, false, new Envelope());
    }
    assertThat(transfer.test()).isTrue();
  }

  @Test
  void aSenderIsHeldBackWhileItsMessagesPileUpAndResumesAfter() {
    List<Transfer> sends = new ArrayList<>();
    for (int i = 0; i < 1000; i++) {
      sends.add(sender.isend(MemorySegment.ofArray(new int[] {i}), 1, INT, 1, 0, false));
      receiver.probe(0, 99, false, new Envelope());
    }
    assertThat(sends.stream().filter(Transfer::test).count()).isBetween(300L, 450L);
    int[] into = new int[1];
    for (int i = 0; i < sends.size(); i++) {
      finish(receiver.irecv(MemorySegment.ofArray(into), 1, INT, 0, 0));
      assertThat(into[0]).isEqualTo(i);
    }
    sends.forEach(this::finish);
    assertThat(sender.isend(MemorySegment.ofArray(into), 1, INT, 1, 0, false).test()).isTrue();
  }

  @Test
  void aLongMessageIsCutAtTheEndOfItsBuffer() {
    MemorySegment data = MemorySegment.ofArray(new int[50_000]).fill((byte) 1);
    int[] into = new int[50_000];
    Transfer send = sender.isend(data, 50_000, INT, 1, 0, false);
    Transfer receive = receiver.irecv(MemorySegment.ofArray(into), 10_000, INT, 0, 0);
    finish(receive);
    finish(send);
    assertThat(receive.outcome().truncated).isTrue();
    assertThat(into[9_999]).isEqualTo(0x01010101);
    assertThat(into[10_000]).isZero();
  }

  @Test
  void ranksThatDisagreeOnACountAreTold() {
    finish(sender.start(bcastOf(3)));
    assertThatThrownBy(() -> receiver.run(bcastOf(2)))
        .hasMessageEndingWith("rank 0 sent 12 bytes where rank 1 expected 8");
  }

  private static Collective bcastOf(int count) {
    Collective bcast = new Collective().set(Collective.Kind.BCAST, count, INT, 0);
    bcast.into = MemorySegment.ofArray(new int[count]);
    return bcast;
  }
}
