package dev.weft.commands.check;

import dev.weft.commands.check.watch.CheckAgents;
import dev.weft.commands.shared.record.RecordedJob;
import dev.weft.diagnose.report.Finding;
import java.util.function.Consumer;

/** The check of one job. */
public final class Checker {
  private Checker() {}

  /** Whether the finding is a check's, and not one from the job's output. */
  public static boolean raised(Finding finding) {
    return finding.id().startsWith("check-");
  }

  /**
   * Begins to watch. Call it just before the job starts.
   *
   * @param endJob called once a deadlock is proven
   * @param onStall told once where the ranks are, if all wait for long and no deadlock is proven
   */
  public static WatchedJob watch(RecordedJob job, Runnable endJob, Consumer<String> onStall)
      throws InterruptedException {
    return new WatchedJob(new CheckAgents(job.bed(), job.name()), endJob, onStall);
  }
}
