package dev.weft.diagnose.probe;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Route;
import java.util.List;

/**
 * Messages between two ranks, and the way that they were seen to take.
 *
 * @param hosts one name where both ranks ran on it, else two
 * @param latency of 8 bytes one way, in microseconds: the median
 * @param bandwidth of 4 MiB one way, in MB/s: the best, since a busy machine only ever lowers it
 * @param busy whether a rank had to wait for a core, so that the figures understate the network
 * @param source the counters
 */
public record ProbeExchange(
    List<String> hosts,
    Route route,
    double latency,
    double bandwidth,
    boolean busy,
    Evidence source)
    implements Fact {
  public ProbeExchange {
    hosts = List.copyOf(hosts);
  }

  public boolean betweenHosts() {
    return hosts.size() > 1;
  }

  /** Whether this is faster by more than repeated launches on one path differ. */
  public boolean outruns(ProbeExchange other) {
    return bandwidth > other.bandwidth * (other.busy ? 3 : 2);
  }

  /** This, or a repeat between the same hosts and on the same route that was less disturbed. */
  public ProbeExchange orBetter(ProbeExchange repeat) {
    boolean alike = repeat.hosts.equals(hosts) && Routes.same(repeat.route, route);
    return alike && repeat.bandwidth > bandwidth ? repeat : this;
  }

  /** {@code 24 MB/s}. */
  public String speed() {
    return Rounding.rounded(bandwidth) + " MB/s";
  }

  /** Without the latency where it is only that of the scheduler. */
  public String brief() {
    return busy ? speed() : figures();
  }

  /** {@code 24 MB/s, 19 us}. */
  public String figures() {
    return speed() + ", " + Rounding.rounded(latency) + " us";
  }
}
