package dev.weft.commands.attach;

import dev.weft.cluster.scheduler.JobRecord;
import dev.weft.cluster.scheduler.Scheduler;
import dev.weft.cluster.site.Allocation;
import dev.weft.commands.attach.find.FoundRank;
import dev.weft.commands.attach.find.LaunchName;
import dev.weft.commands.attach.find.ProcessTree;
import dev.weft.commands.attach.find.RankSelector;
import dev.weft.commands.shared.usage.OwnProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The job that the user has named. An exception's message is one line for the user.
 *
 * @param job the scheduler's, where that knows the hosts
 * @param launcher the job's mpirun, if it runs on this host
 * @param here whether this host has some of the ranks
 */
record JobTarget(
    RankSelector selection, Optional<JobRecord> job, Optional<OwnProcess> launcher, boolean here) {

  static JobTarget ofJob(String id) throws IOException {
    JobRecord job = running(id);
    return new JobTarget(
        new RankSelector(job.allotment().id(), Set.of()),
        Optional.of(job),
        Optional.empty(),
        false);
  }

  /** Takes whether to ask the scheduler for hosts, should ranks be missing here. */
  static JobTarget ofProcess(int pid, boolean ask) throws IOException {
    ProcessTree tree = new ProcessTree();
    OwnProcess process = tree.process(pid).orElseThrow(() -> notOwn(pid));
    Optional<String> step =
        ProcessTree.program(process).equals("srun")
            ? Scheduler.stepOf(pid, System.getenv())
            : Optional.empty();
    Set<String> launches = tree.launchesOf(process);
    Optional<String> id =
        step.map(it -> it.replaceFirst("\\..*", ""))
            .or(() -> Allocation.jobId(process.environment()));
    Optional<OwnProcess> launcher = tree.launcherOf(process);
    if (launches.isEmpty() && step.isEmpty()) {
      if (launcher.isEmpty() || id.isEmpty()) {
        throw new IOException(
            "process %d (%s) is no rank of an MPI job, and has started none"
                .formatted(pid, ProcessTree.program(process)));
      }
      // A launcher that leaves its ranks to the scheduler may not show which they are.
      return ofJob(id.get());
    }
    if (step.isPresent()) {
      JobRecord job = running(id.orElseThrow());
      String own = job.allotment().id() + step.get().substring(step.get().indexOf('.'));
      RankSelector selection = new RankSelector("", Set.of(LaunchName.ofSlurm(own)));
      return new JobTarget(selection, Optional.of(job), launcher, false);
    }
    RankSelector selection = new RankSelector("", launches);
    List<FoundRank> here = tree.ranks(selection);
    boolean whole = !here.isEmpty() && here.stream().allMatch(it -> it.size() == here.size());
    return new JobTarget(
        selection,
        ask && !whole ? id.flatMap(JobTarget::ifKnown) : Optional.empty(),
        launcher,
        !here.isEmpty());
  }

  private static IOException notOwn(int pid) {
    Path folder = Path.of("/proc/" + pid);
    if (ProcessTree.isApart(folder)) {
      return new IOException(
          "process " + pid + " is in a container with its own network; run weft in there");
    }
    return new IOException(
        Files.exists(folder)
            ? "process " + pid + " is not yours, and weft looks only at your own"
            : "there is no process " + pid + " on this host");
  }

  /** Under a scheduler that weft cannot ask, the user names the hosts. */
  private static Optional<JobRecord> ifKnown(String id) {
    try {
      return Optional.of(running(id));
    } catch (IOException | IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  private static JobRecord running(String id) throws IOException {
    JobRecord job = Scheduler.lookUp(id, System.getenv(), "attach", "--pid takes a process's id");
    if (job.ended()) {
      throw new IOException(
          "job %s has ended (%s); see 'weft explain --job %s'".formatted(id, job.state(), id));
    }
    String user = job.allotment().user();
    String me = System.getProperty("user.name");
    if (!user.isEmpty() && !user.equals(me) && !me.equals("?")) {
      throw new IOException("job %s is %s's, and weft looks only at your own".formatted(id, user));
    }
    if (job.allotment().hosts().isEmpty()) {
      throw new IOException("job %s is not running: its state is %s".formatted(id, job.state()));
    }
    return job;
  }
}
