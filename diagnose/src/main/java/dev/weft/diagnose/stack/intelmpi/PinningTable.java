package dev.weft.diagnose.stack.intelmpi;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.RankBinding;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.log.Line;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The table of ranks and CPUs that {@code I_MPI_DEBUG=4} prints. */
final class PinningTable implements FactReader {
  private static final Pattern ROW =
      Pattern.compile("(?:^|: )\\s*(\\d{1,7}) +\\d+ +(\\S+) +\\{([\\d,]+)}");

  @Override
  public List<String> cues() {
    return List.of("Pin cpu");
  }

  @Override
  public List<Fact> read(List<Line> lines) {
    return lines.stream()
        .filter(line -> line.text().indexOf('}') > 0)
        .flatMap(PinningTable::binding)
        .toList();
  }

  private static Stream<Fact> binding(Line line) {
    return ROW.matcher(line.text())
        .results()
        .limit(1)
        .map(
            row ->
                new RankBinding(
                    Integer.parseInt(row.group(1)),
                    row.group(2),
                    row.group(3),
                    RankBinding.cpusIn(row.group(3)),
                    line.quote()));
  }
}
