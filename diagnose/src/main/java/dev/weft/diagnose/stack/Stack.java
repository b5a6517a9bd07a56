package dev.weft.diagnose.stack;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.facts.Settings;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.launch.HostFileSyntax;
import dev.weft.diagnose.launch.JobRequest;
import dev.weft.diagnose.launch.LauncherOption;
import dev.weft.diagnose.launch.SlurmPlugin;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Everything about one MPI. It reads no file and starts nothing: its caller does. */
public interface Stack extends StackPart {
  /** As in {@link MpiIdentity#name()}. */
  String name();

  /** The installation that the launcher belongs to, if it is one of this MPI. */
  Optional<MpiInstallation> recognise(InstalledLauncher launcher);

  /** The file names of the library, the likeliest first. */
  List<String> libraryNames();

  /** The commands that describe an installation, each with its arguments. */
  List<List<String>> infoTools();

  /** The files that may hold settings, the weakest first. Those that do not exist are skipped. */
  List<SettingsFile> settingsFiles(MpiInstallation installation, Map<String, String> environment);

  /** The command that starts a job through this MPI's own launcher. */
  Command launch(MpiInstallation installation, JobRequest job);

  /**
   * What srun needs to start this MPI's ranks as one job; empty where no plugin fits.
   *
   * @param plugins what {@code srun --mpi=list} offers
   */
  Optional<SlurmPlugin> slurmPlugin(
      MpiInstallation installation, List<String> plugins, Predicate<Path> exists);

  /** Empty where its launcher takes nothing from a host file but names and slots. */
  default Optional<HostFileSyntax> hostFile() {
    return Optional.empty();
  }

  /** The options of its launcher that set a variable or size the job. */
  List<LauncherOption> options();

  /** Predicts each layer's choice between the most distant ranks. */
  TransportSelection select(JobSetup setup);

  /**
   * The variables that put data on that path. They keep all else that the settings in force give.
   *
   * @throws IllegalArgumentException where this MPI cannot take the path
   */
  Map<String, String> steer(Via via, JobSetup setup);

  /** Ways onto the fast fabric besides the one that {@link #steer} takes. */
  default List<Remedy> otherRdmaPaths(JobSetup setup) {
    return List.of();
  }

  /** The variables, with whatever makes a plain {@code mpirun} take them to other hosts. */
  default Map<String, String> forExport(Map<String, String> variables, Facts facts) {
    return variables;
  }

  /** Variables that make it name its layers in a few lines that its {@link #patterns} match. */
  Map<String, String> verboseVariables();

  /** What its settings act on, and which are worth varying. */
  default Tuning tuning() {
    return Tuning.NONE;
  }

  /** How it shows itself in text, and which variables are its own. */
  StackPatterns patterns();

  /** What is wrong with the settings that only this MPI reads. */
  List<Detection> inspect(JobSetup setup);

  /** Whether it takes buffers on one host's GPUs. */
  GpuBufferSupport gpuSupport(GpuSetup gpus);

  /** Whether a host's facts prove that this MPI was built there without UCX. */
  default boolean isBuiltWithoutUcx(Host host) {
    return false;
  }

  /** Whether it runs only on machines with a fast fabric. */
  default boolean impliesFabric() {
    return false;
  }

  /** The list of interfaces that it leaves out of TCP, where it has a variable for one. */
  default Optional<String> excludedInterfaces(Settings settings) {
    return Optional.empty();
  }

  /** One of its variables, as its launcher's command line spells it. */
  default String parameterName(String variable) {
    return variable;
  }

  /**
   * What to export where a fix asks for a value of one of its variables; empty where the forms of
   * docs/writing-rules.md need no more than they do for any variable.
   */
  default Optional<Map<String, String>> variablesForFix(String name, String value, JobSetup setup) {
    return Optional.empty();
  }

  /** A fix's text, with the lists in its own options built from those in force. */
  default String textForFix(String text, JobSetup setup) {
    return text;
  }

  /**
   * Whether the line is from its fatal error handler, after which the launcher may fail to exit.
   */
  default boolean isFatalErrorLine(String line) {
    return false;
  }

  /** Empty for a host whose facts hold nothing from its tools. */
  default BuildListing listing(Host host) {
    return BuildListing.NONE;
  }
}
