package dev.weft.diagnose.probe;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Route;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One link of a survey of the links between hosts, over all its launches.
 *
 * @param bytes of the messages that gave the bandwidth
 * @param bandwidth of the slower direction, in MB/s
 * @param latency in microseconds
 * @param suspect whether it lagged behind the other links in most launches
 * @param slow whether it also did when it was measured alone
 * @param busy whether the survey's ranks had to wait for cores
 */
public record MeasuredLink(
    String host,
    String peer,
    @Nullable Route route,
    long bytes,
    double bandwidth,
    double latency,
    boolean suspect,
    boolean slow,
    int launches,
    boolean busy,
    Evidence source)
    implements Fact {
  public List<String> hosts() {
    return List.of(host, peer);
  }
}
