package dev.weft.commands.shared.testbed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.weft.cluster.job.JobLayout;
import dev.weft.cluster.job.JobPlan;
import dev.weft.cluster.job.Jvm;
import dev.weft.cluster.job.Site;
import dev.weft.cluster.process.Child;
import dev.weft.cluster.process.ChildExit;
import dev.weft.cluster.process.ChildLimits;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.launch.JobRequest.Allowance;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.diagnose.stack.registry.MpiStacks;
import dev.weft.mpi.output.LineBuffer;
import dev.weft.ranks.record.RankLifecycle;
import dev.weft.ranks.record.RankRecord;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** A job of weft's own ranks: limited in time and output, with its results sent as records. */
public record RankJob(Site site, JobPlan plan, Duration limit) {
  /** For jobs that look at the network, and must run wherever and however busy the cores are. */
  public static final Set<Allowance> ANYWHERE = Set.of(Allowance.OVERSUBSCRIBE, Allowance.UNBOUND);

  /** Small and quick to start. MPI gets the limit on open files that a C program would have. */
  private static final List<String> JVM_FLAGS =
      List.of("-XX:+UseSerialGC", "-Xms32m", "-Xmx128m", "-XX:-MaxFDLimit");

  /**
   * How long a job gets once it is over. Now and then an MPI hangs in MPI_Finalize after all the
   * work is done, or its launcher does after a rank has aborted.
   */
  private static final int SECONDS_TO_END = 4;

  /**
   * The plan for a main class of the module {@code ranks}, which calls {@link RankLifecycle#run}.
   *
   * @param java the main class and its arguments; JVM options before it override the usual ones
   */
  public static JobPlan plan(
      Site site,
      JobLayout layout,
      TypedSettings settings,
      Map<String, String> exported,
      List<String> java) {
    Map<String, String> variables = new HashMap<>(exported);
    variables.putAll(settings.variables());
    List<String> program = new ArrayList<>(site.java(variables));
    program.addAll(JVM_FLAGS);
    program.add("-D" + RankLifecycle.EXPECTED_RANKS + "=" + ranks(layout));
    program.addAll(List.of("-cp", Jvm.classPath("ranks", "mpi")));
    program.addAll(java);
    return new JobPlan(layout, settings, exported, ANYWHERE, program);
  }

  private static int ranks(JobLayout layout) {
    return Objects.requireNonNull(layout.ranks(), "weft's own jobs have a number of ranks");
  }

  public Command command() {
    return site.command(plan);
  }

  public RankOutput run() {
    return run(_ -> {});
  }

  /** Shows each record as it arrives, one at a time and on another thread. */
  public RankOutput run(Consumer<RankRecord> live) {
    Command command = command();
    int ranks = ranks(plan.layout());
    Child child = new Child(command, new ChildLimits(limit, (1 << 20) + ranks * (64L << 10)));
    Sorter sorter = new Sorter(child, ranks, live);
    long start = System.nanoTime();
    ChildExit ending;
    try (LineBuffer out = LineBuffer.batching(sorter::accept);
        LineBuffer err = LineBuffer.batching(sorter::accept)) {
      ending = child.run(out, err);
    }
    Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
    return new RankOutput(command, ranks, ending, elapsed, sorter.records, sorter.text.toString());
  }

  /** Tells records from the rest of the output. */
  private static final class Sorter {
    private final List<RankRecord> records = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();
    private final Child child;
    private final Consumer<RankRecord> live;
    private int working;

    Sorter(Child child, int ranks, Consumer<RankRecord> live) {
      this.live = live;
      this.child = child;
      this.working = ranks;
    }

    synchronized void accept(byte[] lines) {
      if (!child.isBeingStopped()) {
        new String(lines, UTF_8).lines().forEach(this::sort);
      }
    }

    private void sort(String line) {
      RankRecord.find(line).ifPresentOrElse(this::add, () -> note(line));
    }

    private void note(String line) {
      text.append(line).append('\n');
      if (MpiStacks.all().stream().anyMatch(stack -> stack.isFatalErrorLine(line))) {
        endSoon();
      }
    }

    private void add(RankRecord record) {
      records.add(record);
      live.accept(record);
      if (record.kind().equals(RankLifecycle.ENDED) && --working == 0) {
        endSoon();
      }
    }

    private void endSoon() {
      CompletableFuture.delayedExecutor(SECONDS_TO_END, SECONDS).execute(child::dismiss);
    }
  }
}
