package dev.weft.cluster.scheduler;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the scheduler knows of one job. Null is what it does not say.
 *
 * @param state in the scheduler's word
 * @param ended false while the job waits or runs
 * @param status that of the job's script, as the scheduler writes it
 * @param account the job's and its failed steps' state, status and memory, in the scheduler's terms
 * @param outputs where the job's stdout and stderr went; the files may be gone
 */
public record JobRecord(
    String scheduler,
    String id,
    String state,
    boolean ended,
    @Nullable String status,
    @Nullable String memoryUsed,
    @Nullable String memoryRequested,
    @Nullable Integer nodes,
    String account,
    List<Path> outputs,
    @Nullable String script,
    Allotment allotment) {
  /**
   * Where the job runs, and as whom.
   *
   * @param id as its processes have it in their environment; an array's task has one of its own
   * @param user the owner's name; empty if the scheduler does not say
   * @param hosts none unless the job runs now
   */
  public record Allotment(String id, String user, List<String> hosts) {}
}
