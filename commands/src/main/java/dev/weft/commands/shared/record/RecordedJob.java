package dev.weft.commands.shared.record;

import dev.weft.cluster.job.JobPlan;
import dev.weft.commands.shared.agent.HostAgents;
import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.diagnose.launch.Command;
import dev.weft.mpi.record.RecordLayout.Purpose;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/**
 * A job whose ranks will keep records.
 *
 * @param plain the same job without records
 * @param name by which the agents find those
 */
public record RecordedJob(Testbed bed, JobPlan plain, String name, Command command) {
  /**
   * Starts nothing yet.
   *
   * @param plan empty where the launch line does not name its programs
   * @throws IllegalArgumentException with a message for the user, where this cannot be recorded
   */
  public static RecordedJob of(Testbed bed, Optional<JobPlan> plan, Purpose purpose, boolean java) {
    String asked = purpose == Purpose.CHECK ? "--check" : "profile";
    if (plan.isEmpty()) {
      throw new IllegalArgumentException(
          asked
              + " cannot reach the programs of --multi-prog; name them in the launch line, with a"
              + " colon between two");
    }
    boolean inSlurm = bed.site().environment(Map.of()).containsKey("SLURM_JOB_ID");
    if (!inSlurm && bed.site().usesSrun()) {
      throw new IllegalArgumentException(
          asked
              + " runs a second step beside the job, so srun needs an allocation;"
              + " start weft in salloc or sbatch");
    }
    if (!java) {
      RecordingSetup.requireShim(asked);
    }
    String name = UUID.randomUUID().toString().substring(0, 13);
    JobPlan recorded =
        plan.get()
            .exporting(inSlurm ? HostAgents.SIDE_BY_SIDE : Map.of())
            .around(
                program -> RecordingSetup.around(program, purpose.variable() + "=" + name, java));
    return new RecordedJob(bed, plan.get(), name, bed.site().command(recorded));
  }
}
