package dev.weft.cluster.job;

import dev.weft.cluster.process.Child;
import dev.weft.cluster.process.ChildLimits;
import dev.weft.cluster.process.ChildOutput;
import dev.weft.cluster.process.SearchPath;
import dev.weft.cluster.site.Allocation;
import dev.weft.cluster.site.HostList;
import dev.weft.cluster.site.SiteMpi;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.launch.JobRequest;
import dev.weft.diagnose.launch.SlurmPlugin;
import dev.weft.diagnose.report.HostNames;
import dev.weft.diagnose.settings.LaunchLine;
import dev.weft.diagnose.stack.MpiInstallation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Slurm's launcher, with the plugin that makes one job of an MPI's ranks. */
final class Srun {
  private static final String PLUGIN = "SLURM_MPI_TYPE";
  private static final Pattern USUAL_PLUGIN = Pattern.compile("(?m)^MpiDefault\\s*=\\s*(\\S+)");

  private final Path program;
  private final Optional<SlurmPlugin> plugin;
  private final List<HostList> components;

  /** Under the user's launch line, weft's own jobs get no other plugin than that line does. */
  private final boolean choosesPlugin;

  Srun(SiteMpi mpi, Optional<LaunchLine> line, Map<String, String> environment) {
    String name = line.map(LaunchLine::launcher).orElse("srun");
    program =
        SearchPath.of(environment)
            .find(name)
            .orElseThrow(() -> new IllegalArgumentException("found no " + name));
    plugin =
        mpi instanceof SiteMpi.Found(MpiInstallation found, _, _)
            ? found.stack().slurmPlugin(found, offered(program), Files::exists)
            : Optional.empty();
    components = Allocation.components(environment);
    choosesPlugin = line.isEmpty();
  }

  private static List<String> offered(Path srun) {
    ChildOutput list = Child.capture(Command.of(srun.toString(), "--mpi=list"), ChildLimits.TOOL);
    return (list.out() + list.err())
        .lines()
        .map(line -> line.replace("srun:", "").strip())
        .toList();
  }

  /** Whether the job gets the plugin that is known to fit. */
  boolean fits(JobRequest job) {
    if (plugin.isEmpty() || job.hasFlag("mpi") || job.variables().containsKey(PLUGIN)) {
      return false;
    }
    return choosesPlugin
        || (job.variable(PLUGIN).orElseGet(this::usualPlugin).startsWith(plugin.get().name())
            && job.inherited().keySet().containsAll(plugin.get().variables().keySet()));
  }

  private String usualPlugin() {
    Command config = Command.of(program.resolveSibling("scontrol").toString(), "show", "config");
    Matcher usual = USUAL_PLUGIN.matcher(Child.capture(config, ChildLimits.TOOL).out());
    return usual.find() ? usual.group(1) : "";
  }

  Command command(JobRequest job) {
    // Like mpirun, it is to end the job when one rank fails, and at the first Ctrl-C.
    List<String> common = new ArrayList<>(List.of("--kill-on-bad-exit=1", "--quit-on-interrupt"));
    Map<String, String> variables = new LinkedHashMap<>();
    if (choosesPlugin && fits(job)) {
      common.add("--mpi=" + plugin.orElseThrow().name());
      variables.putAll(plugin.orElseThrow().variables());
      variables.keySet().removeAll(job.inherited().keySet());
    }
    variables.putAll(job.variables());
    if (job.inherited().containsKey("SLURM_EXPORT_ENV") && !job.hasFlag("export")) {
      common.add("--export=ALL");
    }
    List<String> words = new ArrayList<>(List.of(program.toString()));
    for (List<String> placing : placing(job)) {
      if (words.size() > 1) {
        words.add(":");
      }
      words.addAll(common);
      words.addAll(placing);
      if (job.allows(JobRequest.Allowance.OVERSUBSCRIBE)) {
        words.add("--overcommit");
      }
      words.addAll(job.flags());
      words.addAll(job.program());
    }
    return new Command(words, variables);
  }

  /** The options that place the ranks, for each component of the allocation that gets some. */
  List<List<String>> placing(JobRequest job) {
    Map<String, Integer> left = job.placement();
    if (components.isEmpty() || left.isEmpty()) {
      return List.of(placing(left, job.size()));
    }
    List<List<String>> steps = new ArrayList<>();
    for (int group = 0; group < components.size(); group++) {
      Map<String, Integer> own = new LinkedHashMap<>(left);
      own.keySet().retainAll(components.get(group).slots().keySet());
      for (Map.Entry<String, Integer> host : own.entrySet()) {
        String name = host.getKey();
        // Components may share a host.
        if (components.stream().skip(group + 1L).anyMatch(one -> one.slots().containsKey(name))) {
          host.setValue(
              Math.min(host.getValue(), components.get(group).slots().getOrDefault(name, 0)));
        }
        left.merge(name, -host.getValue(), (all, taken) -> all + taken == 0 ? null : all + taken);
      }
      if (!own.isEmpty()) {
        List<String> step = new ArrayList<>(List.of("--het-group=" + group));
        step.addAll(placing(own, own.values().stream().reduce(Integer::sum)));
        steps.add(step);
      }
    }
    if (!left.isEmpty()) {
      throw new IllegalArgumentException(
          "the allocation does not hold " + HostNames.brief(left.keySet(), 60));
    }
    return steps;
  }

  private static List<String> placing(Map<String, Integer> placement, Optional<Integer> size) {
    List<String> words = new ArrayList<>();
    if (!placement.isEmpty()) {
      words.add("--nodes=" + placement.size());
      words.add("--nodelist=" + String.join(",", placement.keySet()));
      if (Collections.max(placement.values()).equals(Collections.min(placement.values()))) {
        words.add("--ntasks-per-node=" + Collections.max(placement.values()));
      }
    }
    size.ifPresent(ranks -> words.add("--ntasks=" + ranks));
    return words;
  }
}
