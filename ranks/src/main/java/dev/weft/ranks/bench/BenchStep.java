package dev.weft.ranks.bench;

/**
 * One benchmark at one message size. On a rank's command line it is {@code latency:8}, or {@code
 * latency:8:gpu}.
 *
 * @param bytes 0 where the benchmark has no size
 */
public record BenchStep(Benchmark benchmark, long bytes, BufferPlacement memory) {
  public BenchStep(Benchmark benchmark, long bytes) {
    this(benchmark, bytes, BufferPlacement.HOST);
  }

  public static BenchStep parse(String text) {
    String[] parts = text.split(":", 3);
    return new BenchStep(
        Benchmark.named(parts[0]),
        Long.parseLong(parts[1]),
        parts.length > 2 ? BufferPlacement.GPU : BufferPlacement.HOST);
  }

  @Override
  public String toString() {
    return benchmark + ":" + bytes + (memory == BufferPlacement.HOST ? "" : ":" + memory);
  }
}
