package dev.weft.ranks.bench;

/**
 * One benchmark at one message size. On a rank's command line it is {@code latency:8}, or {@code
 * latency:8:gpu}.
 *
 * @param bytes 0 where the benchmark has no size
 */
public record Step(Benchmark benchmark, long bytes, Memory memory) {
  public Step(Benchmark benchmark, long bytes) {
    this(benchmark, bytes, Memory.HOST);
  }

  public static Step parse(String text) {
    String[] parts = text.split(":", 3);
    return new Step(
        Benchmark.named(parts[0]),
        Long.parseLong(parts[1]),
        parts.length > 2 ? Memory.GPU : Memory.HOST);
  }

  @Override
  public String toString() {
    return benchmark + ":" + bytes + (memory == Memory.HOST ? "" : ":" + memory);
  }
}
