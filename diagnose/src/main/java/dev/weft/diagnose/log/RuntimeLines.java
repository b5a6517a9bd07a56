package dev.weft.diagnose.log;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells the lines of MPIs, launchers and schedulers from those of the program. */
public final class RuntimeLines {
  private static final String SLURM = "srun: |slurmstepd";
  private static final String JAVA_LIBRARY = "weft: rank ";

  private final Pattern prefix;
  private final List<MessageShape> shapes;

  /**
   * From what the MPIs print.
   *
   * @param prefixes regular expressions for the starts of their lines
   * @param shapes the first that fits a line counts
   */
  public RuntimeLines(List<String> prefixes, List<MessageShape> shapes) {
    this.prefix =
        Pattern.compile(
            Stream.concat(Stream.of(SLURM, JAVA_LIBRARY), prefixes.stream())
                .collect(Collectors.joining("|", "\\s*(?:", ")")));
    this.shapes = List.copyOf(shapes);
  }

  /** A line that carries the mark of an MPI, a launcher or a scheduler. */
  public boolean isFromRuntime(String line) {
    return SourceHost.inPrefix(line) != null || prefix.matcher(line).lookingAt();
  }

  /** Whether the line may be the application's own words. */
  public boolean isOutput(String line) {
    return line.chars().anyMatch(Character::isLetterOrDigit)
        && !isFromRuntime(line)
        && !LineShapes.isCommand(line)
        && !isInKnownShape(line)
        && !LineShapes.isBacktrace(line);
  }

  /** Whether a line that holds a word such as "error" reports no trouble after all. */
  public boolean deniesTrouble(String line) {
    return LineShapes.isTypedOrRetold(line)
        || (!isFromRuntime(line) && LineShapes.isHarmlessWording(line));
  }

  private boolean isInKnownShape(String line) {
    for (MessageShape shape : shapes) {
      if (shape.holds(line)) {
        return true;
      }
    }
    return false;
  }

  Optional<LineRange> messageAround(Log log, LineRange matched) {
    return shapes.stream().flatMap(shape -> shape.around(log, matched).stream()).findFirst();
  }
}
