package dev.weft.cluster.inventory;

import dev.weft.cluster.process.Chunks;
import dev.weft.cluster.process.SearchPath;
import dev.weft.cluster.site.SiteMpi;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.Host;
import dev.weft.diagnose.facts.HostFact;
import dev.weft.diagnose.host.ToolFailure;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.diagnose.snapshot.Snapshot;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a launcher starts on each host to learn the facts inside a job, where limits and environment
 * differ from the login shell's. It never calls MPI, so it also works where MPI_Init fails.
 */
public final class HostReport {
  /** Without this flag the JVM raises its limit on open files before anything can read it. */
  public static final String JVM_FLAG = "-XX:-MaxFDLimit";

  private HostReport() {}

  /**
   * Prints this host's facts, for {@link #decode}.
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
    Chunks.print(encode(new Host(host.name(), facts)), System.out);
  }

  /** The lines, twice over: there is no later message that could make up for a damaged one. */
  public static List<String> encode(Host host) throws IOException {
    List<String> lines =
        new Chunks.Sender().lines(out -> Snapshot.write(new Facts(List.of(), List.of(host)), out));
    return Collections.nCopies(2, lines).stream().flatMap(List::stream).toList();
  }

  /** The hosts whose facts arrived whole, by name. A host that ran several ranks is there once. */
  public static List<Host> decode(String output) {
    Map<String, Host> hosts = new TreeMap<>();
    new Chunks.Receiver(message -> unpack(message).forEach(host -> hosts.put(host.name(), host)))
        .accept(output);
    return List.copyOf(hosts.values());
  }

  private static List<Host> unpack(Chunks.Message message) {
    try (InputStream in = message.open()) {
      return Snapshot.read(in).hosts();
    } catch (IOException | IllegalArgumentException _) {
      // Another version of weft wrote it. The caller sees that the host is missing.
      return List.of();
    }
  }
}
