package dev.weft.cluster.job;

import dev.weft.diagnose.launch.JobRequest.Allowance;
import dev.weft.diagnose.settings.TypedSettings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * One job to start.
 *
 * @param settings weft takes their variables to every rank on every host
 * @param exported variables that are only set for the launcher, as by {@code export} in a shell
 * @param programs one, or one for each part of the user's launch line
 * @param byLine whether that line starts the job, which then decides the layout too
 */
public record JobPlan(
    JobLayout layout,
    TypedSettings settings,
    Map<String, String> exported,
    Set<Allowance> allowances,
    List<List<String>> programs,
    boolean byLine) {
  public JobPlan(
      JobLayout layout,
      TypedSettings settings,
      Map<String, String> exported,
      Set<Allowance> allowances,
      List<String> program) {
    this(layout, settings, exported, allowances, List.of(program), false);
  }

  public List<String> program() {
    return programs.getFirst();
  }

  /** The same job, with other words to start each rank: a wrapper before its program. */
  public JobPlan around(UnaryOperator<List<String>> wrapper) {
    List<List<String>> wrapped =
        programs.stream().map(one -> one.isEmpty() ? one : wrapper.apply(one)).toList();
    return new JobPlan(layout, settings, exported, allowances, wrapped, byLine);
  }

  public JobPlan exporting(Map<String, String> more) {
    Map<String, String> all = new LinkedHashMap<>(exported);
    all.putAll(more);
    return new JobPlan(layout, settings, all, allowances, programs, byLine);
  }
}
