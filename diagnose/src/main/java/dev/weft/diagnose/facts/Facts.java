package dev.weft.diagnose.facts;

import dev.weft.diagnose.report.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Everything that is known about a job.
 *
 * @param facts those about the job as a whole
 */
public record Facts(List<Fact> facts, List<Host> hosts) implements FactSet {
  public static final Facts NONE = new Facts(List.of(), List.of());

  public Facts {
    facts = List.copyOf(facts);
    hosts = List.copyOf(hosts);
  }

  /** Facts that name no host, as in a log: those about a host go to one without a name. */
  public static Facts of(List<? extends Fact> unsorted) {
    List<Fact> job = new ArrayList<>();
    List<HostFact> host = new ArrayList<>();
    for (Fact fact : unsorted) {
      if (fact instanceof HostFact hostFact) {
        host.add(hostFact);
      } else {
        job.add(fact);
      }
    }
    return new Facts(job, host.isEmpty() ? List.of() : List.of(new Host("", host)));
  }

  /** These facts and the later ones, which count for more. */
  public Facts and(Facts later) {
    return new Facts(
        Stream.concat(facts.stream(), later.facts.stream()).toList(),
        Stream.concat(hosts.stream(), later.hosts.stream()).toList());
  }

  public Facts and(Fact... later) {
    return and(of(List.of(later)));
  }

  /** The MPI in use: the surest claim, and among equally sure ones the last with a version. */
  public Optional<MpiIdentity> mpi() {
    return all(MpiIdentity.class).stream().reduce(MpiIdentity::orBetter);
  }

  public Optional<Integer> nodes() {
    return find(NodeCount.class).map(NodeCount::nodes);
  }

  public Settings settings() {
    return new Settings(all(Setting.class));
  }

  public Optional<Route> observed() {
    return find(Observed.class).map(Observed::route);
  }

  /** The observed route, then the predicted one, as far as there are any. */
  public List<Route> routes() {
    return Stream.concat(observed().stream(), predicted().stream()).toList();
  }

  public Optional<Route> predicted() {
    return find(Predicted.class).map(Predicted::route);
  }
}
