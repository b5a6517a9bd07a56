package dev.weft.diagnose.stack.intelmpi;

import dev.weft.diagnose.host.IntelMpiVariables;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.Knob;
import dev.weft.diagnose.stack.Scope;
import dev.weft.diagnose.stack.Scope.Subject;
import dev.weft.diagnose.stack.Situation;
import dev.weft.diagnose.stack.Tuning;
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
  public List<Scope> scopes() {
    List<Scope> scopes = new ArrayList<>();
    scopes.add(new Scope(Fabrics.FABRICS, Subject.CHOICE, "the fabrics", List.of()));
    scopes.add(new Scope("I_MPI_OFI_PROVIDER", Subject.NETWORK, "libfabric", List.of()));
    scopes.add(new Scope("I_MPI_SHM_(CELL|CMA).*", Subject.SHARED_MEMORY, "shm", List.of()));
    scopes.add(new Scope("I_MPI_ADJUST_.*", Subject.COLLECTIVES, "the collectives", List.of()));
    scopes.addAll(
        UcxTuning.scopes(
            List.of("provider tcp", "provider verbs", "provider psm2", "provider psm3")));
    scopes.addAll(LibfabricTuning.scopes(List.of()));
    return scopes;
  }

  @Override
  public List<Knob> knobs(Situation situation, Route route) {
    // By the numbers in the reference manual of 2019.
    List<Knob> knobs =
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
      knobs.addAll(
          situation.uses("provider mlx")
              ? UcxTuning.knobs(situation, route)
              : LibfabricTuning.knobs(situation));
    }
    boolean copies =
        situation
            .find(IntelMpiVariables.class)
            .map(listed -> listed.defaults().containsKey(SINGLE_COPY))
            .orElse(false);
    if (copies && Scope.sharesHosts(situation)) {
      knobs.add(Knob.of("single copy", SINGLE_COPY, "1", "0"));
    }
    return knobs;
  }

  private static Knob algorithms(String collective, int... numbers) {
    return Knob.algorithms(
        collective,
        "I_MPI_ADJUST_" + collective.toUpperCase(Locale.ROOT),
        IntStream.of(numbers).mapToObj(Integer::toString).toArray(String[]::new));
  }
}
