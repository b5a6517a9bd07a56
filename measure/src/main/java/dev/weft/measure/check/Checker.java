package dev.weft.measure.check;

import dev.weft.diagnose.report.Finding;
import dev.weft.measure.check.watch.Statuses;
import dev.weft.measure.record.RecordedJob;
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
  public static Watch watch(RecordedJob job, Runnable endJob, Consumer<String> onStall)
      throws InterruptedException {
    return new Watch(new Statuses(job.bed(), job.name()), endJob, onStall);
  }
}
