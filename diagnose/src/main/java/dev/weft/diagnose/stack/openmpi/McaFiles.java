package dev.weft.diagnose.stack.openmpi;

import dev.weft.diagnose.facts.NameList;
import dev.weft.diagnose.facts.Setting.Origin;
import dev.weft.diagnose.stack.MpiInstallation;
import dev.weft.diagnose.stack.SettingsFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Where Open MPI looks for parameter files. */
final class McaFiles {
  /** The variable that {@code --tune} stands for. */
  static final String TUNE = Mca.PREFIX + "mca_base_envar_file_prefix";

  private static final String INSTEAD = Mca.PREFIX + "mca_base_param_files";

  private McaFiles() {}

  /** The weakest first. */
  static List<SettingsFile> of(MpiInstallation installation, Map<String, String> environment) {
    List<SettingsFile> files = new ArrayList<>();
    BiConsumer<Path, Origin> add =
        (path, origin) -> files.add(new SettingsFile(path, origin, new McaSyntax()));
    Path etc = installation.configuration();
    if (environment.containsKey(INSTEAD)) {
      listed(INSTEAD, environment).forEach(file -> add.accept(Path.of(file), Origin.USER_FILE));
    } else {
      add.accept(etc.resolve("openmpi-mca-params.conf"), Origin.SYSTEM_FILE);
      String home = environment.get("HOME");
      if (home != null) {
        add.accept(Path.of(home, ".openmpi/mca-params.conf"), Origin.USER_FILE);
      }
    }
    for (String file : listed(TUNE, environment)) {
      add.accept(Path.of(file), Origin.TUNE_FILE);
      if (!file.contains("/")) {
        Path shipped = installation.prefix().resolve("share/openmpi/amca-param-sets");
        add.accept(shipped.resolve(file), Origin.TUNE_FILE);
      }
    }
    add.accept(etc.resolve("openmpi-mca-params-override.conf"), Origin.OVERRIDE_FILE);
    return files;
  }

  /** In a list of files, the leftmost wins. */
  private static List<String> listed(String variable, Map<String, String> environment) {
    return NameList.parse(environment.getOrDefault(variable, "")).names().reversed();
  }
}
