package dev.weft.cluster.job;

import dev.weft.cluster.site.Allocation;
import dev.weft.cluster.site.HostList;
import dev.weft.diagnose.launch.LauncherOption.Meaning;
import dev.weft.diagnose.settings.LaunchLine;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a launch line says of its hosts and ranks. What only its launcher knows is left open. */
final class LineLayout {
  /** Variables that name the file which a launcher reads where its line names no host. */
  private static final List<String> HOST_FILES =
      List.of(
          "OMPI_MCA_orte_default_hostfile",
          "PRTE_MCA_prte_default_hostfile",
          "HYDRA_HOST_FILE",
          "I_MPI_HYDRA_HOST_FILE");

  private final LaunchLine line;
  private final Map<String, String> environment;
  private boolean unreadable;
  private final HostList named;

  LineLayout(LaunchLine line, Map<String, String> environment) {
    this.line = line;
    this.environment = environment;
    HostList filed = read(line.values(Meaning.HOSTFILE), HostList::allocated);
    HostList listed =
        read(
            line.values(Meaning.HOSTS),
            list -> list.contains("/") ? HostList.allocated(list) : HostList.parse(list));
    named = listed.isEmpty() ? filed : new HostList(listed.slots(), filed.fields(), Set.of());
  }

  /** The launcher has the last word on them, so a form that weft cannot read is no error. */
  private HostList read(List<String> values, Function<String, HostList> reader) {
    try {
      return values.stream().map(reader).reduce(HostList.NONE, HostList::and);
    } catch (IllegalArgumentException _) {
      unreadable = true;
      return HostList.NONE;
    }
  }

  boolean namesHosts() {
    return unreadable || !named.isEmpty();
  }

  /** The hosts among which the launcher chooses; none for this host, or where they are unknown. */
  HostList hosts() {
    HostList hosts = named.isEmpty() ? Allocation.in(environment).and(named) : named;
    List<String> files =
        HOST_FILES.stream().filter(environment::containsKey).map(environment::get).toList();
    return hosts.isEmpty() && !line.isSrun() ? read(files, HostList::allocated) : hosts;
  }

  JobLayout layout() {
    HostList hosts = hosts();
    Integer ranks = ranks(hosts).orElse(null);
    Integer nodes = nodes(hosts, ranks).orElse(null);
    return new JobLayout(
        ranks,
        hosts.names().stream().limit(nodes == null ? Integer.MAX_VALUE : nodes).toList(),
        nodes);
  }

  private Optional<Integer> ranks(HostList hosts) {
    if (!line.values(Meaning.RANKS).isEmpty()) {
      return line.ranks();
    }
    // Outside an allocation, srun starts one task on each node that it is asked for.
    boolean queues = line.isSrun() && !environment.containsKey("SLURM_JOB_ID");
    return queues && line.programs().size() == 1
        ? Optional.of(
            line.nodes().orElse(Math.max(1, hosts.names().size())) * line.ranksPerNode().orElse(1))
        : Optional.empty();
  }

  private Optional<Integer> nodes(HostList hosts, @Nullable Integer ranks) {
    if (line.nodes().isPresent() || !line.values(Meaning.NODES).isEmpty()) {
      return line.nodes().map(nodes -> ranks == null ? nodes : Math.min(nodes, ranks));
    }
    boolean here = hosts.isEmpty() && !line.isSrun() && !unreadable && !hasRankFile();
    if (Objects.equals(ranks, 1) || here || (hosts.names().size() == 1 && !unreadable)) {
      return Optional.of(1);
    }
    // A launcher that is told of no other number gives a slot of these to each rank.
    boolean full =
        !line.values(Meaning.HOSTS).isEmpty()
            && !hosts.isEmpty()
            && !unreadable
            && !hasRankFile()
            && line.values(Meaning.RANKS_PER_NODE).isEmpty()
            && (ranks == null || ranks >= hosts.eachSlot().size());
    return full ? Optional.of(hosts.names().size()) : Optional.empty();
  }

  private boolean hasRankFile() {
    return line.has("rankfile", "rf")
        || line.values(Meaning.RANKS_PER_NODE).stream().anyMatch(one -> one.contains("file"));
  }
}
