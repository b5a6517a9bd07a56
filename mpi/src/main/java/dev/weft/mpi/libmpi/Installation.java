package dev.weft.mpi.libmpi;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** An MPI on disk, known by the real path of its launcher or of the launcher's daemon. */
record Installation(Path launcher, Family family) {
  private static final List<String> LIBRARY_FOLDERS =
      List.of("lib", "lib64", "lib/release", "lib/x86_64-linux-gnu", "lib/aarch64-linux-gnu");

  /** The one that started this process. Wrapper scripts may stand in between. */
  static Optional<Installation> ofAncestor() {
    Optional<ProcessHandle> process = ProcessHandle.current().parent();
    for (; process.isPresent(); process = process.get().parent()) {
      Path program = real(Path.of("/proc/" + process.get().pid() + "/exe"));
      if (program.endsWith("slurmstepd")) {
        break;
      }
      Optional<Installation> found = ofProgram(program);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  /** That of the first mpirun on PATH, which is how a site's modules choose an MPI. */
  static Optional<Installation> onPath(Map<String, String> environment) {
    for (String folder : environment.getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
      Path mpirun = Path.of(folder, "mpirun");
      if (Files.isExecutable(mpirun)) {
        Path program = real(mpirun);
        // Intel's mpirun is a script, and that of Open MPI 5 a program that calls prterun.
        Optional<Installation> found =
            ofProgram(program)
                .or(() -> beside(program, "ompi_info", Family.OPEN_MPI))
                .or(() -> beside(program, "mpiexec.hydra", Family.HYDRA));
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<Installation> ofProgram(Path program) {
    return Family.ofProgram(String.valueOf(program.getFileName()))
        .map(family -> new Installation(program, family));
  }

  private static Optional<Installation> beside(Path program, String mark, Family family) {
    return Files.exists(program.resolveSibling(mark))
        ? Optional.of(new Installation(program, family))
        : Optional.empty();
  }

  /** Its libraries, the likeliest first. */
  List<Path> libraries() {
    List<Path> found = new ArrayList<>();
    for (String name : family.libraries()) {
      for (String folder : LIBRARY_FOLDERS) {
        Path library = launcher.resolveSibling("..").resolve(folder).resolve(name).normalize();
        if (Files.exists(library)) {
          found.add(library);
        }
      }
    }
    return found;
  }

  boolean owns(Path library) {
    return libraries().stream().map(Installation::real).anyMatch(real(library)::equals);
  }

  /** What the launcher says of itself, or nothing if it will not say. */
  Optional<String> version() {
    return family.versionPrograms().stream()
        .map(launcher::resolveSibling)
        .filter(Files::isExecutable)
        .findFirst()
        .flatMap(Installation::askVersion);
  }

  private static Optional<String> askVersion(Path program) {
    try {
      Process process =
          new ProcessBuilder(program.toString(), "--version")
              .redirectInput(new File("/dev/null"))
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      if (!process.waitFor(10, TimeUnit.SECONDS)) {
        process.destroyForcibly();
        return Optional.empty();
      }
      return Optional.of(new String(process.getInputStream().readAllBytes(), UTF_8));
    } catch (IOException _) {
      return Optional.empty();
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException _) {
      return path;
    }
  }
}
