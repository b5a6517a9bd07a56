package dev.weft.commands.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.ranks.record.RankRecord;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CoreContentionTest {
  private static boolean isOversubscribed(String... bindings) {
    List<RankRecord> places =
        IntStream.range(0, bindings.length)
            .mapToObj(
                rank ->
                    RankRecord.of("place")
                        .with("rank", rank)
                        .with("host", "node1")
                        .with("cpus", bindings[rank])
                        .with("load", 0)
                        .with("memory", 1 << 30))
            .toList();
    return CoreContention.oversubscribed(CoreContention.hosts(places)).isPresent();
  }

  @Test
  void countsTheCpusThatTheRanksHaveBetweenThem() {
    assertThat(isOversubscribed("0", "1")).isFalse();
    assertThat(isOversubscribed("0-1,8", "0-1,8", "0-1,8")).isFalse();
    assertThat(isOversubscribed("3", "3")).isTrue();
    assertThat(isOversubscribed("0-1", "0-1", "0-1")).isTrue();
    assertThat(isOversubscribed("", "")).as("where the kernel does not tell").isFalse();
  }

  @Test
  void oneDisturbedLaunchIsNoFinding() {
    assertThat(CoreContention.busy("rule", List.of(0.0, 0.9, 0.01))).isEmpty();
    assertThat(CoreContention.busy("rule", List.of(0.5, 0.9, 0.01))).isPresent();
  }
}
