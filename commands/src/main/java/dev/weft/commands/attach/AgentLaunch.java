package dev.weft.commands.attach;

import dev.weft.cluster.job.LaunchOptions;
import dev.weft.cluster.job.Site;
import dev.weft.cluster.process.SearchPath;
import dev.weft.cluster.scheduler.JobRecord;
import dev.weft.cluster.scheduler.Scheduler;
import dev.weft.cluster.site.HostList;
import dev.weft.commands.shared.agent.HostAgents;
import dev.weft.commands.shared.agent.HostAgents.Launch;
import dev.weft.commands.shared.usage.OwnProcess;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.settings.TypedSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How agents get onto the hosts of a job that runs already. */
final class AgentLaunch {
  /**
   * What a launcher needs to reach hosts. Its other variables might name the job's output files.
   */
  private static final Pattern WAY_TO_HOSTS =
      Pattern.compile(
          "PATH|LD_LIBRARY_PATH|\\w*(_ROOT|_PREFIX)|SSH_AUTH_SOCK|KRB5CCNAME|(OMPI|PRTE)_MCA_(plm|oob)_.*"
              + "|(I_MPI_)?HYDRA_(LAUNCHER|BOOTSTRAP|IFACE).*|(LSB|LSF|PBS|SGE|SLURM)_.*|PE_HOSTFILE|JOB_ID");

  private AgentLaunch() {}

  /** As one more step of the job, which asks for nothing that the others hold. */
  static Launch bySlurm(JobRecord job, List<String> agent) {
    int hosts = job.allotment().hosts().size();
    List<String> words = new ArrayList<>(List.of("/usr/bin/env"));
    // weft may run in another job, whose shape srun would take for this one's.
    System.getenv().keySet().stream()
        .filter(name -> name.matches("(SLURM|SRUN)_(?!CONF|JWT|CLUSTERS|OVERLAP).*"))
        .forEach(name -> words.addAll(List.of("-u", name)));
    words.addAll(
        List.of("srun", "--jobid=" + job.allotment().id(), "--job-name=" + Scheduler.ATTACH_STEP));
    words.addAll(List.of("--nodes=" + hosts, "--ntasks=" + hosts, "--ntasks-per-node=1"));
    words.addAll(List.of("--mpi=none", "--mem=0", "--gres=none", "--cpu-bind=none", "--chdir=/"));
    words.addAll(List.of("--kill-on-bad-exit=0", "--wait=0", "--quiet"));
    words.addAll(agent);
    return new Launch(new Command(words, HostAgents.SIDE_BY_SIDE), hosts);
  }

  /**
   * By the job's own mpirun with its way to the hosts, which is known to work; the user's second
   * terminal may have no MPI loaded. Failing that, by the one on the PATH.
   */
  static Launch byMpirun(
      Optional<OwnProcess> launcher,
      @Nullable String mpi,
      TypedSettings with,
      List<String> hosts,
      List<String> agent)
      throws IOException {
    Map<String, String> environment = new HashMap<>(System.getenv());
    String named = mpi;
    if (mpi == null && launcher.isPresent()) {
      Map<String, String> its = new HashMap<>(launcher.get().environment());
      its.keySet().removeIf(WAY_TO_HOSTS.asMatchPredicate().negate());
      environment.putAll(its);
      named = fileOf(launcher.get());
    }
    HostList list = HostList.parse(String.join(",", hosts));
    Site site =
        new Site(new LaunchOptions(null, list, named, null, false, null, with, null), environment);
    Command command = Launch.by(site, hosts, with, agent).command();
    return new Launch(
        new Command(command.words(), environment).with(command.environment()), hosts.size());
  }

  /** Launchers behave by the name that they are called by, and Open MPI 5 changes it. */
  private static String fileOf(OwnProcess launcher) throws IOException {
    Path file = launcher.folder().resolve("exe").toRealPath();
    String called = launcher.commandLine().getFirst();
    return SearchPath.of(launcher.environment())
        .find(called)
        .filter(found -> String.valueOf(found.getFileName()).matches("mpi(run|exec).*"))
        .orElse(file.resolveSibling("."))
        .toString();
  }
}
