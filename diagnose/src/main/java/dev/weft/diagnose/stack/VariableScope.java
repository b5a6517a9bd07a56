package dev.weft.diagnose.stack;

import dev.weft.diagnose.facts.RankCount;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import java.util.List;
import java.util.Optional;

/**
 * What a family of variables acts on.
 *
 * @param names a regular expression
 * @param owner who reads them: {@code btl tcp}, {@code UCX}
 * @param rivals the layers that carry the data in the owner's place, where one is selected
 */
public record VariableScope(String names, Subject subject, String owner, List<String> rivals) {
  /** What has to happen in a job for the variables to matter. */
  public enum Subject {
    /** Any message: they choose the transport. */
    CHOICE,
    /** Any message: they say how the transport works. */
    PROTOCOL,
    /** A message that goes through a network. */
    NETWORK,
    /** A message that goes through shared memory. */
    SHARED_MEMORY,
    COLLECTIVES
  }

  public VariableScope {
    rivals = List.copyOf(rivals);
  }

  public boolean covers(String variable) {
    return variable.matches(names);
  }

  /** What carries the data of an observed job instead, so that these variables steer none of it. */
  public Optional<String> bypassedBy(JobSetup setup) {
    return rivals.stream().filter(setup::uses).findFirst().or(() -> otherMedium(setup));
  }

  private Optional<String> otherMedium(JobSetup setup) {
    if (subject == Subject.NETWORK && staysInMemory(setup)) {
      return Optional.of("shared memory");
    }
    boolean network =
        List.of(Medium.TCP, Medium.RDMA, Medium.OTHER).contains(observedMedium(setup));
    return Optional.of("the network")
        .filter(_ -> subject == Subject.SHARED_MEMORY && network)
        .filter(_ -> setup.oneNode() || !sharesHosts(setup));
  }

  /** Whether the job was seen to send through the MPI's own shared memory alone. */
  public static boolean staysInMemory(JobSetup setup) {
    return observedMedium(setup) == Medium.SHM && !setup.uses("provider shm");
  }

  /** Whether some ranks may share a host. */
  public static boolean sharesHosts(JobSetup setup) {
    int nodes = setup.facts().nodes().orElse(1);
    return setup.facts().find(RankCount.class).map(all -> all.ranks() > nodes).orElse(true);
  }

  private static Medium observedMedium(JobSetup setup) {
    return setup.facts().observed().map(Route::medium).orElse(Medium.UNKNOWN);
  }
}
