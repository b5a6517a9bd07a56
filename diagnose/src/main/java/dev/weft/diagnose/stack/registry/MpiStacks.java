package dev.weft.diagnose.stack.registry;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.facts.Predicted;
import dev.weft.diagnose.launch.LauncherOption;
import dev.weft.diagnose.log.RuntimeLines;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.BuildListing;
import dev.weft.diagnose.stack.InstalledLauncher;
import dev.weft.diagnose.stack.JobSetup;
import dev.weft.diagnose.stack.MpiInstallation;
import dev.weft.diagnose.stack.Remedy;
import dev.weft.diagnose.stack.SettingCost;
import dev.weft.diagnose.stack.Stack;
import dev.weft.diagnose.stack.StackPart;
import dev.weft.diagnose.stack.TransportSelection;
import dev.weft.diagnose.stack.Via;
import dev.weft.diagnose.stack.cray.CrayMpich;
import dev.weft.diagnose.stack.intelmpi.IntelMpi;
import dev.weft.diagnose.stack.libfabric.Libfabric;
import dev.weft.diagnose.stack.mpich.Mpich;
import dev.weft.diagnose.stack.mvapich.Mvapich;
import dev.weft.diagnose.stack.openmpi.OpenMpi;
import dev.weft.diagnose.stack.ucx.Ucx;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The MPIs that weft knows, and what can be asked of whichever one the facts name. */
public final class MpiStacks {
  /** MPICH is last, because the others of its family match its patterns too. */
  private static final List<Stack> ALL =
      List.of(new OpenMpi(), new IntelMpi(), new Mvapich(), new CrayMpich(), new Mpich());

  private static final List<StackPart> PARTS =
      Stream.concat(ALL.stream(), Stream.of(Ucx.PART, Libfabric.PART)).toList();

  private MpiStacks() {}

  public static List<Stack> all() {
    return ALL;
  }

  /** The MPIs, then the layers that they share. */
  public static List<StackPart> parts() {
    return PARTS;
  }

  /** How every MPI and layer marks its lines in a job's output. */
  public static RuntimeLines runtimeLines() {
    return Output.LINES;
  }

  /** Apart, so that only those who read a log compile its patterns. */
  private static final class Output {
    // MPICH's error stack comes first, because its head may stand anywhere in another's line.
    static final RuntimeLines LINES =
        new RuntimeLines(
            PARTS.stream().flatMap(part -> part.linePrefixes().stream()).toList(),
            PARTS.reversed().stream().flatMap(part -> part.messageShapes().stream()).toList());
  }

  public static Optional<Stack> named(String name) {
    return ALL.stream().filter(stack -> stack.name().equals(name)).findFirst();
  }

  public static Optional<Stack> of(Facts facts) {
    return facts.mpi().flatMap(mpi -> named(mpi.name()));
  }

  public static Optional<MpiInstallation> recognise(InstalledLauncher launcher) {
    return ALL.stream().flatMap(stack -> stack.recognise(launcher).stream()).findFirst();
  }

  /** The options of every MPI's launcher. */
  public static List<LauncherOption> options() {
    return ALL.stream().flatMap(stack -> stack.options().stream()).toList();
  }

  /** The MPI that a variable is named after; none for those of UCX and libfabric. */
  public static Optional<Stack> ownerOf(String variable) {
    return ALL.reversed().stream().filter(stack -> stack.patterns().reads(variable)).findFirst();
  }

  /** Whether a variable chooses or shapes the way that data takes, under any MPI. */
  public static boolean bearsOnTransport(String name) {
    return PARTS.stream().anyMatch(part -> part.variables().bearsOnTransport(name));
  }

  /** Whether to set the variable like this has that cost, under any MPI. */
  public static boolean costs(SettingCost cost, String name, String value) {
    return PARTS.stream().anyMatch(part -> part.variables().costs(cost, name, value));
  }

  public static TransportSelection select(Facts facts) {
    return of(facts)
        .map(stack -> stack.select(new JobSetup(facts)))
        .orElseGet(() -> TransportSelection.unknown("the MPI is not known"));
  }

  /** The facts, with a {@link Predicted} route where the model has one. */
  public static Facts withPrediction(Facts facts) {
    // Text that shows neither hosts nor their number may be of a job that needs no network.
    boolean placed = facts.nodes().isPresent() || !new JobSetup(facts).interfaces().isEmpty();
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
    JobSetup setup = new JobSetup(facts);
    via.requireIn(setup);
    return via.variablesFor(
        of(facts)
            .orElseThrow(() -> new IllegalArgumentException("--via needs an MPI that weft knows")),
        setup);
  }

  /** The variables, with whatever makes a plain {@code mpirun} take them to other hosts. */
  public static Map<String, String> forExport(Map<String, String> variables, Facts facts) {
    return of(facts).map(stack -> stack.forExport(variables, facts)).orElse(variables);
  }

  /** What {@code doctor --fix} can try: RDMA first, then TCP on each interface. */
  public static List<Remedy> remedies(Facts facts) {
    return of(facts).map(stack -> Remedy.allFor(stack, new JobSetup(facts))).orElse(List.of());
  }

  /** What the tools of every MPI on the host list. */
  public static Stream<BuildListing> listings(Host host) {
    return ALL.stream().map(stack -> stack.listing(host));
  }
}
