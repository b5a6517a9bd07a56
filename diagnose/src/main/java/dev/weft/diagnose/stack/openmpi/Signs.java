package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.Clue;
import dev.weft.diagnose.stack.Dialect;
import dev.weft.diagnose.stack.libfabric.Libfabric;
import dev.weft.diagnose.stack.ucx.Ucx;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/** What Open MPI prints of itself and of its choices. */
final class Signs {
  static final Dialect DIALECT =
      new Dialect(
          List.of(Mca.PREFIX, "PRTE_MCA_"),
          List.of(
              Dialect.stated("(open", "\\((?:Open MPI|OpenRTE)\\) (\\d[\\d.]*)"),
              Dialect.stated("open mpi", "^\\s*Open MPI(?:: | v)(\\d\\.[\\d.]+)\\w*(?:,|\\s*$)"),
              Dialect.stated("ompi:version", "ompi:version:full:(\\d[\\d.]*)"),
              Dialect.recognised("mca: base:", "\\] mca: base: "),
              Dialect.recognised("select: component", "\\] select: component "),
              Dialect.mentioned("openmpi", "openmpi\\d?" + Dialect.VERSION_AFTER),
              // Its messages speak of other versions: "for Open MPI 4.0 and later".
              Dialect.mentioned(
                  "open mpi",
                  "(?<!for |in |of |since |with )Open MPI"
                      + Dialect.VERSION_AFTER
                      + "(?![\\d.]* and later| series)"),
              Dialect.mentioned(
                  "open mpi", "(?<=with |of )Open MPI v?(\\d\\.\\d+\\.\\d+)|Open MPI"),
              Dialect.mentioned("open-mpi", "open-mpi" + Dialect.VERSION_AFTER),
              Dialect.mentioned("libmpi.so.40", "libmpi\\.so\\.40")),
          List.of(
              disclosure(
                  "connecting to proc",
                  "pml_ucx\\.c:\\d+ +connecting to proc",
                  _ -> Dialect.layers("pml ucx")),
              disclosure(
                  "select: component",
                  "select: component (ob1|ucx|cm|yalla) selected",
                  found -> Dialect.layers("pml " + found.group(1))),
              disclosure(
                  "select: component",
                  "select: component (ofi|psm2|psm|mxm|portals4) selected",
                  found -> mtl(found.group(1))),
              disclosure(
                  "btl for send to", "Using (\\w+) btl for send to", found -> btl(found.group(1))),
              disclosure(
                  "mtl:ofi:prov",
                  "mtl:ofi:prov: (?!none)(\\w+)",
                  found -> Libfabric.opened(found.group(1))),
              disclosure(
                  "all connections are",
                  "off-host: all connections are (\\S+)",
                  found -> summary(found.group(1))),
              Ucx.LANES_LINE),
          List.of(
              new Clue("] ranks", "^Host \\d+ \\[(\\S+)\\] ranks"),
              new Clue("btl for send to", "btl for send to \\S+ on node (\\S+)")));

  private Signs() {}

  private static Dialect.Disclosure disclosure(
      String word, String regex, Function<MatchResult, Route> meaning) {
    return new Dialect.Disclosure(new Clue(word, regex), meaning);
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
        ? Dialect.layers()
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
