package dev.weft.commands.shared.results;

import dev.weft.diagnose.report.Report;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that {@code weft bench} has to say.
 *
 * @param context null in a file that does not give one
 * @param memoryFits empty unless {@code memory} ran at two rank counts or more
 */
public record BenchRun(
    Report report, @Nullable RunContext context, List<Result> results, List<MemoryFit> memoryFits)
    implements SavedOutcome {
  public BenchRun {
    results = List.copyOf(results);
    memoryFits = List.copyOf(memoryFits);
  }

  @Override
  public String json() {
    return ResultFile.json(report, new ResultFile.BenchBody(context, results, memoryFits));
  }

  @Override
  public OutputFile.Extent extent() {
    return OutputFile.Extent.of(!results.isEmpty(), context != null && context.complete());
  }
}
