package dev.weft.commands.shared.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weft.cluster.job.JobLayout;
import dev.weft.cluster.job.JobPlan;
import dev.weft.cluster.job.Jvm;
import dev.weft.cluster.job.MissingFileCheck;
import dev.weft.cluster.job.Site;
import dev.weft.cluster.process.Child;
import dev.weft.cluster.process.ChildExit;
import dev.weft.cluster.process.ChildLimits;
import dev.weft.cluster.process.Chunks;
import dev.weft.commands.shared.testbed.RankJob;
import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.mpi.output.LineBuffer;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * An agent on each host of a job. On other hosts they are a small job of their own, so they need no
 * shared folder, add nothing to the program's output, and outlive its crash.
 *
 * @param <R> what they report
 */
public final class HostAgents<R extends Record> {
  /** In Slurm, a step would otherwise wait until the other one has ended. */
  public static final Map<String, String> SIDE_BY_SIDE = Map.of("SLURM_OVERLAP", "1");

  private static final Duration TO_START = Duration.ofSeconds(60);
  private static final Duration TO_EXIT = Duration.ofSeconds(3);
  private static final int MOST_TROUBLE = 2000;

  /** A command that starts one agent on each of so many hosts. */
  public record Launch(Command command, int hosts) {
    /** By the site's launcher. */
    public static Launch by(
        Site site, List<String> hosts, TypedSettings settings, List<String> program) {
      JobPlan plan =
          new JobPlan(
              JobLayout.onePerHost(hosts), settings, SIDE_BY_SIDE, RankJob.ANYWHERE, program);
      return new Launch(site.command(plan), hosts.size());
    }
  }

  private final int agents;
  private final Class<R> type;
  private final BiConsumer<String, Supplier<Optional<R>>> inbox;
  private final Set<String> fresh = new HashSet<>();
  private final StringBuilder trouble = new StringBuilder();
  private final Thread thread;
  private final Runnable dismissal;
  private boolean ended;

  /**
   * Starts them, and waits until each has reported or they have failed.
   *
   * @param task for this host; other hosts make their own of its class
   * @param inbox gets each report with its agent's name, from any thread. A report is read only
   *     when it is asked for, and is empty if it cannot be.
   */
  public HostAgents(
      Testbed bed,
      String job,
      HostTask<R> task,
      Class<R> type,
      BiConsumer<String, Supplier<Optional<R>>> inbox)
      throws InterruptedException {
    this(launch(bed, task, job), task, type, inbox);
  }

  /** The same, started by a command of the caller's, or else as a thread on this host. */
  public HostAgents(
      Optional<Launch> launch,
      HostTask<R> task,
      Class<R> type,
      BiConsumer<String, Supplier<Optional<R>>> inbox)
      throws InterruptedException {
    this.type = type;
    this.inbox = inbox;
    agents = launch.map(Launch::hosts).orElse(1);
    Runnable work;
    if (launch.isEmpty()) {
      Semaphore dismissed = new Semaphore(0);
      work = () -> runHere(task, dismissed);
      dismissal = dismissed::release;
    } else {
      Child child = new Child(launch.get().command(), ChildLimits.NONE);
      work = () -> listenTo(child);
      dismissal = child::dismiss;
    }
    thread = Thread.ofPlatform().daemon().name("agents").start(work);
    if (!await(TO_START)) {
      note("Not every host's agent reported.");
    }
  }

  /** Waits until each has reported again, but no longer than that, and says whether they have. */
  public synchronized boolean next(Duration patience) throws InterruptedException {
    fresh.clear();
    return await(patience);
  }

  /** For a task that reports once: waits that much longer for them, and lets them exit. */
  public String finish(Duration patience) throws InterruptedException {
    if (await(patience)) {
      thread.join(TO_EXIT);
    }
    return dismiss();
  }

  /** Ends them, and gives what else they or their launcher have said. */
  public String dismiss() throws InterruptedException {
    String said = said();
    dismissal.run();
    thread.join();
    return said;
  }

  private synchronized boolean await(Duration patience) throws InterruptedException {
    long deadline = System.nanoTime() + patience.toNanos();
    while (fresh.size() < agents && !ended && deadline - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
    }
    return fresh.size() >= agents;
  }

  private static Optional<Launch> launch(Testbed bed, HostTask<?> task, String job) {
    List<String> used = bed.layout().usedHosts();
    // Slurm chooses the nodes of each step anew, and prefers those on which no agent runs.
    boolean roams = bed.options().given() != null && bed.site().usesSrun();
    List<String> hosts =
        roams
            ? Stream.concat(used.stream(), bed.site().hosts().names().stream()).distinct().toList()
            : used;
    return hosts.isEmpty()
        ? Optional.empty()
        : Optional.of(Launch.by(bed.site(), hosts, bed.options().with(), program(task, job)));
  }

  /** The words that start one agent. */
  public static List<String> program(HostTask<?> task, String job) {
    List<String> java = new ArrayList<>(Jvm.start());
    java.addAll(List.of("-XX:+UseSerialGC", "-Xms16m", "-Xmx1g", "-XX:TieredStopAtLevel=1"));
    java.addAll(List.of("--enable-native-access=ALL-UNNAMED", "-cp", Jvm.lib() + "/*"));
    java.addAll(List.of(HostAgent.class.getName(), task.getClass().getName(), job));
    return MissingFileCheck.require(List.of(Jvm.java(), Jvm.jar("commands")), 1, java);
  }

  private void runHere(HostTask<R> task, Semaphore dismissed) {
    try {
      do {
        task.look().ifPresent(report -> post("", () -> Optional.of(report)));
      } while (!task.looksOnce()
          && !dismissed.tryAcquire(task.pause().toMillis(), TimeUnit.MILLISECONDS));
      task.last().ifPresent(report -> post("", () -> Optional.of(report)));
    } catch (IOException | InterruptedException e) {
      note("The agent failed: " + e);
    } finally {
      end();
    }
  }

  private void listenTo(Child child) {
    Chunks.Receiver receiver =
        new Chunks.Receiver(message -> post(message.sender(), () -> read(message)));
    try (LineBuffer out = LineBuffer.batching(lines -> sort(lines, receiver));
        LineBuffer err = LineBuffer.batching(lines -> sort(lines, receiver))) {
      ChildExit ending = child.run(out, err);
      note("The agents' launcher " + ending.describe() + ".");
    } finally {
      end();
    }
  }

  private Optional<R> read(Chunks.Message message) {
    try (InputStream json = message.open()) {
      return Optional.of(HostAgent.JSON.readValue(json, type));
    } catch (IOException _) {
      note("An agent's report could not be read; is weft the same on all hosts?");
      return Optional.empty();
    }
  }

  private synchronized void sort(byte[] lines, Chunks.Receiver receiver) {
    String text = new String(lines, UTF_8);
    receiver.accept(text);
    text.lines().filter(line -> !Chunks.isPart(line)).forEach(this::note);
  }

  private synchronized void post(String agent, Supplier<Optional<R>> report) {
    inbox.accept(agent, report);
    fresh.add(agent);
    notifyAll();
  }

  private synchronized void end() {
    ended = true;
    notifyAll();
  }

  private synchronized void note(String line) {
    if (trouble.length() < MOST_TROUBLE && !line.isBlank()) {
      trouble.append(line.stripTrailing()).append('\n');
    }
  }

  private synchronized String said() {
    return trouble.toString().strip();
  }
}
