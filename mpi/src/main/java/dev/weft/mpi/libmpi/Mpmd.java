package dev.weft.mpi.libmpi;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Whether a job has several programs, as in {@code mpirun -n 1 a : -n 1 b}. MPI has no call for
 * that, and all ranks must come to one answer without a message.
 */
final class Mpmd {
  private Mpmd() {}

  static boolean isKnown(Map<String, String> environment) {
    if (environment.containsKey("OMPI_COMM_WORLD_SIZE")) {
      return !environment.getOrDefault("OMPI_NUM_APP_CTX", "1").equals("1");
    }
    // Hydra shows it only on its command line, which ranks on other hosts cannot see.
    if (!isOnOneHostOfHydra(environment)) {
      return false;
    }
    Optional<ProcessHandle> process = ProcessHandle.current().parent();
    for (; process.isPresent(); process = process.get().parent()) {
      Path folder = Path.of("/proc", Long.toString(process.get().pid()));
      try {
        if (Files.readSymbolicLink(folder.resolve("exe")).endsWith("mpiexec.hydra")) {
          String line = Files.readString(folder.resolve("cmdline"), ISO_8859_1);
          return List.of(line.split("\0")).contains(":");
        }
      } catch (IOException _) {
        return false; // another user's process, which stands above any launcher of this job
      }
    }
    return false;
  }

  static boolean isOnOneHostOfHydra(Map<String, String> environment) {
    String size = environment.get("PMI_SIZE");
    return size != null && size.equals(environment.get("MPI_LOCALNRANKS"));
  }
}
