package dev.weft.cluster.job;

import dev.weft.cluster.site.HostList;
import dev.weft.diagnose.launch.LauncherOption.Meaning;
import dev.weft.diagnose.settings.LaunchLine;
import org.jspecify.annotations.Nullable;

/**
 * The ranks or hosts of one launch among several. They replace what weft's options or the user's
 * launch line say of the same.
 *
 * @param ranks null to leave their number as it is
 * @param hosts {@link HostList#NONE} to leave them as they are
 */
public record Placement(@Nullable Integer ranks, HostList hosts) {
  public static final Placement UNCHANGED = new Placement(null, HostList.NONE);

  private boolean hasHosts() {
    return !hosts.equals(HostList.NONE);
  }

  LaunchOptions over(LaunchOptions options) {
    return new LaunchOptions(
        ranks == null ? options.ranks() : ranks,
        hasHosts() ? hosts : options.hosts(),
        options.mpi(),
        options.engine(),
        options.srun(),
        options.via(),
        options.with(),
        options.timeout());
  }

  /** The line, with what this replaces left open. */
  LaunchLine opening(LaunchLine line) {
    if (!equals(UNCHANGED) && (line.programs().size() > 1 || line.hidesPrograms())) {
      throw new IllegalArgumentException(
          "weft cannot change the ranks or hosts of a launch line with several programs");
    }
    if (hasHosts() && !line.values(Meaning.RANKS_PER_NODE).isEmpty()) {
      throw new IllegalArgumentException(
          "weft cannot change the hosts of a launch line that maps ranks to them; leave the"
              + " mapping out, and give slots, as in --hosts node1:4,node2:4");
    }
    LaunchLine open = ranks == null ? line : line.without(Meaning.RANKS);
    return hasHosts()
        ? open.without(Meaning.HOSTS).without(Meaning.HOSTFILE).without(Meaning.NODES)
        : open;
  }
}
