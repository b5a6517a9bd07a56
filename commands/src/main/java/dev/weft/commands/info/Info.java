package dev.weft.commands.info;

import dev.weft.cluster.inventory.Inventory;
import dev.weft.cluster.site.SiteMpi;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.facts.NodeCount;
import dev.weft.diagnose.facts.Setting;
import dev.weft.diagnose.host.NetInterface;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.diagnose.snapshot.Snapshot;
import dev.weft.diagnose.stack.MpiVariables;
import dev.weft.diagnose.stack.TransportSelection;
import dev.weft.diagnose.stack.Via;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The answer of {@code weft info}.
 *
 * @param facts the MPI, the settings and the hosts, with what the user supposed
 * @param noMpi why there is no MPI to describe; null where there is one
 * @param otherMpis those that {@code --mpi} could name instead
 * @param via the variables that {@code --via} stands for
 * @param library the settings of weft's own MPI library; none for a snapshot
 */
@SuppressWarnings("AvoidCommonTypeNames") // Named after its command; ProcessHandle.Info is nested.
public record Info(
    Facts facts,
    @Nullable String noMpi,
    List<OtherMpi> otherMpis,
    Map<String, String> via,
    List<LibrarySetting> library) {
  /** Describes this host, with the files of settings that the typed ones name. */
  public static Info live(
      @Nullable String launcher, Map<String, String> environment, TypedSettings typed) {
    SiteMpi mpi = SiteMpi.find(launcher, environment);
    String noMpi =
        switch (mpi) {
          case SiteMpi.Found _ -> null;
          case SiteMpi.Unrecognised(Path path, String answer) ->
              path + " belongs to no MPI that weft knows: it " + answer + ".";
          case SiteMpi.Absent _ -> "No MPI was found: there is no mpirun or mpiexec on the PATH.";
        };
    return new Info(
        Inventory.collect(mpi, environment, typed),
        noMpi,
        OtherMpi.besides(mpi, environment),
        Map.of(),
        LibrarySetting.all(environment));
  }

  /** Describes the hosts of a snapshot. What its probe saw holds for no other job. */
  public static Info stored(Path snapshot) throws IOException {
    Facts stored = Snapshot.read(snapshot);
    List<Fact> kept =
        stored.facts().stream()
            .filter(fact -> fact instanceof MpiIdentity || fact instanceof Setting)
            .toList();
    return new Info(
        new Facts(kept, stored.hosts()),
        stored.mpi().isPresent() ? null : "The snapshot names no MPI.",
        List.of(),
        Map.of(),
        List.of());
  }

  /** What if these settings were given to the launcher? */
  public Info with(TypedSettings settings) {
    return new Info(
        facts.and(Facts.of(settings.asFacts("--with"))), noMpi, otherMpis, via, library);
  }

  /**
   * What if the data were steered onto that path?
   *
   * @throws IllegalArgumentException with a message for the user, where the path does not exist
   */
  public Info via(Via path) {
    Map<String, String> variables = MpiStacks.steer(path, facts);
    List<Setting> settings =
        MpiVariables.settingsIn(variables, Setting.Origin.COMMAND_LINE, "--via");
    return new Info(
        facts.and(Facts.of(settings)),
        noMpi,
        otherMpis,
        MpiStacks.forExport(variables, facts),
        library);
  }

  public TransportSelection onOneHost() {
    return select(1);
  }

  public TransportSelection betweenHosts() {
    return select(Math.max(2, facts.hosts().size()));
  }

  /** The assignments that the one in force hides, the strongest first. */
  public List<Setting> hiddenBy(Setting winner) {
    // The -x lines of Open MPI's files add up.
    boolean addsUp = winner.name().endsWith("_env_list_internal") && winner.source().line() != null;
    return facts.all(Setting.class).reversed().stream()
        .filter(_ -> !addsUp)
        .filter(other -> other.name().equals(winner.name()) && !other.equals(winner))
        .sorted(Comparator.comparing(Setting::origin).reversed())
        .toList();
  }

  /** What the checks of hosts and settings find, summed up together with the prediction. */
  public Report report() {
    Report report = Diagnosis.of(facts, List.of(), failure().stream().toList());
    boolean trouble = report.verdict().isWorseThan(Verdict.HARMLESS);
    return report.withSummary((trouble ? report.summary() + " " : "") + prediction());
  }

  /** That no job can leave the host is no fault where it is offline, or steered to stay. */
  private Optional<Detection> failure() {
    boolean mayLeave =
        via.isEmpty()
            && facts.hosts().stream()
                .flatMap(host -> host.all(NetInterface.class).stream())
                .anyMatch(
                    one ->
                        one.up()
                            && one.kind() != NetInterface.Kind.LOOPBACK
                            && !one.ipv4().isEmpty());
    return failure(onOneHost()).or(() -> failure(betweenHosts()).filter(_ -> mayLeave));
  }

  private static Optional<Detection> failure(TransportSelection selection) {
    return selection.outcome() instanceof TransportSelection.Fails(String reason)
        ? Optional.of(Detection.of("failure-predicted", Evidence.of("model", reason)))
        : Optional.empty();
  }

  private String prediction() {
    if (noMpi != null) {
      return noMpi;
    }
    return facts.mpi().map(MpiIdentity::title).orElseThrow()
        + ", as predicted: "
        + brief(onOneHost())
        + " on one host, "
        + brief(betweenHosts())
        + " between hosts.";
  }

  /** {@code tcp over eno1 and ib0}. */
  public static String brief(TransportSelection selection) {
    return switch (selection.outcome()) {
      case TransportSelection.Runs(Route route) ->
          route.medium()
              + (route.devices().isEmpty() ? "" : " over " + String.join(" and ", route.devices()));
      case TransportSelection.Fails _ -> "failure";
      case TransportSelection.Unknown _ -> "unknown";
    };
  }

  private TransportSelection select(int nodes) {
    return MpiStacks.select(
        facts.and(new NodeCount(nodes, Evidence.of("weft info", nodes + " hosts"))));
  }
}
