package dev.weft.diagnose.stack;

import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.rules.Sighting;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Everything about one MPI. It reads no file and starts nothing: its caller does. */
public interface Stack {
  /** As in {@link MpiIdentity#name()}. */
  String name();

  /** The installation that the launcher belongs to, if it is one of this MPI. */
  Optional<Installation> recognise(Launcher launcher);

  /** The file names of the library, the likeliest first. */
  List<String> libraryNames();

  /** The commands that describe an installation, each with its arguments. */
  List<List<String>> infoTools();

  /** The files that may hold settings, the weakest first. Those that do not exist are skipped. */
  List<SettingsFile> settingsFiles(Installation installation, Map<String, String> environment);

  /** The command that starts a job through this MPI's own launcher. */
  Command launch(Installation installation, Job job);

  /**
   * What srun needs to start this MPI's ranks as one job; empty where no plugin fits.
   *
   * @param plugins what {@code srun --mpi=list} offers
   */
  Optional<SlurmPlugin> slurmPlugin(
      Installation installation, List<String> plugins, Predicate<Path> exists);

  /** Empty where its launcher takes nothing from a host file but names and slots. */
  default Optional<HostFileSyntax> hostFile() {
    return Optional.empty();
  }

  /** The options of its launcher that set a variable or size the job. */
  List<LauncherOption> options();

  /** Predicts each layer's choice between the most distant ranks. */
  Selection select(Situation situation);

  /**
   * The variables that put data on that path. They keep all else that the settings in force give.
   *
   * @throws IllegalArgumentException where this MPI cannot take the path
   */
  Map<String, String> steer(Via via, Situation situation);

  /** Other ways onto the fast fabric than the one that {@link #steer} takes. */
  default List<Remedy> detours(Situation situation) {
    return List.of();
  }

  /** The variables, with whatever makes a plain {@code mpirun} take them to other hosts. */
  default Map<String, String> forExport(Map<String, String> variables, Facts facts) {
    return variables;
  }

  /** Variables that make it name its layers in a few lines that its {@link #dialect} knows. */
  Map<String, String> revealing();

  /** What its settings act on, and which are worth varying. */
  default Tuning tuning() {
    return Tuning.NONE;
  }

  /** How it shows itself in text, and which variables are its own. */
  Dialect dialect();

  /** What is wrong with the settings that only this MPI reads. */
  List<Sighting> inspect(Situation situation);
}
