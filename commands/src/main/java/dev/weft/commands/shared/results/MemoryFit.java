package dev.weft.commands.shared.results;

import org.jspecify.annotations.Nullable;

/**
 * How MPI's memory grows with the job, for one message size. All amounts are in MiB.
 *
 * @param residentPerPeer what each further rank adds to every rank's resident memory
 * @param proportionalPerPeer the same where shared pages count once, which is what fills a host
 */
public record MemoryFit(
    long bytes,
    double residentPerPeer,
    double proportionalPerPeer,
    @Nullable Projection projection) {

  /**
   * An extrapolation, never a measurement.
   *
   * @param measuredRanks the largest job that it rests on
   * @param perRank MPI's resident memory, to set beside the {@code median} of a result
   * @param perHost MPI's proportional memory of all ranks on a host
   * @param low {@code perHost} at the flattest slope between two neighbouring rank counts
   * @param high {@code perHost} at the steepest
   * @param buffersPerHost what the send and receive buffers of the alltoallv add
   * @param hostMemory of the smallest host that was measured
   * @param fits whether {@code perHost} and {@code buffersPerHost} stay within that
   */
  public record Projection(
      int ranks,
      int ranksPerHost,
      int measuredRanks,
      double perRank,
      double perHost,
      double low,
      double high,
      double buffersPerHost,
      double hostMemory,
      boolean fits) {}
}
