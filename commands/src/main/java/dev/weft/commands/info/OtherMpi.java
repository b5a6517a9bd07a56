package dev.weft.commands.info;

import dev.weft.cluster.process.SearchPath;
import dev.weft.cluster.site.SiteMpi;
import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.facts.Version;
import dev.weft.diagnose.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An MPI on the PATH other than the one under test. */
public record OtherMpi(String name, @Nullable Version version, String launcher) {
  /** Debian installs several side by side, as {@code mpirun.openmpi} and {@code mpirun.mpich}. */
  private static final List<String> LAUNCHERS = List.of("mpirun", "mpirun.openmpi", "mpirun.mpich");

  public String title() {
    return new Report.Stack(name, version == null ? null : version.toString()).title();
  }

  static List<OtherMpi> besides(SiteMpi chosen, Map<String, String> environment) {
    Set<Path> seen = new HashSet<>();
    if (chosen instanceof SiteMpi.Found found) {
      seen.add(real(found.installation().launcher()));
    }
    List<OtherMpi> others = new ArrayList<>();
    for (Path folder : SearchPath.of(environment).folders()) {
      for (String name : LAUNCHERS) {
        Path launcher = folder.resolve(name).toAbsolutePath();
        if (Files.isRegularFile(launcher)
            && Files.isExecutable(launcher)
            && seen.add(real(launcher))
            && SiteMpi.find(launcher.toString(), environment) instanceof SiteMpi.Found found) {
          MpiIdentity identity = found.installation().identity();
          others.add(new OtherMpi(identity.name(), identity.version(), launcher.toString()));
        }
      }
    }
    return others;
  }

  private static Path real(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException _) {
      return file;
    }
  }
}
