package dev.weft.ranks.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.Mpi;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class StopwatchTest {
  /** Claims 100 ns an iteration, but 1 ns in two of three batches, in which it collects. */
  private static final class Littering extends Kernel {
    private int batches;

    Littering(Communicator team) {
      super(team, 0, BufferPlacement.HOST);
    }

    @Override
    long time(int iterations) {
      if (batches++ % 3 == 0) {
        return 100L * iterations;
      }
      System.gc();
      return iterations;
    }

    @Override
    void once() {}

    @Override
    boolean intact() {
      return true;
    }
  }

  @Test
  void noBatchWithACollectionCounts() {
    Mpi.run(
        world -> {
          try (Kernel kernel = new Littering(world)) {
            Timing timing = new Stopwatch(world, Duration.ofMillis(20)).measure(kernel);
            assertThat(timing.best()).isEqualTo(100);
            assertThat(timing.slowest()).isEqualTo(100);
          }
        });
  }
}
