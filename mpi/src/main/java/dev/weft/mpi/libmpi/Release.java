package dev.weft.mpi.libmpi;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A vendor and a version, as a library or a launcher states them. */
record Release(String vendor, String version) {
  private static final Pattern BANNER =
      Pattern.compile(
          "(Open MPI|OpenRTE|Intel|MVAPICH|MPICH|HYDRA)\\D*?(\\d+\\.\\d+(?:\\.\\d+)?)",
          Pattern.DOTALL);

  static Optional<Release> parse(String banner) {
    Matcher match = BANNER.matcher(banner);
    if (!match.find()) {
      return Optional.empty();
    }
    String version = match.group(2);
    return Optional.of(
        switch (match.group(1)) {
          case "Open MPI", "OpenRTE" -> new Release("Open MPI", version);
          // Intel's launcher and library do not agree on whether to state the third number.
          case "Intel" -> new Release("Intel MPI", version.replaceAll("^(\\d+\\.\\d+).*", "$1"));
          case "MVAPICH" -> new Release("MVAPICH", version);
          default -> new Release("MPICH", version);
        });
  }

  @Override
  public String toString() {
    return vendor + " " + version;
  }
}
