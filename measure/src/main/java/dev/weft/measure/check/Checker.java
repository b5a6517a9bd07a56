package dev.weft.measure.check;

import dev.weft.cluster.job.Plan;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.stack.Command;
import dev.weft.measure.check.watch.Lookouts;
import dev.weft.measure.testbed.Testbed;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;

/** The check of one job. */
public final class Checker {
  private final Testbed bed;
  private final String job = UUID.randomUUID().toString().substring(0, 13);
  private final Plan plan;

  /**
   * Starts nothing yet.
   *
   * @throws IllegalArgumentException with a message for the user, where this cannot be checked
   */
  public Checker(Testbed bed, Plan unchecked, boolean java) {
    this.bed = bed;
    boolean inSlurm = bed.site().environment(Map.of()).containsKey("SLURM_JOB_ID");
    if (!inSlurm && bed.site().usesSrun()) {
      throw new IllegalArgumentException(
          "--check runs a second step beside the job, so srun needs an allocation;"
              + " start weft in salloc or sbatch");
    }
    plan =
        unchecked
            .exporting(inSlurm ? Lookouts.SIDE_BY_SIDE : Map.of())
            .around(program -> Recorder.around(program, job, java));
  }

  /** Whether the finding is a check's, and not one from the job's output. */
  public static boolean raised(Finding finding) {
    return finding.id().startsWith("check-");
  }

  /** The job, with ranks that keep records. */
  public Command command() {
    return bed.site().command(plan);
  }

  /**
   * Begins to watch. Call it just before the job starts.
   *
   * @param endJob called once a deadlock is proven
   * @param onStall told once where the ranks are, if all wait for long and no deadlock is proven
   */
  public Watch watch(Runnable endJob, Consumer<String> onStall) throws InterruptedException {
    return new Watch(new Lookouts(bed, job), endJob, onStall);
  }
}
