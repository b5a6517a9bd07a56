package dev.weft.cluster.job;

import dev.weft.cluster.process.Child;
import dev.weft.cluster.process.Limits;
import dev.weft.cluster.process.Output;
import dev.weft.cluster.process.SearchPath;
import dev.weft.diagnose.stack.Command;
import dev.weft.diagnose.stack.Installation;
import dev.weft.diagnose.stack.Job;
import dev.weft.diagnose.stack.SlurmPlugin;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Slurm's launcher, with the plugin that makes one job of an MPI's ranks. */
final class Srun {
  private final Path program;
  private final Optional<SlurmPlugin> plugin;

  Srun(Installation mpi, Map<String, String> environment) {
    program =
        SearchPath.of(environment)
            .find("srun")
            .orElseThrow(() -> new IllegalArgumentException("--launcher srun: found no srun"));
    Output list = Child.capture(Command.of(program.toString(), "--mpi=list"), Limits.TOOL);
    List<String> offered =
        (list.out() + list.err()).lines().map(line -> line.replace("srun:", "").strip()).toList();
    plugin = mpi.stack().slurmPlugin(mpi, offered, Files::exists);
  }

  /** Whether the job gets the plugin that is known to fit. */
  boolean fits(Job job) {
    return plugin.isPresent() && !choosesPlugin(job);
  }

  private static boolean choosesPlugin(Job job) {
    return job.hasFlag("mpi") || job.variables().containsKey("SLURM_MPI_TYPE");
  }

  Command command(Job job) {
    // Like mpirun, it is to end the job when one rank fails, and at the first Ctrl-C.
    List<String> words =
        new ArrayList<>(List.of(program.toString(), "--kill-on-bad-exit=1", "--quit-on-interrupt"));
    Map<String, String> variables = new LinkedHashMap<>();
    if (fits(job)) {
      words.add("--mpi=" + plugin.orElseThrow().name());
      variables.putAll(plugin.orElseThrow().variables());
      variables.keySet().removeAll(job.inherited().keySet());
    }
    variables.putAll(job.variables());
    if (job.inherited().containsKey("SLURM_EXPORT_ENV") && !job.hasFlag("export")) {
      words.add("--export=ALL");
    }
    Map<String, Integer> placement = job.placement();
    if (!placement.isEmpty()) {
      words.add("--nodes=" + placement.size());
      words.add("--nodelist=" + String.join(",", placement.keySet()));
      if (Collections.max(placement.values()).equals(Collections.min(placement.values()))) {
        words.add("--ntasks-per-node=" + Collections.max(placement.values()));
      }
    }
    job.size().ifPresent(ranks -> words.add("--ntasks=" + ranks));
    if (job.allows(Job.Allowance.OVERSUBSCRIBE)) {
      words.add("--overcommit");
    }
    words.addAll(job.flags());
    words.addAll(job.program());
    return new Command(words, variables);
  }
}
