package dev.weft.diagnose.stack;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Predicted;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.secret.SecretSigns;
import dev.weft.diagnose.stack.cray.CrayMpich;
import dev.weft.diagnose.stack.intelmpi.IntelMpi;
import dev.weft.diagnose.stack.mpich.Mpich;
import dev.weft.diagnose.stack.mvapich.Mvapich;
import dev.weft.diagnose.stack.openmpi.OpenMpi;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The MPIs that weft knows, and what can be asked of whichever one the facts name. */
public final class Stacks {
  /** MPICH is last, because the others of its family answer to its signs too. */
  private static final List<Stack> ALL =
      List.of(new OpenMpi(), new IntelMpi(), new Mvapich(), new CrayMpich(), new Mpich());

  private static final List<String> PREFIXES =
      List.of(
          "OMPI_",
          "OPAL_",
          "PRTE_MCA_",
          "PMIX_MCA_",
          "I_MPI_",
          "MPIR_",
          "MPICH_",
          "HYDRA_",
          "MV2_",
          "MVP_",
          "UCX_",
          "FI_",
          "PSM2_",
          "PSM3_",
          "HCOLL_",
          "UCC_",
          "MPI_");

  private Stacks() {}

  public static List<Stack> all() {
    return ALL;
  }

  public static Optional<Stack> named(String name) {
    return ALL.stream().filter(stack -> stack.name().equals(name)).findFirst();
  }

  public static Optional<Stack> of(Facts facts) {
    return facts.mpi().flatMap(mpi -> named(mpi.name()));
  }

  public static Optional<Installation> recognise(Launcher launcher) {
    return ALL.stream().flatMap(stack -> stack.recognise(launcher).stream()).findFirst();
  }

  /** The options of every MPI's launcher. */
  public static List<LauncherOption> options() {
    return ALL.stream().flatMap(stack -> stack.options().stream()).toList();
  }

  /** The MPI that a variable is named after; none for those of UCX and libfabric. */
  public static Optional<Stack> ownerOf(String variable) {
    return ALL.reversed().stream().filter(stack -> stack.dialect().reads(variable)).findFirst();
  }

  /** Whether a variable bears on MPI and holds no secret, so that a snapshot may keep it. */
  public static boolean isMpiVariable(String name) {
    return PREFIXES.stream().anyMatch(name::startsWith) && !SecretSigns.isSecretName(name);
  }

  /** The MPI's variables in an environment, as facts. */
  public static List<Setting> settingsIn(
      Map<String, String> environment, Setting.Origin origin, String source) {
    List<Setting> settings = new ArrayList<>();
    new TreeMap<>(environment)
        .forEach(
            (name, value) -> {
              if (isMpiVariable(name)) {
                settings.add(
                    new Setting(name, value, origin, Evidence.of(source, name + "=" + value)));
              }
            });
    return settings;
  }

  public static Selection select(Facts facts) {
    return of(facts)
        .map(stack -> stack.select(new Situation(facts)))
        .orElseGet(() -> Selection.unknown("the MPI is not known"));
  }

  /** The facts, with a {@link Predicted} route where the model has one. */
  public static Facts withPrediction(Facts facts) {
    // Text that shows neither hosts nor their number may be of a job that needs no network.
    boolean placed = facts.nodes().isPresent() || !new Situation(facts).interfaces().isEmpty();
    return select(facts)
        .route()
        .map(route -> placed ? route : new Route(Medium.UNKNOWN, List.of(), route.layers()))
        .map(route -> new Predicted(route, Evidence.of("model", String.join(", ", route.layers()))))
        .map(facts::and)
        .orElse(facts);
  }

  /**
   * The variables that put the data of the facts' MPI on a path.
   *
   * @throws IllegalArgumentException with a message for the user, where the path does not exist
   */
  public static Map<String, String> steer(Via via, Facts facts) {
    Situation situation = new Situation(facts);
    via.requireIn(situation);
    return via.variablesFor(
        of(facts)
            .orElseThrow(() -> new IllegalArgumentException("--via needs an MPI that weft knows")),
        situation);
  }

  /** The variables, with whatever makes a plain {@code mpirun} take them to other hosts. */
  public static Map<String, String> forExport(Map<String, String> variables, Facts facts) {
    return of(facts).map(stack -> stack.forExport(variables, facts)).orElse(variables);
  }

  /** What {@code doctor --fix} can try: RDMA first, then TCP on each interface. */
  public static List<Remedy> remedies(Facts facts) {
    return of(facts).map(stack -> Remedy.allFor(stack, new Situation(facts))).orElse(List.of());
  }
}
