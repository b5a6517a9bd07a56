package dev.weft.diagnose.stack.mpich;

import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.Knob;
import dev.weft.diagnose.stack.Remedy;
import dev.weft.diagnose.stack.Scope;
import dev.weft.diagnose.stack.Scope.Subject;
import dev.weft.diagnose.stack.Situation;
import dev.weft.diagnose.stack.Stacks;
import dev.weft.diagnose.stack.Tuning;
import dev.weft.diagnose.stack.libfabric.LibfabricTuning;
import dev.weft.diagnose.stack.ucx.UcxTuning;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The control variables of MPICH and its descendants, for comparing and tuning.
 *
 * @param prefixes what may stand before the name of a control variable, the usual one first
 * @param withAlgorithms the versions that have the variables for algorithms, as MPICH 3.4 named
 *     them
 * @param withSingleCopy the versions that can use CMA, as MPICH 4.3 can
 */
public record Ch4Tuning(List<String> prefixes, String withAlgorithms, String withSingleCopy)
    implements Tuning {
  @Override
  public List<Scope> scopes() {
    List<Scope> scopes = new ArrayList<>();
    scopes.add(scope("CH4_NETMOD|NO_?LOCAL", Subject.CHOICE, "ch4"));
    scopes.add(scope("CH4_OFI_.*", Subject.NETWORK, "netmod ofi", "netmod ucx"));
    scopes.add(scope("CH4_(SHM|IPC|CMA|XPMEM)_.*", Subject.SHARED_MEMORY, "shared memory"));
    scopes.add(scope(".*_ALGORITHM", Subject.COLLECTIVES, "the collectives"));
    scopes.addAll(UcxTuning.scopes(List.of("provider tcp", "provider sockets", "provider verbs")));
    scopes.addAll(LibfabricTuning.scopes(List.of("netmod ucx")));
    return scopes;
  }

  private Scope scope(String names, Subject subject, String owner, String... rivals) {
    return new Scope(
        "(%s)(%s)".formatted(String.join("|", prefixes), names), subject, owner, List.of(rivals));
  }

  /** The library asks for each spelling of each variable by its whole name. */
  @Override
  public List<String> unknown(List<String> names, Situation situation, Reference reference) {
    return names.stream()
        .filter(name -> name.startsWith(prefixes.getFirst()) && !reference.libraryMayHold(name))
        .toList();
  }

  @Override
  public List<Remedy> paths(Situation situation) {
    return Stacks.select(situation.facts()).chosen().contains("netmod ofi")
        ? LibfabricTuning.paths(situation)
        : List.of();
  }

  @Override
  public List<Knob> knobs(Situation situation, Route route) {
    List<Knob> knobs = new ArrayList<>();
    if (situation.is(withAlgorithms)) {
      knobs.add(algorithms("allreduce", "recursive_doubling", "reduce_scatter_allgather", "nb"));
      knobs.add(algorithms("alltoallv", "scattered", "nb"));
      knobs.add(algorithms("alltoall", "brucks", "pairwise", "scattered"));
      knobs.add(algorithms("bcast", "binomial", "scatter_ring_allgather", "nb"));
      knobs.add(algorithms("allgather", "brucks", "ring", "nb"));
      knobs.add(algorithms("reduce", "binomial", "reduce_scatter_gather"));
      knobs.add(algorithms("barrier", "nb"));
    }
    if (situation.uses("netmod ucx")) {
      knobs.addAll(UcxTuning.knobs(situation, route));
    } else if (route.medium() != Medium.SHM) {
      knobs.addAll(LibfabricTuning.knobs(situation));
    }
    if (situation.is(withSingleCopy) && Scope.sharesHosts(situation)) {
      knobs.add(Knob.of("single copy", prefixes.getFirst() + "CH4_CMA_ENABLE", "1", "0"));
    }
    return knobs;
  }

  private Knob algorithms(String collective, String... names) {
    String variable = collective.toUpperCase(Locale.ROOT) + "_INTRA_ALGORITHM";
    return Knob.algorithms(collective, prefixes.getFirst() + variable, names);
  }
}
