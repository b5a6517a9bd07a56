package dev.weft.cli.fuzz;

import static dev.weft.cli.fuzz.CheckRecordChecks.rules;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Records of {@code run --check}, in the notation of {@link CheckRecordChecks}. */
class DamagedRecordTest {
  private static final List<String> SEEDS = Seeds.of(Target.CHECK_RECORD);
  private static final String CLEAN = SEEDS.getFirst();

  /** A seed that is refused would leave the judging untried. */
  @Test
  void theSeedsAreSoundRecords() {
    assertThat(rules(CLEAN, false)).isEmpty();
    assertThat(rules(SEEDS.get(1), true)).containsExactly("check-deadlock");
    assertThat(rules(SEEDS.get(2), true))
        .containsExactly("check-collective-mismatch", "check-deadlock");
    assertThat(rules(SEEDS.get(3), false))
        .containsExactly(
            "check-collective-mismatch",
            "check-buffer-in-use",
            "check-request-leak",
            "check-count-growing");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "header 0 rank=-1",
        "header 0 rank=2",
        "header 0 size=2147483647",
        "header 0 size=1",
        "header 0 phase=4",
        "header 0 waitState=-1",
        "header 0 site=2",
        "header 0 sites=2049",
        "header 0 entries=65537",
        "header 0 windows=17\n1 site 1 holds=1",
        "site 1 call=70000",
        "progress 0 faults=257",
        "progress 0 faults=1\n1 fault 0 site=2",
        "flow 0 messages=1 basic=999",
        "recent 0 site=2",
        "entry 1 flags=72 peer=-1",
        "entry 1 flags=80 peer=2147483647",
        "entry 1 flags=96 peer=0 site=2"
      })
  void aRankWhoseRecordIsDamagedCountsAsUnchecked(String damage) {
    assertThat(rules(CLEAN + "1 " + damage, false)).containsExactly("check-incomplete");
    assertThat(rules(CLEAN + "1 " + damage, true)).contains("check-incomplete");
  }

  /** Rank 1 was killed when it had written the turn of its 257th, and not yet the root. */
  @Test
  void aCollectiveThatIsHalfWrittenIsNoMismatch() {
    String torn =
        """
        0 recent 0 turn=257
        1 header 0 collectives=256
        1 recent 0 turn=257 root=1
        """;
    assertThat(rules(CLEAN + torn, false)).isEmpty();
  }
}
