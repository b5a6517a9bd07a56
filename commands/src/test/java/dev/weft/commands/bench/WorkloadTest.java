package dev.weft.commands.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.weft.ranks.bench.Benchmark;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkloadTest {
  private static List<String> launches(String names, String sizes, int ranks) {
    return Workload.of(
            Stream.of(names.split(" ", -1)).map(Benchmark::named).toList(),
            sizes.isEmpty() ? List.of() : CountList.sizes(sizes),
            ranks,
            Workload.USUAL_STEP_TIME)
        .stream()
        .map(workload -> workload.steps().toString())
        .toList();
  }

  @Test
  void sizesAreListsAndDoublingRanges() {
    assertThat(CountList.sizes("1M, 8,4kib,8B")).containsExactly(8L, 4096L, 1L << 20);
    assertThat(CountList.sizes("0:4,3:20")).containsExactly(0L, 1L, 2L, 3L, 4L, 6L, 12L);
    assertThat(CountList.ranks("2:8,28")).containsExactly(2, 4, 8, 28);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "8,", "-1", "1.5K", "4M:8", "1:2:4", "2G", "9999999999G", "big"})
  void refusesWhatIsNoSize(String text) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> CountList.sizes(text))
        .withMessageStartingWith("--sizes: cannot use");
  }

  @Test
  void timedBenchmarksShareALaunchButEachSizeOfMemoryHasItsOwn() {
    assertThat(launches("memory latency barrier allreduce", "2,8", 4))
        .containsExactly(
            "[latency:2, latency:8, barrier:0, allreduce:8]", "[memory:2]", "[memory:8]");
  }

  @Test
  void theUsualSizesOfAlltoallShrinkInALargeJob() {
    assertThat(launches("alltoall", "", 2).getFirst()).endsWith("alltoall:1048576]");
    assertThat(launches("alltoall", "", 1920).getFirst()).endsWith("alltoall:65536]");
  }

  @Test
  void refusesABenchmarkThatWouldMeasureNothing() {
    assertThatIllegalArgumentException().isThrownBy(() -> launches("reduce", "1,2", 2));
    assertThatIllegalArgumentException().isThrownBy(() -> launches("bandwidth", "0", 2));
    assertThatIllegalArgumentException().isThrownBy(() -> launches("latency", "8", 1));
    assertThat(launches("stream", "", 1)).containsExactly("[stream:0]");
  }

  @Test
  void figuresHaveThreeDigits() {
    assertThat(Stream.of(0.21449, 1.0, 12.04, 99.96, 14_249.0, 0.0).map(FigureFormat::of))
        .containsExactly("0.214", "1.00", "12.0", "100", "14,200", "0");
  }
}
