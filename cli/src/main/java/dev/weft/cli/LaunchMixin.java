package dev.weft.cli;

import dev.weft.cluster.job.EngineChoice;
import dev.weft.cluster.job.LaunchOptions;
import dev.weft.cluster.job.Placement;
import dev.weft.cluster.job.Site;
import dev.weft.cluster.site.HostList;
import dev.weft.commands.run.LineProbe;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.diagnose.stack.Via;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that starts ranks. */
final class LaunchMixin {
  private enum Starter {
    MPIRUN,
    SRUN
  }

  @Option(names = "-n", paramLabel = "N", description = "The number of ranks.")
  private @Nullable Integer ranks;

  @Option(
      names = "--hosts",
      paramLabel = "A,B",
      description = "The hosts, also as node[01-16]. Default: the allocation's, or this one.")
  private @Nullable String hosts;

  @Option(
      names = "--hostfile",
      paramLabel = "FILE",
      description = "The hosts, in any MPI's format.")
  private @Nullable Path hostfile;

  @Option(
      names = "--mpi",
      paramLabel = "LAUNCHER",
      description = "The MPI to use. Default: that of the mpirun on the PATH.")
  private @Nullable String mpi;

  @Option(names = "--launcher", paramLabel = "mpirun|srun", description = "What starts the ranks.")
  private Starter starter = Starter.MPIRUN;

  @Option(
      names = "--engine",
      paramLabel = "native|builtin",
      description =
          "For Java ranks: the site's MPI (native) or weft's own. Default: native"
              + " where an MPI is found.")
  private @Nullable EngineChoice engine;

  @Option(
      names = "--via",
      paramLabel = "PATH",
      description = "The transport to use: shm, tcp, tcp:INTERFACE, rdma or rdma:DEVICE.")
  private @Nullable String via;

  @Option(
      names = "--with",
      paramLabel = "SETTINGS",
      parameterConsumer = VerbatimConsumer.class,
      description = "Variables and launcher options: 'UCX_TLS=rc,sm --bind-to core'.")
  private List<String> with = new ArrayList<>();

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      converter = TimeSpan.class,
      description = "The time limit for one launch: 90s, 5m, 2h.")
  private @Nullable Duration timeout;

  @Option(
      names = "--dry-run",
      description = "Print the launcher's command line, and start nothing.")
  private boolean dryRun;

  /** The arguments that may name a file which the launch uses. */
  List<String> inputs(List<String> program) {
    return Stream.concat(Stream.ofNullable(hostfile).map(Path::toString), program.stream())
        .toList();
  }

  boolean hasRanks() {
    return ranks != null;
  }

  boolean dryRun() {
    return dryRun;
  }

  /**
   * Reads the values.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  LaunchOptions options() {
    if (ranks != null && ranks < 1) {
      throw new IllegalArgumentException("-n " + ranks + ": a job needs at least one rank");
    }
    // People who think of srun as their launcher name it where the launcher goes.
    boolean srunAsMpi = mpi != null && Path.of(mpi).endsWith("srun");
    return withNotice(
        new LaunchOptions(
            ranks,
            hostList(),
            srunAsMpi ? null : mpi,
            engine,
            srunAsMpi || starter == Starter.SRUN,
            via == null ? null : Via.parse(via),
            settings(with),
            timeout));
  }

  /**
   * The same for a command whose program may be a launch line.
   *
   * @param needsLayout whether weft must know the hosts on which that line puts ranks
   */
  LaunchOptions options(List<String> program, boolean needsLayout) {
    return placing(program, needsLayout).apply(Placement.UNCHANGED);
  }

  /** The same for a command whose launches may differ in their ranks or hosts. */
  Function<Placement, LaunchOptions> placing(List<String> program, boolean needsLayout) {
    LaunchOptions options = options();
    boolean ask = !dryRun && (needsLayout || options.via() != null);
    return placement -> LineProbe.adopt(options, placement, program, ask);
  }

  private static LaunchOptions withNotice(LaunchOptions options) {
    if (!options.hosts().fields().isEmpty()) {
      for (String field : new Site(options, System.getenv()).unreadHostFields()) {
        FormatMixin.say(
            "the host file's " + field + "= is for another launcher, and has no effect here");
      }
    }
    return options;
  }

  /** Every {@code --with}, of which the last wins. */
  static TypedSettings settings(List<String> with) {
    return with.stream().map(TypedSettings::parse).reduce(TypedSettings.NONE, TypedSettings::and);
  }

  private HostList hostList() {
    if (hosts != null && hostfile != null) {
      throw new IllegalArgumentException("give --hosts or --hostfile, not both");
    }
    if (hostfile != null) {
      return HostList.read(hostfile);
    }
    return hosts == null ? HostList.NONE : HostList.parse(hosts);
  }
}
