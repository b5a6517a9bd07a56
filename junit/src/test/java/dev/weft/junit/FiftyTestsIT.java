package dev.weft.junit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

/** Alone in its class, so that the time which Maven prints is that of the fifty. */
class FiftyTestsIT {
  @Test
  void fiftyTestsShareFourRanks() {
    Run run = Run.of(Samples.Fifty.class, Map.of());

    assertThat(run.passed()).isEqualTo(50);
    assertThat(run.output("sums 4 ranks").lines().distinct())
        .singleElement()
        .asString()
        .startsWith("[rank 0] pid ");
  }
}
