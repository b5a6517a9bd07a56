package dev.weft.measure.work;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TranscriptTest {
  private static Transcript of(String metric, String out, String err) {
    Transcript transcript = new Transcript(new Metric(metric, false));
    transcript.read(out.getBytes(UTF_8), true);
    transcript.read(err.getBytes(UTF_8), false);
    transcript.finish();
    return transcript;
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
    Transcript transcript =
        of("\\d+", "", "took 5@weft programEnded @\n@weft programPeak bytes=3145728 @\n");

    assertThat(transcript.figure()).contains(5.0);
    assertThat(transcript.peakMemory()).contains(3.0);
  }
}
