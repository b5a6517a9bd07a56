package dev.weft.diagnose.probe;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.report.Evidence;

/**
 * STREAM's triad on one host.
 *
 * @param bandwidth of the best pass, in MB/s
 * @param threads how many ran it, in all ranks of the host
 * @param busy whether one of them had to wait for a core
 */
public record MemoryBandwidth(
    String host, double bandwidth, int threads, boolean busy, Evidence source) implements Fact {
  /** The one with more threads, or else the faster: disturbances only ever lower the figure. */
  public MemoryBandwidth orBetter(MemoryBandwidth other) {
    if (other.threads != threads) {
      return other.threads > threads ? other : this;
    }
    return other.bandwidth > bandwidth ? other : this;
  }
}
