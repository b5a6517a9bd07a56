package dev.weft.commands.doctor;

import dev.weft.diagnose.probe.GpuExchange;
import dev.weft.diagnose.probe.ProbeExchange;
import dev.weft.diagnose.report.Finding;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What {@code --fix} came to.
 *
 * @param tried how many sets of settings it ran
 * @param untried how many it had no time for
 * @param cure null where none helped
 */
public record FixResult(int tried, int untried, @Nullable Cure cure) {
  /**
   * The smallest set of variables that worked.
   *
   * @param gpu null where GPU memory was not tried
   * @param detour whether it only leads round an RDMA fabric that the hosts have
   * @param remaining the findings that no setting cured
   */
  public record Cure(
      Map<String, String> env,
      ProbeExchange after,
      @Nullable GpuExchange gpu,
      boolean detour,
      List<Finding> remaining) {}
}
