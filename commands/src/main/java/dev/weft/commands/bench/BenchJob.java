package dev.weft.commands.bench;

import dev.weft.cluster.job.JobLayout;
import dev.weft.cluster.job.JobPlan;
import dev.weft.cluster.process.ChildExit;
import dev.weft.cluster.site.HostList;
import dev.weft.commands.shared.testbed.ChosenComponents;
import dev.weft.commands.shared.testbed.RankJob;
import dev.weft.commands.shared.testbed.RankOutput;
import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.launch.JobRequest.Allowance;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.ranks.bench.BenchRanks;
import dev.weft.ranks.bench.Benchmark;
import dev.weft.ranks.bench.PairRounds;
import dev.weft.ranks.bench.SuspectLinks;
import dev.weft.ranks.probe.GpuPresence;
import dev.weft.ranks.record.RankRecord;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/**
 * One workload under one set of settings. Each run of it is a fresh launch, and one sample.
 *
 * @param settings in place of the testbed's own
 * @param everyCore whether each rank is unbound, and runs STREAM on all CPUs that it may use
 */
public record BenchJob(
    Testbed bed, JobLayout layout, TypedSettings settings, Workload workload, boolean everyCore) {
  /** No page fault of the JVM's falls into a timed loop, and the ranks can find its compilers. */
  private static final List<String> FOR_TIMING =
      List.of(
          "-Xms40m",
          "-Xmn24m",
          "-XX:+AlwaysPreTouch",
          "-XX:CICompilerCount=2",
          "-XX:-UseDynamicNumberOfCompilerThreads");

  /** A heap that is resident from the start, and no compiler that mallocs megabytes. */
  private static final List<String> FOR_MEMORY =
      List.of("-Xms32m", "-Xmx32m", "-XX:+AlwaysPreTouch", "-XX:TieredStopAtLevel=1");

  /** Each thread is the first to touch its arrays, and no collection moves them. */
  private static final List<String> FOR_EVERY_CORE =
      List.of(
          "-XX:-AlwaysPreTouch",
          "-XX:PretenureSizeThreshold=64k",
          "-D" + BenchRanks.EVERY_CORE + "=true");

  /** How many times its budget a step may need on a slow network. */
  private static final int SLOWEST_STEP = 60;

  public BenchJob(Testbed bed, JobLayout layout, TypedSettings settings, Workload workload) {
    this(bed, layout, settings, workload, false);
  }

  /** So many ranks, spread evenly over the hosts unless they take exactly every slot. */
  public static JobLayout spread(int ranks, HostList hosts) {
    return ranks == hosts.eachSlot().size()
        ? JobLayout.filling(hosts, ranks)
        : new JobLayout(ranks, hosts.names());
  }

  public int ranks() {
    return Objects.requireNonNull(layout.ranks());
  }

  public Command command() {
    return job().command();
  }

  /**
   * Launches it.
   *
   * @throws IllegalArgumentException with a message for the user, where a rank lacks a GPU
   */
  public BenchLaunch run() {
    return launched(job().run());
  }

  /** After each step, and on another thread, shows the launch as if it had been stopped there. */
  public BenchLaunch run(Consumer<BenchLaunch> afterEachStep) {
    RankJob job = job();
    Command command = job.command();
    List<RankRecord> records = new ArrayList<>();
    RankOutput output =
        job.run(
            record -> {
              records.add(record);
              if (record.kind().equals(BenchRanks.STEP_DONE)) {
                ChildExit stopped = new ChildExit.Dismissed();
                afterEachStep.accept(
                    BenchLaunch.of(
                        this,
                        new RankOutput(command, ranks(), stopped, Duration.ZERO, records, "")));
              }
            });
    return launched(output);
  }

  /** Only the ranks can tell: the host that starts them often has no GPU. */
  private BenchLaunch launched(RankOutput output) {
    List<RankRecord> lacking = output.all(GpuPresence.MISSING);
    if (!lacking.isEmpty()) {
      RankRecord rank = lacking.getFirst();
      throw new IllegalArgumentException(
          "--memory gpu: %s has %s".formatted(rank.text("host"), rank.text("reason")));
    }
    return BenchLaunch.of(this, output);
  }

  private RankJob job() {
    boolean memory = workload.has(Benchmark.MEMORY);
    List<String> java = new ArrayList<>(memory ? FOR_MEMORY : FOR_TIMING);
    if (workload.has(Benchmark.STREAM)) {
      java.add("-XX:MaxRAMPercentage=90");
    }
    if (everyCore) {
      java.addAll(FOR_EVERY_CORE);
    }
    java.add("-D" + BenchRanks.RANKS_PER_HOST + "=" + layout.ranksPerHost());
    java.add(BenchRanks.class.getName());
    java.add(workload.stepTime().toString());
    workload.steps().forEach(step -> java.add(step.toString()));
    TypedSettings revealing = ChosenComponents.verboseVariables(settings, bed.found(), ranks());
    JobPlan usual = RankJob.plan(bed.site(), layout, revealing, Map.of(), java);

    List<String> program = new ArrayList<>(usual.program());
    if (workload.has(Benchmark.STREAM)) {
      // Only the ranks know their caches, and with them the size of the arrays.
      program.removeIf(word -> word.startsWith("-Xmx"));
    }
    // Ranks are bound as the MPI would bind the user's own.
    Set<Allowance> allowances =
        memory || everyCore ? usual.allowances() : Set.of(Allowance.OVERSUBSCRIBE);
    return new RankJob(
        bed.site(), new JobPlan(layout, revealing, Map.of(), allowances, program), limit());
  }

  private Duration limit() {
    if (bed.options().timeout() != null) {
      return bed.limit();
    }
    long steps = workload.steps().size();
    if (workload.has(Benchmark.LINKS)) {
      steps = PairRounds.of(ranks()).size() + Math.min(SuspectLinks.MOST, (long) ranks() * ranks());
    }
    Duration step = Duration.ofMillis(Math.max(100, workload.stepTime().toMillis()));
    return bed.limit().plus(step.multipliedBy(SLOWEST_STEP * steps));
  }
}
