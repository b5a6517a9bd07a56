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
public record Scope(String names, Subject subject, String owner, List<String> rivals) {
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

  public Scope {
    rivals = List.copyOf(rivals);
  }

  public boolean covers(String variable) {
    return variable.matches(names);
  }

  /** What carries the data of an observed job instead, so that these variables steer none of it. */
  public Optional<String> bypassedBy(Situation situation) {
    return rivals.stream().filter(situation::uses).findFirst().or(() -> otherMedium(situation));
  }

  private Optional<String> otherMedium(Situation situation) {
    if (subject == Subject.NETWORK && staysInMemory(situation)) {
      return Optional.of("shared memory");
    }
    boolean network =
        List.of(Medium.TCP, Medium.RDMA, Medium.OTHER).contains(observedMedium(situation));
    return Optional.of("the network")
        .filter(_ -> subject == Subject.SHARED_MEMORY && network)
        .filter(_ -> situation.oneNode() || !sharesHosts(situation));
  }

  /** Whether the job was seen to send through the MPI's own shared memory alone. */
  public static boolean staysInMemory(Situation situation) {
    return observedMedium(situation) == Medium.SHM && !situation.uses("provider shm");
  }

  /** Whether some ranks may share a host. */
  public static boolean sharesHosts(Situation situation) {
    int nodes = situation.facts().nodes().orElse(1);
    return situation.facts().find(RankCount.class).map(all -> all.ranks() > nodes).orElse(true);
  }

  private static Medium observedMedium(Situation situation) {
    return situation.facts().observed().map(Route::medium).orElse(Medium.UNKNOWN);
  }
}
