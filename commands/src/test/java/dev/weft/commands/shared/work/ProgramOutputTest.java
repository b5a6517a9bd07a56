package dev.weft.commands.shared.work;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramOutputTest {
  private static ProgramOutput of(String metric, String out, String err) {
    ProgramOutput output = new ProgramOutput(new Metric(metric, false));
    output.read(out.getBytes(UTF_8), true);
    output.read(err.getBytes(UTF_8), false);
    output.finish();
    return output;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "took (\\S+)         | step 3 took 1.5s on 4 ranks | 1.5",
        "L2 time: \\S+       | L2 time: 2.5e-3             | 0.0025",
        "Elapsed (.*)        | Elapsed  0.1250D+02         | 12.5",
        "(\\S+) MB/s         | 14,200.5 MB/s               | 14200.5",
        "(?<=rate=)[\\d.]+   | rate=.5                     | 0.5",
        "run-\\d+            | run-7                       | 7"
      })
  void theMetricIsTheNumberInItsGroupOrItsMatch(String metric, String line, double value) {
    assertThat(of(metric, line + "\n", "").figure()).contains(value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0:01:23 | 83",
        "12:05.5 | 725.5",
        "1m30.5s | 90.5",
        "2 h 5 min | 7500",
        "900ms | 0.9",
        "1.5 seconds | 1.5",
        "1.2 GB/s | 1200",
        "35 ns/day | 35"
      })
  void aTimeOrARateIsReadWithItsUnit(String printed, double value) {
    assertThat(of("got (.*)", "got " + printed + "\n", "").figure().orElseThrow())
        .isCloseTo(value, within(1e-9));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.5 s on 4 ranks", "12,50", "3 s, 20 ms", "1.5 +- 0.2"})
  void noneOfSeveralNumbersIsGuessed(String printed) {
    ProgramOutput output = of("got (.*)", "got 7\ngot " + printed + "\n", "got 8\n");

    assertThat(output.figure()).isEmpty();
    assertThat(output.ambiguousLine()).contains("got " + printed);
  }

  @Test
  void theLastMatchCountsAndStdoutBeforeStderr() {
    assertThat(of("t=(\\d+)", "t=1\r\nt=2 t=3\nbye\n", "t=9\n").figure()).contains(3.0);
    assertThat(of("t=(\\d+)", "bye\n", "t=9\n").figure()).contains(9.0);
  }

  @Test
  void whatGivesNoRatioIsNoFigure() {
    for (String value : new String[] {"0", "-4", "NaN", "1e999"}) {
      assertThat(of("t=(\\S+)", "t=" + value + "\n", "").figure()).as(value).isEmpty();
    }
  }

  @Test
  void weftsOwnRecordsAreNotTheProgramsOutput() {
    ProgramOutput output =
        of("\\d+", "", "took 5@weft programEnded @\n@weft programPeak bytes=3145728 @\n");

    assertThat(output.figure()).contains(5.0);
    assertThat(output.peakMemory()).contains(3.0);
  }
}
