package dev.weft.diagnose.placement;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.log.Line;
import dev.weft.diagnose.report.Evidence;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads how many threads a program says it runs. */
public final class ThreadCounts implements FactReader {
  /** A program's own statement of its threads per rank. */
  record Threads(int count, Evidence source) implements Fact {}

  private static final Pattern THREADS =
      Pattern.compile(
          "(?i)(?:number of (?:openmp |omp )threads|threads(?:/| per )(?:mpi )?(?:rank|process|task))"
              + "\\s*[:=]?\\s*(\\d{1,5})\\b|\\b(\\d{1,5}) openmp thread");

  @Override
  public List<String> cues() {
    return List.of("OpenMP thread");
  }

  @Override
  public List<Fact> read(List<Line> lines) {
    List<Fact> facts = new ArrayList<>();
    for (Line line : lines) {
      if (line.text().contains("hread")) {
        THREADS
            .matcher(line.text())
            .results()
            .findFirst()
            .map(said -> said.group(said.group(1) != null ? 1 : 2))
            .ifPresent(count -> facts.add(new Threads(Integer.parseInt(count), line.quote())));
      }
    }
    return facts;
  }
}
