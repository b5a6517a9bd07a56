package dev.weft.cluster.site;

import dev.weft.cluster.process.SearchPath;
import dev.weft.diagnose.stack.MpiInstallation;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a search for the MPI under test finds. */
public sealed interface SiteMpi {
  /**
   * An MPI that weft knows.
   *
   * @param tools where to look for {@code ompi_info} and the like: beside the launcher first
   * @param environment what its launcher and tools need on top of weft's own environment
   */
  record Found(MpiInstallation installation, SearchPath tools, Map<String, String> environment)
      implements SiteMpi {
    /** The library that belongs to the launcher. */
    public Optional<Path> library() {
      return installation.libraries().stream().filter(Files::isRegularFile).findFirst();
    }
  }

  /**
   * A launcher that is broken, or that belongs to no MPI that weft knows.
   *
   * @param answer what it did when asked for its version: "exited with status 127: ..."
   */
  record Unrecognised(Path launcher, String answer) implements SiteMpi {}

  /** No launcher is on the PATH. */
  record Absent() implements SiteMpi {}

  /**
   * Finds the MPI of a launcher.
   *
   * @param named a launcher's name or path, or the folder of an installation; null for the {@code
   *     mpirun} on the PATH
   * @throws IllegalArgumentException with a message for the user, where {@code named} is not there
   */
  static SiteMpi find(@Nullable String named, Map<String, String> environment) {
    Stream<String> usual = Stream.of("mpirun", "mpiexec");
    Stream<String> candidates =
        named == null
            ? usual
            : Stream.concat(
                Stream.of(named),
                usual.flatMap(name -> Stream.of(named + "/bin/" + name, named + "/" + name)));
    SearchPath path = SearchPath.of(environment);
    Optional<Path> file = candidates.flatMap(name -> path.find(name).stream()).findFirst();
    if (file.isPresent()) {
      return of(file.get().normalize(), environment);
    }
    if (named != null) {
      throw new IllegalArgumentException("--mpi " + named + ": found no such launcher");
    }
    // Some MPIs have no launcher of their own, and show only in the environment.
    return path.find("srun")
        .map(srun -> of(srun, environment))
        .filter(Found.class::isInstance)
        .orElseGet(Absent::new);
  }

  private static SiteMpi of(Path file, Map<String, String> environment) {
    LiveLauncher launcher = new LiveLauncher(file, environment);
    return MpiStacks.recognise(launcher)
        .<SiteMpi>map(
            found ->
                new Found(found, launcher.tools(), LiveLauncher.ownFolderFirst(file, environment)))
        .orElseGet(() -> new Unrecognised(file, launcher.answer()));
  }
}
