package dev.weft.mpi.libmpi;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The two families of launchers, and the libraries that belong to them. */
enum Family {
  OPEN_MPI(
      "orterun orted prterun prted prte mpirun.openmpi",
      "ompi_info orterun mpirun",
      "libmpi.so.40 libmpi.so.20 libmpi.so"),
  HYDRA(
      "hydra_pmi_proxy hydra_bstrap_proxy mpiexec.hydra",
      "mpiexec.hydra",
      "libmpich.so.12 libmpi.so.12 libmpi.so.0 libmpi_cray.so.12 libmpi_abi.so.1");

  private final String programs;
  private final String versionPrograms;
  private final String libraries;

  Family(String programs, String versionPrograms, String libraries) {
    this.programs = programs;
    this.versionPrograms = versionPrograms;
    this.libraries = libraries;
  }

  /** The family whose launcher, or daemon, has this file name. */
  static Optional<Family> ofProgram(String name) {
    return Arrays.stream(values()).filter(f -> words(f.programs).contains(name)).findFirst();
  }

  /** The family whose launcher starts the library that describes itself so. */
  static Family ofLibrary(String version) {
    return version.contains("Open MPI") ? OPEN_MPI : HYDRA;
  }

  /** The programs beside the launcher that answer {@code --version}, the best first. */
  List<String> versionPrograms() {
    return words(versionPrograms);
  }

  /** File names, the likeliest first. */
  List<String> libraries() {
    return words(libraries);
  }

  private static List<String> words(String text) {
    return List.of(text.split(" "));
  }
}
