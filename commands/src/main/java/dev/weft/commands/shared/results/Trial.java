package dev.weft.commands.shared.results;

import dev.weft.diagnose.report.Finding;
import java.util.List;

/**
 * One launch of one arm, as it is saved. All counts start at 0.
 *
 * @param part which launch of the round, where the benchmarks need several
 * @param findings why it failed; or, in an arm's first good launch, what was seen of its settings
 */
public record Trial(int round, int part, int arm, Measurement result, List<Finding> findings) {
  public Trial {
    findings = List.copyOf(findings);
  }
}
