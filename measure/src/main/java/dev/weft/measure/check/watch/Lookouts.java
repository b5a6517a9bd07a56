package dev.weft.measure.check.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weft.cluster.job.Jvm;
import dev.weft.cluster.job.Layout;
import dev.weft.cluster.job.Plan;
import dev.weft.cluster.job.Presence;
import dev.weft.cluster.process.Child;
import dev.weft.cluster.process.Ending;
import dev.weft.cluster.process.Limits;
import dev.weft.cluster.process.WholeLines;
import dev.weft.measure.testbed.RankJob;
import dev.weft.measure.testbed.Testbed;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * A lookout on each host of a job. On other hosts they are a small job of their own, so they need
 * no shared folder, add nothing to the program's output, and outlive its crash.
 */
public final class Lookouts {
  /** In Slurm, a step would otherwise wait until the other one has ended. */
  public static final Map<String, String> SIDE_BY_SIDE = Map.of("SLURM_OVERLAP", "1");

  private static final Duration TO_START = Duration.ofSeconds(60);
  private static final Duration TO_REPORT = Duration.ofSeconds(5);
  private static final int MOST_TROUBLE = 2000;

  private final Board board;

  @SuppressWarnings("JdkObsolete") // another thread writes it
  private final StringBuffer trouble = new StringBuffer();

  private final Thread thread;
  private final Runnable dismissal;

  /** Starts them, and waits until they are at their posts or have failed. */
  public Lookouts(Testbed bed, String job) throws InterruptedException {
    List<String> hosts = bed.layout().usedHosts();
    board = new Board(Math.max(1, hosts.size()));
    Runnable work;
    if (hosts.isEmpty()) {
      Semaphore dismissed = new Semaphore(0);
      work = () -> watchHere(new Lookout(job), dismissed);
      dismissal = dismissed::release;
    } else {
      Child child = new Child(bed.site().command(plan(bed, hosts, job)), Limits.NONE);
      work = () -> listenTo(child);
      dismissal = child::dismiss;
    }
    thread = Thread.ofPlatform().daemon().name("lookouts").start(work);
    if (!hosts.isEmpty() && !board.next(TO_START).fresh()) {
      note("Not every host's lookout reported.");
    }
  }

  /** Waits for the next round. */
  public View next() throws InterruptedException {
    return board.next(TO_REPORT);
  }

  /** Ends them, and gives what else they or their launcher have said. */
  public String dismiss() throws InterruptedException {
    String said = trouble.toString().strip();
    dismissal.run();
    thread.join();
    return said;
  }

  private static Plan plan(Testbed bed, List<String> hosts, String job) {
    List<String> java = new ArrayList<>(Jvm.start());
    java.addAll(List.of("-XX:+UseSerialGC", "-Xms16m", "-Xmx1g", "-XX:TieredStopAtLevel=1"));
    java.addAll(List.of("-cp", Jvm.lib() + "/*", Lookout.class.getName(), job));
    return new Plan(
        Layout.onePerHost(hosts),
        bed.options().with(),
        SIDE_BY_SIDE,
        RankJob.ANYWHERE,
        Presence.require(List.of(Jvm.java(), Jvm.jar("measure")), 1, java));
  }

  private void watchHere(Lookout lookout, Semaphore dismissed) {
    try {
      do {
        board.post("", lookout.look());
      } while (!dismissed.tryAcquire(Lookout.ROUND.toMillis(), TimeUnit.MILLISECONDS));
    } catch (IOException | InterruptedException e) {
      note("The lookout failed: " + e);
    } finally {
      board.close();
    }
  }

  private void listenTo(Child child) {
    Telegraph.Receiver receiver = new Telegraph.Receiver(board::post);
    try (WholeLines out = new WholeLines(lines -> sort(lines, receiver));
        WholeLines err = new WholeLines(lines -> sort(lines, receiver))) {
      Ending ending = child.run(out, err);
      note("The lookouts' launcher " + ending.describe() + ".");
    } finally {
      board.close();
    }
  }

  private synchronized void sort(byte[] lines, Telegraph.Receiver receiver) {
    new String(lines, UTF_8).lines().filter(line -> !receiver.accept(line)).forEach(this::note);
  }

  private void note(String line) {
    if (trouble.length() < MOST_TROUBLE && !line.isBlank()) {
      trouble.append(line.stripTrailing() + "\n");
    }
  }
}
