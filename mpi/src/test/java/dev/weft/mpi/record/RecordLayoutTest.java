package dev.weft.mpi.record;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.mpi.record.RecordLayout.Purpose;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecordLayoutTest {
  @Test
  void aChangedLayoutHasANewVersion() {
    String layout = RecordLayout.structs().stream().map(Struct::inC).collect(joining());
    assertThat(List.of(RecordLayout.VERSION, layout.hashCode())).containsExactly(3, -1141080985);
  }

  /** The shim's own tables for a profile take another 1.3 MiB. */
  @Test
  void aProfileTakesTwoMebibytesAndSixteenBytesForEachPeer() {
    assertThat(Purpose.PROFILE.bytes(0)).isLessThanOrEqualTo(2 << 20);
    assertThat(Purpose.PROFILE.bytes(4096) - Purpose.PROFILE.bytes(0)).isEqualTo(16 * 4096);
  }

  @Test
  void noFunctionHasTwoArgumentsOfOneRole() {
    assertThat(MpiFunction.all())
        .extracting(MpiFunction::name)
        .doesNotHaveDuplicates()
        .contains("MPI_Send", "MPI_Win_fence", "MPI_File_write_at_all");
    for (MpiFunction function : MpiFunction.all()) {
      assertThat(function.arguments().stream().flatMap(List::stream))
          .as(function.name())
          .doesNotHaveDuplicates();
    }
  }
}
