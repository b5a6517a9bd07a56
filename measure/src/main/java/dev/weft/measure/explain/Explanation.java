package dev.weft.measure.explain;

import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.Logs;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.NodeCount;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.TextInput;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.rules.Sighting;
import dev.weft.measure.info.Info;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Judges the text that a job left behind. */
public final class Explanation {
  /** The name that stands for standard input. */
  public static final String STDIN = "-";

  private Explanation() {}

  public static Report of(
      List<String> files, InputStream stdin, @Nullable Integer nodes, @Nullable Path snapshot)
      throws IOException {
    if (nodes != null && nodes < 1) {
      throw new IllegalArgumentException("--nodes must be 1 or more, not " + nodes);
    }
    Facts background = snapshot == null ? Facts.NONE : Info.stored(snapshot).facts();
    Facts known =
        nodes == null
            ? Facts.NONE
            : Facts.NONE.and(new NodeCount(nodes, Evidence.of("--nodes", nodes.toString())));
    List<Log> logs = new ArrayList<>();
    for (String file : files.stream().distinct().toList()) {
      logs.add(read(file, stdin));
    }
    List<Sighting> sightings =
        logs.stream().allMatch(Log::isEmpty)
            ? List.of(Sighting.of("empty-input", Evidence.of(logs.getFirst().source(), "(empty)")))
            : List.of();
    Report report = Diagnosis.of(background, logs, known, sightings);
    return report.verdict() == Verdict.CLEAN && report.transport().observed() == null
        ? report.withSummary(
            "This text shows no sign of trouble. Nor does it show which network the job used:"
                + " 'weft doctor' measures that.")
        : report;
  }

  private static Log read(String file, InputStream stdin) throws IOException {
    String name = file.equals(STDIN) ? "stdin" : file;
    try (InputStream in =
        file.equals(STDIN) ? TextInput.open(stdin) : TextInput.open(Path.of(file))) {
      return Logs.read(name, in);
    } catch (IOException e) {
      throw new IOException("cannot read " + name + ": " + TextInput.reason(e), e);
    }
  }
}
