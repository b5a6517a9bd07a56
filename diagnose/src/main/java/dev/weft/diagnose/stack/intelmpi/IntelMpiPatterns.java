package dev.weft.diagnose.stack.intelmpi;

import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.GuardedPattern;
import dev.weft.diagnose.stack.StackPatterns;
import dev.weft.diagnose.stack.libfabric.Libfabric;
import dev.weft.diagnose.stack.ucx.Ucx;
import java.util.List;

/** What Intel MPI prints of itself and of its choices. */
final class IntelMpiPatterns {
  /** {@code 2019 Update 6}, {@code 2021.17}. */
  static final String VERSION = "(20[12]\\d(?:\\.\\d{1,2}(?:\\.\\d+)?| Update \\d+|u\\d+)?)(?!\\d)";

  private static final String AFTER = "(?:[-/_ @(]{1,2}(?:version:? |v)?" + VERSION + ")?";

  static final StackPatterns PATTERNS =
      new StackPatterns(
          List.of("I_MPI_", "MPIR_CVAR_", "HYDRA_"),
          List.of(
              StackPatterns.stated(
                  "intel(r) mpi library", "MPI Library[^,]{0,20}, Version " + VERSION),
              StackPatterns.recognised("mpi startup()", "MPI startup\\(\\):"),
              StackPatterns.mentioned(
                  "intel", "intel(?:\\(R\\)|®)?[-_ ]?(?:oneapi[- ])?mpi(?: library)?" + AFTER),
              StackPatterns.mentioned("impi", "(?<![a-z])impi(?![a-z])" + AFTER),
              StackPatterns.mentioned("oneapi/mpi", "oneapi/mpi" + AFTER),
              // A folder such as compilers_and_libraries_2020 holds 2019 Update 6 and later.
              StackPatterns.mentioned(
                  "linux/mpi", "(?:libraries_(201\\d\\.\\d)[\\d.]*)?/linux/mpi/intel64")),
          List.of(
              Libfabric.PROVIDER_LINE,
              new StackPatterns.RouteLine(
                  new GuardedPattern(
                      "data transfer mode", "\\(\\): (?:shm and )?(\\w+) data transfer mode"),
                  found -> fabric(found.group(1))),
              Ucx.LANES_LINE),
          List.of(
              new GuardedPattern(
                  "mpi startup()", "startup\\(\\): \\d+\\s+\\d{2,}\\s+(\\S+)\\s+[{\\d+]")));

  private IntelMpiPatterns() {}

  /** Before 2019. */
  private static Route fabric(String name) {
    Medium medium =
        switch (name) {
          case "shm" -> Medium.SHM;
          case "tcp" -> Medium.TCP;
          case "ofi" -> Medium.UNKNOWN;
          default -> Medium.RDMA;
        };
    return new Route(medium, List.of(), List.of("fabric " + name));
  }
}
