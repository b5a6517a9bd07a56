package dev.weft.diagnose.stack;

import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.facts.Version;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.launch.JobRequest;
import dev.weft.diagnose.report.Evidence;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One MPI as it is installed on a host.
 *
 * @param prefix the folder that holds {@code bin} and {@code lib}
 * @param configuration the folder of its system-wide settings
 */
public record MpiInstallation(
    Stack stack, MpiIdentity identity, Path launcher, Path prefix, Path configuration) {
  private static final List<String> LIBRARY_FOLDERS =
      List.of("lib/release", "lib", "lib64", "lib/x86_64-linux-gnu", "lib/aarch64-linux-gnu");

  /** An installation laid out as usual, with its settings in {@code etc}. */
  public static MpiInstallation under(
      Path prefix,
      Stack stack,
      InstalledLauncher launcher,
      @Nullable Version version,
      Evidence source) {
    return new MpiInstallation(
        stack,
        new MpiIdentity(stack.name(), version, MpiIdentity.Certainty.STATED, source),
        launcher.path(),
        prefix,
        prefix.equals(Path.of("/usr")) ? Path.of("/etc") : prefix.resolve("etc"));
  }

  /** Where its library may be: the first of these that exists. */
  public List<Path> libraries() {
    return stack.libraryNames().stream()
        .flatMap(name -> LIBRARY_FOLDERS.stream().map(lib -> prefix.resolve(lib).resolve(name)))
        .toList();
  }

  public List<SettingsFile> settingsFiles(Map<String, String> environment) {
    return stack.settingsFiles(this, environment);
  }

  public Command launch(JobRequest job) {
    return stack.launch(this, job);
  }

  /** Whether its version is known and lies in a range such as {@code ">=5"}. */
  public boolean is(String range) {
    Version version = identity.version();
    return version != null && version.isIn(range);
  }
}
