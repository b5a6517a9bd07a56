package dev.weft.commands.shared.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MedianIntervalTest {
  @ParameterizedTest
  @CsvSource({"1,1,1,0", "3,1,3,0.75", "6,1,6,0.9688", "9,2,8,0.9609", "20,6,15,0.9586"})
  void takesTheRanksOfTheSignTest(int count, double low, double high, double confidence) {
    List<Double> samples = IntStream.range(0, count).mapToObj(i -> (double) count - i).toList();
    MedianInterval interval = MedianInterval.of(samples);
    assertThat(List.of(interval.low(), interval.median(), interval.high()))
        .containsExactly(low, (count + 1) / 2.0, high);
    assertThat(interval.confidence()).isCloseTo(confidence, within(1e-4));
  }

  @Test
  void coversTheMedianOfASkewedDistribution() {
    Random random = new Random(7);
    long covered =
        Stream.generate(() -> Stream.generate(random::nextExponential).limit(12).toList())
            .limit(2000)
            .map(MedianInterval::of)
            .filter(interval -> interval.low() <= Math.log(2) && Math.log(2) <= interval.high())
            .count();
    assertThat(covered / 2000.0).isBetween(0.95, 0.98);
  }
}
