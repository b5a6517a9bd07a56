package dev.weft.diagnose.stack.openmpi;

import static dev.weft.diagnose.launch.LauncherOption.Meaning.ACCESS;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.APPFILE;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.EXPORT;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.FILES;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.FOLDER;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.HOSTFILE;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.HOSTS;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.OTHER;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.PARAMETER;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.RANKS;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.RANKS_PER_NODE;
import static dev.weft.diagnose.launch.LauncherOption.Meaning.STREAMS;

import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.launch.JobRequest;
import dev.weft.diagnose.launch.LauncherOption;
import dev.weft.diagnose.stack.MpiInstallation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The command line of Open MPI's launcher. */
final class Mpirun {
  /** Names variables to pass to other hosts, as {@code -x} does. mpirun refuses both together. */
  static final String ENV_LIST = "OMPI_MCA_mca_base_env_list";

  static final List<LauncherOption> OPTIONS =
      List.of(
          LauncherOption.setting(PARAMETER, "OMPI_MCA_", "mca gmca omca"),
          LauncherOption.setting(PARAMETER, "PRTE_MCA_", "prtemca"),
          LauncherOption.setting(PARAMETER, "PMIX_MCA_", "pmixmca gpmixmca"),
          LauncherOption.setting(FILES, McaFiles.TUNE, "tune"),
          LauncherOption.of(EXPORT, "x"),
          LauncherOption.of(RANKS, "n np c"),
          LauncherOption.of(RANKS_PER_NODE, "N npernode map-by"),
          LauncherOption.of(HOSTFILE, "hostfile machinefile default-hostfile"),
          LauncherOption.of(HOSTS, "H host"),
          LauncherOption.of(ACCESS, "prefix launch-agent tmpdir am"),
          LauncherOption.of(STREAMS, "output output-filename output-directory xml-file"),
          LauncherOption.of(FOLDER, "wdir wd path"),
          LauncherOption.of(APPFILE, "app"),
          LauncherOption.of(
              OTHER,
              "npersocket rankfile rf rank-by bind-to cpu-set cpu-list cpus-per-proc display"
                  + " timeout stdin debugger preload-files report-pid report-uri"));

  private Mpirun() {}

  static Command launch(MpiInstallation installation, JobRequest job) {
    List<String> words = new ArrayList<>(List.of(installation.launcher().toString()));
    if (job.allows(JobRequest.Allowance.ROOT)) {
      words.add("--allow-run-as-root");
    }
    // Named hosts get slots enough, and version 5 would heap the ranks on the first of them.
    if (job.allows(JobRequest.Allowance.OVERSUBSCRIBE)
        && job.placement().size() < 2
        && !job.hasFlag("oversubscribe")) {
      words.add("--oversubscribe");
    }
    if (job.allows(JobRequest.Allowance.UNBOUND) && !choosesBinding(job)) {
      words.addAll(List.of("--bind-to", "none"));
    }
    if (!job.hosts().isEmpty()) {
      words.addAll(List.of("-H", job.slots()));
    }
    job.size().ifPresent(ranks -> words.addAll(List.of("-n", ranks.toString())));

    Map<String, String> environment = new LinkedHashMap<>(job.variables());
    Optional<String> list = job.variable(ENV_LIST);
    if (list.isPresent()) {
      environment = forwarding(environment, list.get());
    } else {
      stayingHome(environment).forEach(name -> words.addAll(List.of("-x", name)));
    }
    words.addAll(job.flags());
    words.addAll(job.program());
    return new Command(words, environment);
  }

  /** The variables, with the list that takes them to other hosts added to the one in force. */
  static Map<String, String> forwarding(Map<String, String> variables, String listInForce) {
    Map<String, String> all = new LinkedHashMap<>(variables);
    List<String> names = stayingHome(variables);
    if (!names.isEmpty()) {
      Stream<String> kept =
          Stream.of(listInForce.split(";", -1))
              .filter(entry -> !entry.isEmpty() && !names.contains(entry.split("=", 2)[0]));
      all.put(ENV_LIST, Stream.concat(kept, names.stream()).collect(Collectors.joining(";")));
    }
    return all;
  }

  /** mpirun passes on only Open MPI's own variables unasked. */
  private static List<String> stayingHome(Map<String, String> variables) {
    return variables.keySet().stream().filter(name -> !name.startsWith("OMPI_")).toList();
  }

  private static boolean choosesBinding(JobRequest job) {
    return job.hasFlag("bind-to", "cpu-set", "cpu-list", "rankfile", "rf")
        || job.flags().stream().anyMatch(flag -> flag.toLowerCase(Locale.ROOT).contains(":pe="))
        || job.variable("OMPI_MCA_hwloc_base_binding_policy").isPresent()
        || job.variable("PRTE_MCA_hwloc_default_binding_policy").isPresent();
  }
}
