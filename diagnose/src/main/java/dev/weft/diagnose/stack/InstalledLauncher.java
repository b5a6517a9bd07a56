package dev.weft.diagnose.stack;

import dev.weft.diagnose.report.Evidence;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A launcher on a live host, which a {@link Stack} may question to see whether it is its own. */
public interface InstalledLauncher {
  /** As it is to be called. Debian's launchers depend on the name that they are called by. */
  Path path();

  /** The launcher's name in that folder, where its symbolic links lead there; else its path. */
  Path linkedInto(Path folder);

  /** What {@code --version} printed, on both streams. */
  String banner();

  /**
   * What a tool printed; empty where it is missing or fails. The tool is looked for beside the
   * launcher, then beside the file that the launcher links to, then on the PATH.
   */
  Optional<String> ask(List<String> tool);

  Map<String, String> environment();

  /** The folder above the launcher's. */
  default Path prefix() {
    return path().toAbsolutePath().resolveSibling("..").normalize();
  }

  default Evidence quote(String text) {
    return Evidence.of(path() + " --version", text.strip());
  }
}
