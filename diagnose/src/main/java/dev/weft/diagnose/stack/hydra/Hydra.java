package dev.weft.diagnose.stack.hydra;

import static dev.weft.diagnose.launch.LauncherOption.Meaning.ACCESS;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.ALIAS;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.APPFILE;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.FOLDER;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.HOSTFILE;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.HOSTS;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.OTHER;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.RANKS;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.RANKS_PER_NODE;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.STREAMS;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.VARIABLE;

import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.launch.JobRequest;
import dev.weft.diagnose.launch.LauncherOption;
import dev.weft.diagnose.stack.InstalledLauncher;
import dev.weft.diagnose.stack.MpiInstallation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Hydra's banner and command line. */
public final class Hydra {
  public static final List<LauncherOption> OPTIONS =
      List.of(
          LauncherOption.of(VARIABLE, "genv env"),
          LauncherOption.setting(ALIAS, "HYDRA_IFACE", "iface"),
          LauncherOption.of(RANKS, "n np"),
          LauncherOption.of(RANKS_PER_NODE, "ppn perhost grr"),
          LauncherOption.of(HOSTFILE, "f hostfile machinefile machine"),
          LauncherOption.of(HOSTS, "hosts host hostlist hosts-group machines machinelist"),
          LauncherOption.of(
              ACCESS, "launcher launcher-exec bootstrap bootstrap-exec rmk localhost demux"),
          LauncherOption.of(STREAMS, "outfile-pattern errfile-pattern outfile errfile"),
          LauncherOption.of(FOLDER, "wdir gwdir path gpath"),
          LauncherOption.of(APPFILE, "configfile"),
          LauncherOption.of(
              OTHER,
              "genvlist envlist genvexcl envexcl bind-to map-by binding membind prepend-pattern"
                  + " gtool gtoolfile gdb-args"));

  private Hydra() {}

  public static boolean isBanner(String banner) {
    return banner.contains("HYDRA build details");
  }

  /** The prefix that it was built for, where the launcher itself is a wrapper outside any bin. */
  public static Path prefix(InstalledLauncher launcher) {
    Matcher built = Pattern.compile("'--prefix=(/[^']*)'").matcher(launcher.banner());
    Path folder = launcher.path().toAbsolutePath().resolveSibling("");
    return !folder.endsWith("bin") && built.find() ? Path.of(built.group(1)) : launcher.prefix();
  }

  /**
   * Hydra hands its whole environment to every rank, and pins none unless it is asked to.
   *
   * @param uneven the options that place the ranks where the hosts get different numbers
   */
  public static Command launch(MpiInstallation installation, JobRequest job, List<String> uneven) {
    List<String> words = new ArrayList<>(List.of(installation.launcher().toString()));
    if (Set.copyOf(job.placement().values()).size() > 1) {
      words.addAll(uneven);
    } else if (!job.hosts().isEmpty()) {
      words.addAll(List.of("-hosts", String.join(",", job.placement().keySet())));
      words.addAll(List.of("-ppn", Collections.max(job.placement().values()).toString()));
    }
    words.addAll(job.flags());
    job.size().ifPresent(ranks -> words.addAll(List.of("-n", ranks.toString())));
    words.addAll(job.program());
    return new Command(words, job.variables());
  }
}
