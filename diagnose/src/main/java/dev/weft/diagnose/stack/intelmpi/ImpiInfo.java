package dev.weft.diagnose.stack.intelmpi;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.log.Line;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The table that {@code impi_info} prints. */
final class ImpiInfo implements FactReader {
  @Override
  public List<String> cues() {
    return List.of("| I_MPI_");
  }

  @Override
  public List<Fact> read(List<Line> lines) {
    Map<String, String> defaults = new HashMap<>();
    Line first = null;
    for (Line line : lines) {
      if (line.text().contains("| I_MPI_")) {
        String[] cells = line.text().split("\\|", -1);
        if (cells.length > 3 && cells[3].strip().startsWith("MPI_")) {
          defaults.put(cells[1].strip(), cells[2].strip().replace("not defined", ""));
          first = first == null ? line : first;
        }
      }
    }
    return first == null ? List.of() : List.of(new IntelMpiVariables(defaults, first.quote()));
  }
}
