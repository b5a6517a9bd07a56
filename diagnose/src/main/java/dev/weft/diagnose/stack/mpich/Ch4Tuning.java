package dev.weft.diagnose.stack.mpich;

import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.Remedy;
import dev.weft.diagnose.stack.Tunable;
import dev.weft.diagnose.stack.Tuning;
import dev.weft.diagnose.stack.VariableScope;
import dev.weft.diagnose.stack.VariableScope.Subject;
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
  public List<VariableScope> scopes() {
    List<VariableScope> scopes = new ArrayList<>();
    scopes.add(scope("CH4_NETMOD|NO_?LOCAL", Subject.CHOICE, "ch4"));
    scopes.add(scope("CH4_OFI_.*", Subject.NETWORK, "netmod ofi", "netmod ucx"));
    scopes.add(scope("CH4_(SHM|IPC|CMA|XPMEM)_.*", Subject.SHARED_MEMORY, "shared memory"));
    scopes.add(scope(".*_ALGORITHM", Subject.COLLECTIVES, "the collectives"));
    scopes.addAll(UcxTuning.scopes(List.of("provider tcp", "provider sockets", "provider verbs")));
    scopes.addAll(LibfabricTuning.scopes(List.of("netmod ucx")));
    return scopes;
  }

  private VariableScope scope(String names, Subject subject, String owner, String... rivals) {
    return new VariableScope(
        "(%s)(%s)".formatted(String.join("|", prefixes), names), subject, owner, List.of(rivals));
  }

  /** The library asks for each spelling of each variable by its whole name. */
  @Override
  public List<String> unknown(List<String> names, JobSetup setup, Reference reference) {
    return names.stream()
        .filter(name -> name.startsWith(prefixes.getFirst()) && !reference.libraryMayHold(name))
        .toList();
  }

  @Override
  public List<Remedy> paths(JobSetup setup) {
    return new Ch4(setup, prefixes).select().chosen().contains("netmod ofi")
        ? LibfabricTuning.paths(setup)
        : List.of();
  }

  @Override
  public List<Tunable> tunables(JobSetup setup, Route route) {
    List<Tunable> tunables = new ArrayList<>();
    if (setup.is(withAlgorithms)) {
      tunables.add(algorithms("allreduce", "recursive_doubling", "reduce_scatter_allgather", "nb"));
      tunables.add(algorithms("alltoallv", "scattered", "nb"));
      tunables.add(algorithms("alltoall", "brucks", "pairwise", "scattered"));
      tunables.add(algorithms("bcast", "binomial", "scatter_ring_allgather", "nb"));
      tunables.add(algorithms("allgather", "brucks", "ring", "nb"));
      tunables.add(algorithms("reduce", "binomial", "reduce_scatter_gather"));
      tunables.add(algorithms("barrier", "nb"));
    }
    if (setup.uses("netmod ucx")) {
      tunables.addAll(UcxTuning.tunables(setup, route));
    } else if (route.medium() != Medium.SHM) {
      tunables.addAll(LibfabricTuning.tunables(setup));
    }
    if (setup.is(withSingleCopy) && VariableScope.sharesHosts(setup)) {
      tunables.add(Tunable.of("single copy", prefixes.getFirst() + "CH4_CMA_ENABLE", "1", "0"));
    }
    return tunables;
  }

  private Tunable algorithms(String collective, String... names) {
    String variable = collective.toUpperCase(Locale.ROOT) + "_INTRA_ALGORITHM";
    return Tunable.algorithms(collective, prefixes.getFirst() + variable, names);
  }
}
