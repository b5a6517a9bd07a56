package dev.weft.commands.run;

import dev.weft.cluster.process.Child;
import dev.weft.cluster.process.ChildExit;
import dev.weft.cluster.process.ChildLimits;
import dev.weft.cluster.process.SignalRelay;
import dev.weft.cluster.site.Allocation;
import dev.weft.commands.check.Checker;
import dev.weft.commands.check.Suppressions;
import dev.weft.commands.check.WatchedJob;
import dev.weft.commands.profile.ProfileRun;
import dev.weft.commands.profile.collect.ProfileAgents;
import dev.weft.commands.profile.verdict.OtherPaths;
import dev.weft.commands.profile.verdict.ProbedPaths;
import dev.weft.commands.profile.verdict.ProfileVerdict;
import dev.weft.commands.shared.record.RecordedJob;
import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.commands.shared.usage.HostUsage;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.Logs;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.ending.JobState;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.LogSink;
import dev.weft.diagnose.probe.RunProblem;
import dev.weft.diagnose.probe.RunProblem.Kind;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.settings.LaunchLine;
import java.io.FileDescriptor;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The user's job on weft's own streams, from its start to its verdict and status. */
final class JobExecution {
  private static final int TIMED_OUT = 124;
  private static final int NOT_STARTED = 127;

  /** What shows that a job did not really run, whatever its launcher's status. */
  private static final Set<String> NO_JOB = Set.of(Kind.ONE_RANK_JOBS.rule(), "java-rank-exited");

  private final Testbed bed;
  private final Child child;
  private final LauncherExit end;
  private final LogSink log = Logs.sink("job output");

  JobExecution(Testbed bed, Command command) {
    this.bed = bed;
    Duration timeout = bed.options().timeout();
    ChildLimits limits = timeout == null ? ChildLimits.NONE : ChildLimits.NONE.withTime(timeout);
    child = new Child(command, limits).inheritInput();
    String launcher =
        bed.options().line().map(LaunchLine::launcher).orElse(command.words().getFirst());
    end = new LauncherExit(child, String.valueOf(Path.of(launcher).getFileName()));
  }

  /** Hosts are the doctor's to judge. Here they were looked at only to steer. */
  static Report judge(
      Testbed bed, List<RunProblem> problems, List<Log> logs, List<Detection> seen) {
    return Diagnosis.of(factsOf(bed).and(Facts.of(problems)), logs, seen);
  }

  private static Facts factsOf(Testbed bed) {
    return new Facts(bed.facts().facts(), List.of());
  }

  /** For one of several jobs, each of which needs the whole input. */
  JobExecution repeatingInput() {
    child.repeatInput();
    return this;
  }

  Run.Result run() {
    SignalRelay signals = new SignalRelay(child);
    return result(pass(signals), signals, List.of(), false);
  }

  Run.Result check(RecordedJob job, Suppressions known, Consumer<String> onStall)
      throws InterruptedException {
    WatchedJob watch = Checker.watch(job, child::dismiss, onStall);
    SignalRelay signals = new SignalRelay(child);
    ChildExit ending = pass(signals);
    WatchedJob.Outcome checked = watch.finish(ending, signals.interrupted());
    Run.Result result =
        result(ending, signals, known.apply(checked.detections()), !checked.detections().isEmpty());
    Report report = result.report();
    if (checked.detections().isEmpty()) {
      String ranks = checked.ranks() + (checked.ranks() == 1 ? " rank" : " ranks");
      String more = report.verdict().exitStatus() == 0 ? "" : " But the job shows other trouble.";
      report = report.withSummary("Checked " + ranks + ", and found no fault." + more);
    }
    if (!checked.limits().isEmpty()) {
      report =
          report.withSummary(
              report.summary() + " Not checked: " + String.join("; ", checked.limits()) + ".");
    }
    return new Run.Result(result.status(), report, result.interrupted());
  }

  Run.Profiled profile(RecordedJob job, List<String> command, Consumer<String> progress)
      throws InterruptedException {
    ProfileAgents collector = new ProfileAgents(bed, job.name());
    String started = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    SignalRelay signals = new SignalRelay(child);
    ChildExit ending = pass(signals);
    ProfileAgents.Outcome collected = collector.finish();
    boolean endedItself = ending instanceof ChildExit.Exited && !signals.interrupted();
    OtherPaths paths = new ProbedPaths(bed, job.plain(), endedItself, progress);
    List<Detection> seen = new ArrayList<>(collected.detections());
    seen.addAll(ProfileVerdict.of(collected.profile(), collected.observed(), paths));
    Run.Result result = result(ending, signals, seen, false);
    Report report = collected.observed().map(result.report()::withObserved).orElse(result.report());
    if (report.findings().isEmpty()) {
      report = report.withSummary(ProfileVerdict.allClear(collected.profile()));
    }
    List<String> hosts = collected.profile().hosts().stream().map(HostUsage::name).toList();
    ProfileRun.Job which =
        new ProfileRun.Job(Allocation.jobId(System.getenv()).orElse(null), command, hosts, started);
    return new Run.Profiled(
        new Run.Result(result.status(), report, result.interrupted()),
        new ProfileRun(result.status(), which, collected.profile()));
  }

  private ChildExit pass(SignalRelay signals) {
    // What a launcher prints about an end that was asked for would read as a failure.
    Consumer<byte[]> copy =
        lines -> {
          if (end.admits(lines) && !signals.interrupted()) {
            log.write(lines);
          }
        };
    try (StreamRelay out =
            new StreamRelay(FileDescriptor.out, copy, e -> end.couldNotWrite("stdout", e));
        StreamRelay err =
            new StreamRelay(FileDescriptor.err, copy, e -> end.couldNotWrite("stderr", e))) {
      return child.run(out, err);
    }
  }

  /**
   * Where a check has {@code located} the ranks, that says more than a status that was asked for.
   */
  private Run.Result result(
      ChildExit launchers, SignalRelay signals, List<Detection> checked, boolean located) {
    // MPICH 4.0's launcher exits 0 when it is told to end.
    ChildExit ending =
        launchers.succeeded() && signals.interrupted()
            ? new ChildExit.Exited(signals.status())
            : launchers;
    boolean asked = located && (signals.interrupted() || ending instanceof ChildExit.Dismissed);
    Facts facts = factsOf(bed).and(JobState.ofLaunch(ending.succeeded()));
    Report report =
        asked || signals.interrupted()
            ? Diagnosis.of(
                asked ? facts : facts.and(end.problem(ending)), List.of(log.finish()), checked)
            : end.judge(ending, facts, log.finish(), checked);
    return new Run.Result(status(ending, report), report, signals.interrupted());
  }

  private static int status(ChildExit ending, Report report) {
    return switch (ending) {
      case ChildExit.Exited(int status) -> status == 0 ? ofFindings(report) : status;
      case ChildExit.TimedOut _ -> TIMED_OUT;
      case ChildExit.NotStarted _ -> NOT_STARTED;
      case ChildExit.Flooded _, ChildExit.Dismissed _ -> 1;
    };
  }

  private static int ofFindings(Report report) {
    return report.findings().stream()
        .flatMap(one -> Stream.concat(Stream.of(one), one.consequences().stream()))
        .filter(one -> Checker.raised(one) || NO_JOB.contains(one.id()))
        .map(Finding::severity)
        .max(Comparator.naturalOrder())
        .map(Verdict::exitStatus)
        .orElse(0);
  }
}
