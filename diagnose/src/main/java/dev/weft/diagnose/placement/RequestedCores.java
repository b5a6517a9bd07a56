package dev.weft.diagnose.placement;

import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.log.FactReader;
import dev.weft.diagnose.log.Line;
import dev.weft.diagnose.report.Evidence;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads from the job's last launch line how many cores each rank is confined to. */
public final class RequestedCores implements FactReader {
  record CoresPerRank(int cores, Evidence source) implements Fact {}

  private static final Pattern LAUNCH =
      Pattern.compile("^[^#]{0,200}?(?<![\\w.@\\[-])(?:mpirun|mpiexec|srun)[.\\w]{0,8} +[-./\\w$]");
  private static final Pattern ONE_CORE = Pattern.compile("-bind-to[= ]+(?:core|hwthread)(?!:\\d)");
  private static final Pattern PER_RANK =
      Pattern.compile("(?i)(?::pe=|-cpus-per-(?:proc|rank)[= ]+)(\\S+)");
  private static final Pattern PER_TASK =
      Pattern.compile(
          "(?:#SBATCH|srun)(?: +-\\S+(?: +\\w\\S*)?){0,30}? +(?:-c *|--cpus-per-task[= ]+)(\\S+)");
  private static final Pattern UNBOUND =
      Pattern.compile("-(?:bind-to|cpu[-_]bind)[= ]+(?:\\w+,)?no|--whole");

  @Override
  public List<String> cues() {
    return List.of("-bind-to", "--cpus-per-task");
  }

  @Override
  public List<Fact> read(List<Line> lines) {
    return lines.reversed().stream()
        .filter(line -> line.text().contains("run") || line.text().contains("mpiexec"))
        .filter(line -> LAUNCH.matcher(line.text()).find())
        .findFirst()
        .filter(launch -> !UNBOUND.matcher(launch.text()).find())
        .flatMap(
            launch -> launch.text().contains("srun") ? ofSrun(launch, lines) : ofMpirun(launch))
        .map(List::<Fact>of)
        .orElse(List.of());
  }

  private static Optional<CoresPerRank> ofMpirun(Line launch) {
    if (PER_RANK.matcher(launch.text()).find()) {
      return number(PER_RANK, launch);
    }
    return Optional.of(new CoresPerRank(1, launch.quote()))
        .filter(_ -> ONE_CORE.matcher(launch.text()).find());
  }

  private static Optional<CoresPerRank> ofSrun(Line launch, List<Line> lines) {
    if (PER_TASK.matcher(launch.text()).find()) {
      return number(PER_TASK, launch);
    }
    return lines.stream()
        .filter(line -> line.text().startsWith("#SBATCH"))
        .flatMap(line -> number(PER_TASK, line).stream())
        .findFirst();
  }

  /** Empty where a variable stands for the number. */
  private static Optional<CoresPerRank> number(Pattern option, Line line) {
    return option
        .matcher(line.text())
        .results()
        .map(match -> match.group(1).replaceFirst(":.*", ""))
        .filter(value -> value.matches("[1-9]\\d{0,4}"))
        .findFirst()
        .map(value -> new CoresPerRank(Integer.parseInt(value), line.quote()));
  }
}
