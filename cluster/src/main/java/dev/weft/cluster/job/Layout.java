package dev.weft.cluster.job;

import dev.weft.cluster.site.HostList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How many ranks start, and where.
 *
 * @param ranks null leaves the number to the launcher
 * @param hosts the ranks are spread evenly over these entries, which may repeat a name; empty for
 *     this host
 */
public record Layout(@Nullable Integer ranks, List<String> hosts) {
  public Layout {
    hosts = List.copyOf(hosts);
  }

  public static Layout onePerHost(List<String> hosts) {
    return new Layout(Math.max(1, hosts.size()), hosts);
  }

  /** Fills each host's slots in turn, as mpirun does. More ranks than slots are spread over all. */
  public static Layout filling(HostList hosts, int ranks) {
    List<String> slots = hosts.eachSlot();
    return new Layout(ranks, slots.subList(0, Math.min(ranks, slots.size())));
  }

  /** The hosts that get a rank. */
  public List<String> usedHosts() {
    return hosts.stream().limit(ranks == null ? hosts.size() : ranks).distinct().toList();
  }

  public int nodes() {
    return Math.max(1, usedHosts().size());
  }

  /** On average. Where the launcher decides, it may be one for each core. */
  public int ranksPerHost() {
    return ranks == null
        ? Runtime.getRuntime().availableProcessors()
        : Math.ceilDiv(ranks, nodes());
  }
}
