package dev.weft.commands.report;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.weft.diagnose.report.Route;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Whether one host passes, and its figures. Bandwidths are in MB/s.
 *
 * @param reason empty if it passes
 * @param findings the ids of those that keep it from passing
 * @param memory null where that was not measured
 * @param slowestLink null where no link to another host was measured
 */
public record HostRow(
    String name,
    Status status,
    String reason,
    List<String> findings,
    List<HostAdapter> adapters,
    @Nullable Memory memory,
    @Nullable Link slowestLink) {

  /** The worst first. */
  public enum Status {
    FAIL,
    UNDECIDED,
    PASS;

    @JsonValue
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * STREAM's triad.
   *
   * @param peers the median of the hosts that are like this one; null where there is no other
   * @param low whether it is too far below that
   */
  public record Memory(
      double bandwidth, int threads, @Nullable Double peers, boolean low, boolean busy) {}

  /**
   * A link to another host.
   *
   * @param latency in microseconds
   * @param peers the median of all links; null where there is no other
   * @param rating what the adapters at both ends could carry; null where that is unknown
   * @param low whether it lagged behind the other links
   */
  public record Link(
      String to,
      double bandwidth,
      double latency,
      @Nullable Route transport,
      @Nullable Double peers,
      @Nullable Double rating,
      boolean low,
      boolean busy) {}
}
