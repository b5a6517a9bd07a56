package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.GuardedPattern;
import dev.weft.diagnose.stack.StackPatterns;
import dev.weft.diagnose.stack.libfabric.Libfabric;
import dev.weft.diagnose.stack.ucx.Ucx;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/** What Open MPI prints of itself and of its choices. */
final class OpenMpiPatterns {
  static final StackPatterns PATTERNS =
      new StackPatterns(
          List.of(Mca.PREFIX, "PRTE_MCA_"),
          List.of(
              StackPatterns.stated("(open", "\\((?:Open MPI|OpenRTE)\\) (\\d[\\d.]*)"),
              StackPatterns.stated(
                  "open mpi", "^\\s*Open MPI(?:: | v)(\\d\\.[\\d.]+)\\w*(?:,|\\s*$)"),
              StackPatterns.stated("ompi:version", "ompi:version:full:(\\d[\\d.]*)"),
              StackPatterns.recognised("mca: base:", "\\] mca: base: "),
              StackPatterns.recognised("select: component", "\\] select: component "),
              StackPatterns.mentioned("openmpi", "openmpi\\d?" + StackPatterns.VERSION_AFTER),
              // Its messages speak of other versions: "for Open MPI 4.0 and later".
              StackPatterns.mentioned(
                  "open mpi",
                  "(?<!for |in |of |since |with )Open MPI"
                      + StackPatterns.VERSION_AFTER
                      + "(?![\\d.]* and later| series)"),
              StackPatterns.mentioned(
                  "open mpi", "(?<=with |of )Open MPI v?(\\d\\.\\d+\\.\\d+)|Open MPI"),
              StackPatterns.mentioned("open-mpi", "open-mpi" + StackPatterns.VERSION_AFTER),
              StackPatterns.mentioned("libmpi.so.40", "libmpi\\.so\\.40")),
          List.of(
              routeLine(
                  "connecting to proc",
                  "pml_ucx\\.c:\\d+ +connecting to proc",
                  _ -> StackPatterns.layers("pml ucx")),
              routeLine(
                  "select: component",
                  "select: component (ob1|ucx|cm|yalla) selected",
                  found -> StackPatterns.layers("pml " + found.group(1))),
              routeLine(
                  "select: component",
                  "select: component (ofi|psm2|psm|mxm|portals4) selected",
                  found -> mtl(found.group(1))),
              routeLine(
                  "btl for send to", "Using (\\w+) btl for send to", found -> btl(found.group(1))),
              routeLine(
                  "mtl:ofi:prov",
                  "mtl:ofi:prov: (?!none)(\\w+)",
                  found -> Libfabric.opened(found.group(1))),
              routeLine(
                  "all connections are",
                  "off-host: all connections are (\\S+)",
                  found -> summary(found.group(1))),
              Ucx.LANES_LINE),
          List.of(
              new GuardedPattern("] ranks", "^Host \\d+ \\[(\\S+)\\] ranks"),
              new GuardedPattern("btl for send to", "btl for send to \\S+ on node (\\S+)")));

  private OpenMpiPatterns() {}

  private static StackPatterns.RouteLine routeLine(
      String word, String regex, Function<MatchResult, Route> meaning) {
    return new StackPatterns.RouteLine(new GuardedPattern(word, regex), meaning);
  }

  private static Route mtl(String name) {
    Medium medium = name.equals("ofi") ? Medium.UNKNOWN : Medium.RDMA;
    return new Route(medium, List.of(), List.of("pml cm", "mtl " + name));
  }

  private static Route btl(String name) {
    Medium medium =
        switch (name) {
          case "tcp" -> Medium.TCP;
          case "openib", "uct", "usnic", "ugni" -> Medium.RDMA;
          case "vader", "sm", "smcuda" -> Medium.SHM;
          default -> Medium.UNKNOWN;
        };
    return medium == Medium.UNKNOWN
        ? StackPatterns.layers()
        : new Route(medium, List.of(), List.of("pml ob1", "btl " + name));
  }

  /** The last line of the table that {@code ompi_display_comm} prints. */
  private static Route summary(String method) {
    if (!method.startsWith("ucx")) {
      return List.of("ofi", "psm2").contains(method) ? mtl(method) : btl(method);
    }
    Route lanes = Ucx.overLanes(method.substring(method.indexOf('=') + 1));
    return new Route(
        lanes.medium(),
        lanes.devices(),
        Stream.concat(Stream.of("pml ucx"), lanes.layers().stream()).toList());
  }
}
