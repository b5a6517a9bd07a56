package dev.weft.diagnose.stack.intelmpi;

import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.Tunable;
import dev.weft.diagnose.stack.Tuning;
import dev.weft.diagnose.stack.VariableScope;
import dev.weft.diagnose.stack.VariableScope.Subject;
import dev.weft.diagnose.stack.libfabric.LibfabricTuning;
import dev.weft.diagnose.stack.ucx.UcxTuning;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Intel MPI's variables, for comparing and tuning. It reports unknown ones itself. */
final class IntelTuning implements Tuning {
  private static final String SINGLE_COPY = "I_MPI_SHM_CMA";

  @Override
  public List<VariableScope> scopes() {
    List<VariableScope> scopes = new ArrayList<>();
    scopes.add(new VariableScope(Fabrics.FABRICS, Subject.CHOICE, "the fabrics", List.of()));
    scopes.add(new VariableScope("I_MPI_OFI_PROVIDER", Subject.NETWORK, "libfabric", List.of()));
    scopes.add(
        new VariableScope("I_MPI_SHM_(CELL|CMA).*", Subject.SHARED_MEMORY, "shm", List.of()));
    scopes.add(
        new VariableScope("I_MPI_ADJUST_.*", Subject.COLLECTIVES, "the collectives", List.of()));
    scopes.addAll(
        UcxTuning.scopes(
            List.of("provider tcp", "provider verbs", "provider psm2", "provider psm3")));
    scopes.addAll(LibfabricTuning.scopes(List.of()));
    return scopes;
  }

  @Override
  public List<Tunable> tunables(JobSetup setup, Route route) {
    // By the numbers in the reference manual of 2019.
    List<Tunable> tunables =
        new ArrayList<>(
            List.of(
                algorithms("allreduce", 1, 2, 5, 8),
                algorithms("alltoallv", 1, 2),
                algorithms("alltoall", 1, 2, 3, 4),
                algorithms("bcast", 1, 2, 3, 7),
                algorithms("allgather", 1, 2, 3),
                algorithms("reduce", 1, 2, 5),
                algorithms("barrier", 1, 2, 4)));
    if (route.medium() != Medium.SHM) {
      tunables.addAll(
          setup.uses("provider mlx")
              ? UcxTuning.tunables(setup, route)
              : LibfabricTuning.tunables(setup));
    }
    boolean copies =
        setup
            .find(IntelMpiVariables.class)
            .map(listed -> listed.defaults().containsKey(SINGLE_COPY))
            .orElse(false);
    if (copies && VariableScope.sharesHosts(setup)) {
      tunables.add(Tunable.of("single copy", SINGLE_COPY, "1", "0"));
    }
    return tunables;
  }

  private static Tunable algorithms(String collective, int... numbers) {
    return Tunable.algorithms(
        collective,
        "I_MPI_ADJUST_" + collective.toUpperCase(Locale.ROOT),
        IntStream.of(numbers).mapToObj(Integer::toString).toArray(String[]::new));
  }
}
