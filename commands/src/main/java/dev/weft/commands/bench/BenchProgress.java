package dev.weft.commands.bench;

import java.time.Duration;

/**
 * How far a run has got.
 *
 * @param step what is being measured: {@code latency at 4 KiB}
 * @param launch from 1
 * @param left an estimate
 */
public record BenchProgress(String step, int ranks, int launch, int launches, Duration left) {}
