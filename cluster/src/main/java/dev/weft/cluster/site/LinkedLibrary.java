package dev.weft.cluster.site;

import dev.weft.cluster.process.Child;
import dev.weft.cluster.process.ChildLimits;
import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.stack.MpiInstallation;
import dev.weft.diagnose.stack.registry.MpiStacks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The MPI library that a program will load.
 *
 * @param name what the program asks for: {@code libmpi.so.40}
 * @param file null where the loader does not find it
 */
public record LinkedLibrary(String name, @Nullable Path file) {
  private static final Pattern RESOLVED =
      Pattern.compile("(?m)^\\s*(\\S+) => (?:(/.*) \\(0x\\p{XDigit}+\\)|not found)$");

  /** Asks the dynamic loader. Empty for a script, a static program or one without MPI. */
  public static Optional<LinkedLibrary> ofProgram(Path program, Map<String, String> variables) {
    List<String> known =
        MpiStacks.all().stream().flatMap(stack -> stack.libraryNames().stream()).toList();
    Command ldd = Command.of("ldd", program.toString()).with(variables).with(Map.of("LC_ALL", "C"));
    return RESOLVED
        .matcher(Child.capture(ldd, ChildLimits.TOOL).out())
        .results()
        .filter(line -> known.contains(line.group(1)))
        .map(
            line ->
                new LinkedLibrary(
                    line.group(1), line.group(2) == null ? null : Path.of(line.group(2))))
        .findFirst();
  }

  /**
   * The library for Java ranks: the one that the user names, or else the one that a program built
   * with this MPI would get, which {@code LD_LIBRARY_PATH} can replace unseen.
   */
  public static Optional<LinkedLibrary> forRanks(
      SiteMpi.Found mpi, Map<String, String> environment) {
    String named = environment.getOrDefault("WEFT_MPI_LIBRARY", "");
    if (!named.isEmpty()) {
      Path file = Path.of(named);
      return Optional.of(new LinkedLibrary(String.valueOf(file.getFileName()), file));
    }
    Optional<Path> own = mpi.library();
    List<String> names =
        own.map(file -> List.of(String.valueOf(file.getFileName())))
            .orElse(mpi.installation().stack().libraryNames());
    return Stream.of(environment.getOrDefault("LD_LIBRARY_PATH", "").split(":", -1))
        .filter(folder -> !folder.isEmpty())
        .flatMap(folder -> names.stream().map(name -> Path.of(folder, name).toAbsolutePath()))
        .filter(Files::isRegularFile)
        .findFirst()
        .or(() -> own)
        .map(file -> new LinkedLibrary(String.valueOf(file.getFileName()), file));
  }

  /** Whether it plainly belongs to another MPI, or another version, than the launcher does. */
  public boolean isForeignTo(SiteMpi.Found mpi) {
    MpiInstallation own = mpi.installation();
    if (file == null) {
      return !own.stack().libraryNames().contains(name);
    }
    if (!Files.exists(file) || liesIn(own, real(file))) {
      return false;
    }
    MpiIdentity ours = own.identity();
    return owner()
        .map(MpiInstallation::identity)
        .map(
            theirs ->
                !theirs.name().equals(ours.name())
                    || !Objects.equals(theirs.version(), ours.version()))
        // Of unknown origin, it is foreign only where the launcher has another library.
        .orElse(mpi.library().isPresent());
  }

  /** The installation that the file is part of, where its launcher is to be found. */
  public Optional<MpiInstallation> owner() {
    if (file == null) {
      return Optional.empty();
    }
    Path library = real(file);
    return Stream.iterate(library.getParent(), folder -> folder != null, Path::getParent)
        .limit(3)
        .flatMap(folder -> launchersIn(folder.resolve("bin")))
        .map(launcher -> SiteMpi.find(launcher.toString(), System.getenv()))
        .<MpiInstallation>mapMulti(
            (mpi, found) -> {
              if (mpi instanceof SiteMpi.Found other && liesIn(other.installation(), library)) {
                found.accept(other.installation());
              }
            })
        .findFirst();
  }

  /** Distributions put several side by side, as {@code mpirun.mpich} and {@code mpirun.openmpi}. */
  private static Stream<Path> launchersIn(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(one -> String.valueOf(one.getFileName()).matches("mpirun(\\.\\w+)?"))
          .filter(one -> Files.isRegularFile(one) && Files.isExecutable(one))
          .sorted()
          .toList()
          .stream();
    } catch (IOException _) {
      return Stream.empty();
    }
  }

  /** A system's prefix is shared; in a prefix of its own, an MPI may keep several builds. */
  private static boolean liesIn(MpiInstallation installation, Path library) {
    Path prefix = real(installation.prefix());
    return installation.libraries().stream().map(LinkedLibrary::real).anyMatch(library::equals)
        || (prefix.getNameCount() > 1 && library.startsWith(prefix.resolve("lib")));
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException _) {
      return path;
    }
  }

  @Override
  public String toString() {
    return file == null ? name : file.toString();
  }
}
