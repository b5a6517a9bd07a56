package dev.weft.commands.profile;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fields that {@code profile} adds to its report.
 *
 * @param status that which weft exited with
 * @param scaling null without {@code --ranks}
 */
public record ProfileRun(
    int status,
    Job job,
    Profile profile,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Scaling scaling) {
  public ProfileRun(int status, Job job, Profile profile) {
    this(status, job, profile, null);
  }

  /**
   * Which job it was.
   *
   * @param id the scheduler's; null outside an allocation
   * @param command as the user gave it
   * @param hosts those that ran a rank
   * @param started in ISO 8601, UTC
   */
  public record Job(@Nullable String id, List<String> command, List<String> hosts, String started) {
    public Job {
      command = List.copyOf(command);
      hosts = List.copyOf(hosts);
    }
  }
}
