package dev.weft.commands.shared.work;

import dev.weft.cluster.job.LaunchOptions;
import dev.weft.ranks.bench.Benchmark;
import dev.weft.ranks.bench.BufferPlacement;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the user wants measured. Null or an empty list leaves a choice to weft.
 *
 * @param program the words after {@code --}
 * @param metric null for the program's wall time
 */
public record WorkRequest(
    List<Benchmark> benchmarks,
    List<Long> sizes,
    @Nullable Duration stepTime,
    BufferPlacement memory,
    List<String> program,
    @Nullable String metric,
    boolean higherIsBetter) {

  /**
   * Checks the request.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public WorkRequest {
    boolean ofBenchmarks = !benchmarks.isEmpty() || !sizes.isEmpty() || stepTime != null;
    if (!program.isEmpty() && ofBenchmarks) {
      throw new IllegalArgumentException(
          "a program after -- cannot be combined with a benchmark's name, --sizes or --step-time");
    }
    if (!program.isEmpty() && memory != BufferPlacement.HOST) {
      throw new IllegalArgumentException(
          "--memory goes with benchmarks; a program has its own buffers");
    }
    if (program.isEmpty() && metric != null) {
      throw new IllegalArgumentException("--metric goes with a program after --");
    }
    if (higherIsBetter && metric == null) {
      throw new IllegalArgumentException("--higher-is-better goes with --metric");
    }
  }

  /**
   * The work on the hosts that these options come to.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public Work under(LaunchOptions options) {
    return program.isEmpty()
        ? new Benchmarks(this, options)
        : new UserProgram(
            program, metric == null ? null : new Metric(metric, higherIsBetter), options);
  }
}
