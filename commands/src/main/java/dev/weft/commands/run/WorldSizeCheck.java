package dev.weft.commands.run;

import dev.weft.cluster.job.JobLayout;
import dev.weft.cluster.job.JobPlan;
import dev.weft.commands.shared.testbed.RankJob;
import dev.weft.commands.shared.testbed.RankOutput;
import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.diagnose.probe.RunProblem;
import dev.weft.diagnose.probe.RunProblem.Kind;
import dev.weft.ranks.probe.Probe;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Catches a launch that makes each rank a job of its own. Such ranks all believe that they are rank
 * 0, write over each other's files and exit 0, so where that may happen it is tried beforehand.
 */
final class WorldSizeCheck {
  private WorldSizeCheck() {}

  static Optional<RunProblem> scattered(Testbed bed, JobPlan plan) {
    if (!bed.site().mayScatter(plan) || Objects.equals(plan.layout().ranks(), 1)) {
      return Optional.empty();
    }
    JobLayout two = new JobLayout(2, plan.layout().usedHosts().stream().limit(2).toList());
    List<String> main = List.of(Probe.class.getName(), Probe.ROLL_CALL);
    JobPlan call = RankJob.plan(bed.site(), two, plan.settings(), Map.of(), main);
    RankOutput output = new RankJob(bed.site(), call, bed.limit()).run();
    return output.problem().filter(problem -> problem.kind() == Kind.ONE_RANK_JOBS);
  }
}
