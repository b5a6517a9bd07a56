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
 * @param knownNodes null where the user's launch line decides which of the hosts get a rank
 */
public record JobLayout(@Nullable Integer ranks, List<String> hosts, @Nullable Integer knownNodes) {
  public JobLayout {
    hosts = List.copyOf(hosts);
  }

  public JobLayout(@Nullable Integer ranks, List<String> hosts) {
    this(ranks, hosts, Math.max(1, used(ranks, hosts).size()));
  }

  public static JobLayout onePerHost(List<String> hosts) {
    return new JobLayout(Math.max(1, hosts.size()), hosts);
  }

  /** Fills each host's slots in turn, as mpirun does. More ranks than slots are spread over all. */
  public static JobLayout filling(HostList hosts, int ranks) {
    List<String> slots = hosts.eachSlot();
    return new JobLayout(ranks, slots.subList(0, Math.min(ranks, slots.size())));
  }

  /** The hosts that get a rank, or else all that may. */
  public List<String> usedHosts() {
    return used(knownNodes == null ? null : ranks, hosts);
  }

  private static List<String> used(@Nullable Integer ranks, List<String> hosts) {
    return hosts.stream().limit(ranks == null ? hosts.size() : ranks).distinct().toList();
  }

  public int nodes() {
    return knownNodes != null ? knownNodes : Math.max(1, usedHosts().size());
  }

  /** On average. Where the launcher decides, it may be one for each core. */
  public int ranksPerHost() {
    return ranks == null
        ? Runtime.getRuntime().availableProcessors()
        : Math.ceilDiv(ranks, nodes());
  }
}
