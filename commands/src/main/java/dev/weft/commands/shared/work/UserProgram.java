package dev.weft.commands.shared.work;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.weft.cluster.job.JobLayout;
import dev.weft.cluster.job.JobPlan;
import dev.weft.cluster.job.Jvm;
import dev.weft.cluster.job.LaunchOptions;
import dev.weft.cluster.job.Site;
import dev.weft.cluster.process.Child;
import dev.weft.cluster.process.ChildExit;
import dev.weft.cluster.process.ChildLimits;
import dev.weft.cluster.site.SiteMpi;
import dev.weft.commands.doctor.ProbeRun;
import dev.weft.commands.profile.Profile;
import dev.weft.commands.profile.collect.ProfileAgents;
import dev.weft.commands.run.LauncherExit;
import dev.weft.commands.run.Run;
import dev.weft.commands.shared.record.RecordedJob;
import dev.weft.commands.shared.results.Figure;
import dev.weft.commands.shared.results.Measurement;
import dev.weft.commands.shared.results.Measurement.Failure;
import dev.weft.commands.shared.results.Result;
import dev.weft.commands.shared.testbed.ChosenComponents;
import dev.weft.commands.shared.testbed.RankJob;
import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.ending.JobState;
import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.probe.ProbeExchange;
import dev.weft.diagnose.probe.RunProblem;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Route;
import dev.weft.mpi.output.LineBuffer;
import dev.weft.ranks.probe.Probe;
import dev.weft.ranks.program.PeakMemory;
import dev.weft.ranks.record.RankRecord;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The user's own program, started as by {@code weft run}. */
final class UserProgram implements Work {
  /** Without {@code --timeout}, a launch hangs when it takes so many times the longest good one. */
  private static final int PATIENCE = 10;

  private static final Duration LEAST_PATIENCE = Duration.ofMinutes(1);

  /** Runs a rank, marks its end, and then becomes the JVM that reports its peak memory. */
  private static final String AROUND_RANK =
      """
      java=$1 jar=$2; shift 2
      "$@" || exit
      echo '%s' >&2
      [ -x "$java" ] && [ -r "$jar" ] || exit 0
      unset LD_PRELOAD JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
      %sexec "$java" %s -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xmx16m -cp "$jar" %s >&2
      """
          .formatted(
              RankRecord.of(ProgramOutput.ENDED),
              Jvm.KEEP_CHARSET,
              String.join(" ", Jvm.QUIET),
              PeakMemory.class.getName());

  /** What is found out once for each set of settings. */
  private record Prepared(JobPlan plan, Optional<RunProblem> refusal) {}

  private record Ended(ChildExit ending, LauncherExit exit) {}

  private final List<String> words;
  private final @Nullable Metric metric;
  private final JobLayout layout;
  private final Map<Object, Prepared> prepared = new HashMap<>();
  private final Map<Object, Optional<ProfileAgents.Outcome>> profiles = new HashMap<>();
  private final Map<Object, Facts> probes = new HashMap<>();
  private Duration longest = Duration.ZERO;

  UserProgram(List<String> words, @Nullable Metric metric, LaunchOptions options) {
    this.words = List.copyOf(words);
    this.metric = metric;
    boolean open = options.ranks() == null && new Site(options, System.getenv()).hosts().isEmpty();
    LaunchOptions unsteered = options.withSettings(options.with());
    JobLayout found =
        new Run(open ? unsteered.withRanks(2) : unsteered, words, true).plan().layout();
    // A launch line that leaves the number open has not been asked, or could not start.
    layout =
        found.ranks() == null
            ? new JobLayout(Math.max(2, found.nodes()), found.hosts(), found.knownNodes())
            : found;
  }

  private int ranks() {
    return requireNonNull(layout.ranks());
  }

  @Override
  public String description() {
    String sense = metric != null && metric.higherIsBetter() ? "--higher-is-better " : "";
    String how = metric == null ? "" : "--metric " + Command.quote(metric.toString()) + " " + sense;
    return how + "-- " + new Command(words, Map.of());
  }

  @Override
  public JobLayout layout() {
    return layout;
  }

  @Override
  public int parts() {
    return 1;
  }

  @Override
  public int figures() {
    return 1;
  }

  @Override
  public boolean mayCommunicate() {
    return true;
  }

  @Override
  public boolean mayCall(String collectives) {
    return true;
  }

  @Override
  public List<Command> commands(Testbed bed) {
    return List.of(run(bed).command());
  }

  private Run run(Testbed bed) {
    LaunchOptions options = bed.options().withSettings(bed.settings());
    // An arm on the built-in engine has no allocation, yet all arms must have the same ranks.
    boolean placed = !bed.site().hosts().isEmpty() && !layout.hosts().isEmpty();
    return new Run(placed ? options : options.withRanks(ranks()), words, true);
  }

  /** Fills the file caches, shows how long a launch takes, profiles, and tries the metric. */
  @Override
  public void warmUp(Testbed bed) {
    Prepared job = prepare(bed);
    if (job.refusal.isEmpty()) {
      ProgramOutput output = new ProgramOutput(metric);
      boolean ended = rehearse(bed, job, output);
      if (ended && output.ambiguousLine().isPresent()) {
        throw new IllegalArgumentException(
            ("--metric '%s' matches several numbers, or a decimal comma, in: %s%nPut a capture"
                    + " group around one number, or give the program LC_ALL=C.")
                .formatted(metric, output.ambiguousLine().get()));
      }
      if (ended && output.figure().isEmpty()) {
        throw new IllegalArgumentException(
            "--metric '%s' finds no figure above 0 in the program's output, whose last line is: %s"
                .formatted(metric, output.lastLine()));
      }
    }
  }

  @Override
  public Optional<Profile> profile(Testbed bed) {
    Prepared job = prepare(bed);
    if (job.refusal.isEmpty() && !profiles.containsKey(key(bed))) {
      rehearse(bed, job, new ProgramOutput(metric));
    }
    return profiled(bed).map(ProfileAgents.Outcome::profile);
  }

  private Optional<ProfileAgents.Outcome> profiled(Testbed bed) {
    return profiles.getOrDefault(key(bed), Optional.empty());
  }

  /** A launch that does not count, so that the shim and the agents disturb no figure. */
  private boolean rehearse(Testbed bed, Prepared job, ProgramOutput output) {
    probes.computeIfAbsent(key(bed), _ -> probe(bed));
    profiles.put(key(bed), Optional.empty());
    Optional<RecordedJob> recorded = recorded(bed);
    try {
      if (recorded.isEmpty()) {
        return start(bed, bed.site().command(job.plan), output).ending.succeeded();
      }
      ProfileAgents collector = new ProfileAgents(recorded.get().bed(), recorded.get().name());
      boolean ended = start(bed, recorded.get().command(), output).ending.succeeded();
      ProfileAgents.Outcome outcome = collector.finish();
      profiles.put(
          key(bed), Optional.of(outcome).filter(_ -> ended && outcome.profile().complete()));
      return ended;
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      return false;
    } finally {
      output.finish();
    }
  }

  /** Empty for what {@code weft profile} would refuse, which can be measured all the same. */
  private Optional<RecordedJob> recorded(Testbed bed) {
    try {
      return Optional.of(run(bed).profiled());
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  @Override
  public Optional<Route> transport(Testbed bed) {
    if (prepare(bed).refusal.isEmpty()) {
      probes.computeIfAbsent(key(bed), _ -> probe(bed));
    }
    return known(bed).map(ProgramTransport::route);
  }

  private Optional<ProgramTransport> known(Testbed bed) {
    Facts probed = probes.getOrDefault(key(bed), Facts.NONE);
    return profiled(bed)
        .flatMap(
            own -> own.observed().map(route -> ProgramTransport.of(route, own.profile(), probed)))
        .or(() -> ProgramTransport.ofProbe(probed));
  }

  @Override
  public WorkLaunch launch(Testbed bed, int part) {
    Prepared job = prepare(bed);
    if (job.refusal.isPresent()) {
      return WorkLaunch.refused(Facts.of(List.of(job.refusal.get())));
    }
    ProgramOutput output = new ProgramOutput(metric);
    Ended ended = start(bed, bed.site().command(job.plan), output);
    ChildExit ending = ended.ending;
    Optional<ProgramTransport> transport = known(bed);
    Measurement result = measurement(ending, output, transport);
    Log log = output.finish();

    List<Fact> facts = new ArrayList<>(transport.map(ProgramTransport::facts).orElse(List.of()));
    facts.add(JobState.ofLaunch(ending.succeeded()));
    List<Detection> detections = new ArrayList<>();
    if (!result.succeeded()) {
      // How the probe fared says nothing of why the program failed.
      facts.removeIf(ProbeExchange.class::isInstance);
    }
    if (!result.succeeded() && ending.succeeded()) {
      Evidence last = Evidence.of("its last line", output.lastLine());
      detections.add(Detection.of("compare-metric-missing", last));
    }
    return new WorkLaunch(
        result, known -> ended.exit.judge(ending, known.and(Facts.of(facts)), log, detections));
  }

  private Measurement measurement(
      ChildExit ending, ProgramOutput output, Optional<ProgramTransport> transport) {
    double seconds = WorkLaunch.seconds(output.elapsed());
    Optional<Double> value = output.figure().filter(_ -> ending.succeeded());
    if (value.isEmpty()) {
      boolean hung = ending instanceof ChildExit.TimedOut;
      return Measurement.ofFailure(hung ? Failure.HUNG : Failure.FAILED, seconds);
    }
    Figure figure =
        metric == null
            ? new Figure("wall-time", ranks(), 0, null, "s", false, 0)
            : new Figure("metric", ranks(), 0, null, "", metric.higherIsBetter(), 0);
    return new Measurement(
        seconds,
        null,
        List.of(figure.withValue(Result.rounded(value.get()))),
        transport.map(ProgramTransport::route).orElse(null),
        transport.map(ProgramTransport::source).orElse(null),
        output.peakMemory().map(Result::rounded).orElse(null),
        false);
  }

  @Override
  public Optional<Double> memory(Testbed bed, WorkLaunch launched) {
    return Optional.ofNullable(launched.result().peakMemory());
  }

  private Ended start(Testbed bed, Command command, ProgramOutput output) {
    Duration patience =
        longest.isZero()
            ? ChildLimits.NONE.time()
            : Collections.max(List.of(LEAST_PATIENCE, longest.multipliedBy(PATIENCE)));
    ChildLimits limits =
        ChildLimits.NONE.withTime(requireNonNullElse(bed.options().timeout(), patience));
    Child child = new Child(command, limits).repeatInput();
    LauncherExit exit = new LauncherExit(child, "launcher");
    ChildExit ending;
    try (LineBuffer out = lines(exit, output, true);
        LineBuffer err = lines(exit, output, false)) {
      ending = child.run(out, err);
    }
    if (ending.succeeded()) {
      longest = Collections.max(List.of(longest, output.elapsed()));
    }
    return new Ended(ending, exit);
  }

  private static LineBuffer lines(LauncherExit exit, ProgramOutput output, boolean stdout) {
    return LineBuffer.batching(
        lines -> {
          if (exit.admits(lines)) {
            output.read(lines, stdout);
          }
        });
  }

  private static Object key(Testbed bed) {
    return List.of(bed.site(), bed.settings());
  }

  private Prepared prepare(Testbed bed) {
    return prepared.computeIfAbsent(
        key(bed),
        _ -> {
          Run run = run(bed);
          Optional<RunProblem> refusal = run.refusal();
          return new Prepared(
              run.wrappable().map(plan -> plan.around(UserProgram::watched)).orElse(run.plan()),
              refusal);
        });
  }

  private static List<String> watched(List<String> words) {
    List<String> program = new ArrayList<>(List.of("/bin/sh", "-c", AROUND_RANK, "weft"));
    program.addAll(List.of(Jvm.java().toString(), Jvm.jar("ranks").toString()));
    program.addAll(words);
    return program;
  }

  private Facts probe(Testbed bed) {
    // The probe's path is the job's only where it can be put on the job's hosts.
    boolean placed = Objects.equals(layout.knownNodes(), Math.max(1, layout.usedHosts().size()));
    boolean known = bed.options().given() == null || bed.site().mpi() instanceof SiteMpi.Found;
    if (ranks() < 2 || !placed || !known || !bed.obstacles().isEmpty()) {
      return Facts.NONE;
    }
    List<String> hosts = bed.layout().usedHosts();
    JobLayout few = new JobLayout(Math.max(2, hosts.size()), hosts);
    JobPlan plan =
        RankJob.plan(
            bed.site(),
            few,
            ChosenComponents.verboseVariables(
                bed.settings(), bed.found(), Math.max(2, hosts.size())),
            Map.of(),
            List.of(Probe.class.getName()));
    ProbeRun probe = ProbeRun.of(new RankJob(bed.site(), plan, bed.limit()).run(), few);
    return probe.problems().isEmpty() ? Facts.of(probe.facts()) : Facts.NONE;
  }
}
