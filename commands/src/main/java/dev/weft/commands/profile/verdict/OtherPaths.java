package dev.weft.commands.profile.verdict;

import dev.weft.diagnose.probe.ProbeExchange;
import dev.weft.diagnose.report.Fix;
import java.util.List;
import java.util.Optional;

/** The other ways that a job's data could take. */
public interface OtherPaths {
  /** One that weft's probe has taken, and how to put the job on it. */
  record Path(String via, ProbeExchange probed, Fix fix) {}

  /**
   * What joins two hosts.
   *
   * @param unreachedPort an active RDMA port, if the probe got onto none
   */
  record Survey(List<Path> paths, Optional<String> unreachedPort) {
    public static final Survey NONE = new Survey(List.of(), Optional.empty());
  }

  /** May start the probe once for each path. The names are those that the hosts call themselves. */
  Survey between(List<String> hosts);

  /** None where only advice can be given. */
  Fix[] toSharedMemory();
}
