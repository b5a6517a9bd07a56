package dev.weft.commands.attach;

import dev.weft.cluster.scheduler.JobRecord;
import dev.weft.cluster.site.HostList;
import dev.weft.cluster.site.ThisHost;
import dev.weft.commands.attach.judge.AttachVerdict;
import dev.weft.commands.attach.result.AttachResult;
import dev.weft.commands.attach.sample.AttachTask;
import dev.weft.commands.attach.sample.HostSample;
import dev.weft.commands.shared.agent.HostAgents;
import dev.weft.commands.shared.agent.HostAgents.Launch;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.mpi.record.RecordLayout;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Looks at a running job.
 *
 * @param time how long to sample
 * @param hosts to look at besides this one, for a job that no scheduler knows
 * @param mpi the launcher that starts the agents; null for the job's own
 * @param with for that launcher
 */
public record Attach(Duration time, HostList hosts, @Nullable String mpi, TypedSettings with) {
  private static final Duration SHORTEST = Duration.ofSeconds(1);
  private static final Duration LONGEST = Duration.ofMinutes(10);

  /** The verdict, and what it rests on. */
  public record Result(Report report, AttachResult attachment) {}

  public Attach {
    if (time.compareTo(SHORTEST) < 0 || time.compareTo(LONGEST) > 0) {
      throw new IllegalArgumentException("--time takes from 1s to 10m");
    }
  }

  public Result toJob(String id) throws IOException, InterruptedException {
    return to(JobTarget.ofJob(id), "PID");
  }

  public Result toProcess(int pid) throws IOException, InterruptedException {
    return to(JobTarget.ofProcess(pid, hosts.isEmpty()), Integer.toString(pid));
  }

  private Result to(JobTarget target, String pid) throws IOException, InterruptedException {
    String request = new AttachTask.Request(target.selection(), time.toMillis()).word();
    AttachTask task = new AttachTask(request);
    Launch launch = launch(target, HostAgents.program(task, request));
    Map<String, HostSample> reports = new ConcurrentHashMap<>();
    String trouble =
        new HostAgents<>(
                Optional.of(launch),
                task,
                HostSample.class,
                (agent, report) -> report.get().ifPresent(it -> reports.put(agent, it)))
            .finish(time);
    int asked = launch.hosts();
    Optional<Detection> silence =
        reports.size() >= asked
            ? Optional.empty()
            : Optional.of(
                Detection.of("attach-hosts-silent", Evidence.of("agents", trouble))
                    .with("silent", asked - reports.size())
                    .with("hosts", asked));
    if (reports.isEmpty() && target.job().isPresent()) {
      // Says so, if the job has ended meanwhile.
      JobTarget.ofJob(target.job().get().id());
    }
    // The user may have named one host in two ways.
    Map<String, HostSample> byHost = new TreeMap<>();
    reports.values().forEach(report -> byHost.put(report.host().name(), report));
    AttachVerdict assessment = new AttachVerdict(List.copyOf(byHost.values()));
    Optional<String> job = target.job().filter(_ -> silence.isEmpty()).map(JobRecord::id);
    return new Result(assessment.report(job, silence, pid), assessment.attachment());
  }

  private Launch launch(JobTarget target, List<String> agent) throws IOException {
    JobRecord job = target.job().orElse(null);
    if (job != null && job.scheduler().equals("Slurm")) {
      return AgentLaunch.bySlurm(job, agent);
    }
    List<String> names = new ArrayList<>(job == null ? hosts.names() : job.allotment().hosts());
    if (names.stream().allMatch(ThisHost::is)) {
      // In a process of its own, which Ctrl-Z cannot stop while it holds a rank.
      return new Launch(new Command(agent, Map.of()), 1);
    }
    if (target.here() && names.stream().noneMatch(ThisHost::is)) {
      names.addFirst(RecordLayout.host());
    }
    return AgentLaunch.byMpirun(target.launcher(), mpi, with, names, agent);
  }
}
