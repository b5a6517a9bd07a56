package dev.weft.cluster.inventory;

import dev.weft.cluster.process.SearchPath;
import dev.weft.cluster.site.SiteMpi;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.host.ToolFailure;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.settings.TypedSettings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What a launcher starts on each host to learn the facts inside a job, where limits and environment
 * differ from the login shell's. It never calls MPI, so it also works where MPI_Init fails.
 */
public final class HostReport {
  /** Without this flag the JVM raises its limit on open files before anything can read it. */
  public static final String JVM_FLAG = "-XX:-MaxFDLimit";

  private HostReport() {}

  /**
   * Prints this host's {@link HostRecord}.
   *
   * @param arguments the path of the launcher of the MPI under test; none for the one on the PATH
   */
  public static void main(String[] arguments) throws IOException {
    Map<String, String> environment = System.getenv();
    String launcher = arguments.length == 0 ? null : arguments[0];
    List<HostFact> facts = new ArrayList<>();
    SiteMpi mpi = new SiteMpi.Absent();
    if (launcher == null || SearchPath.of(environment).find(launcher).isPresent()) {
      mpi = SiteMpi.find(launcher, environment);
    } else {
      facts.add(new ToolFailure(launcher, false, Evidence.of(launcher, "is not on this host")));
    }
    Host host = Inventory.collect(mpi, environment, TypedSettings.NONE).hosts().getFirst();
    facts.addAll(host.facts());
    for (String line : HostRecord.encode(new Host(host.name(), facts))) {
      // One write for each line: a pipe keeps those whole.
      System.out.write(line.getBytes(StandardCharsets.US_ASCII));
      System.out.flush();
    }
  }
}
