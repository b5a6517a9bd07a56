package dev.weft.commands.attach.find;

import dev.weft.cluster.site.Allocation;
import dev.weft.commands.shared.usage.OwnProcess;
import java.util.Set;

/**
 * Which ranks are meant, on any host.
 *
 * @param job the scheduler's id; empty to go by the launches
 * @param launches as in {@link FoundRank#launch}
 */
public record RankSelector(String job, Set<String> launches) {
  boolean holds(OwnProcess process, String launch) {
    return job.isEmpty()
        ? launches.contains(launch)
        : Allocation.jobId(process.environment()).filter(this::isJob).isPresent();
  }

  /** PBS adds its server's name, long or short. */
  private boolean isJob(String id) {
    return id.split("[.@]", 2)[0].equals(job.split("[.@]", 2)[0]);
  }
}
