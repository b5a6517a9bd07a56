package dev.weft.diagnose.rules;

import dev.weft.diagnose.ending.OutputEnd;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.facts.MpiIdentity;
import dev.weft.diagnose.facts.Settings;
import dev.weft.diagnose.log.Log;
import dev.weft.diagnose.log.LogMessage;
import dev.weft.diagnose.report.Medium;
import dev.weft.diagnose.report.Route;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Answers what conditions ask about the job. */
final class RuleContext {
  /** Help messages speak of Slurm and srun whether or not the job has them. */
  private static final String SLURMS_OWN =
      "\\bsrun(?::| -| \\.?/)|#SBATCH|slurmstepd|SLURM_|salloc|sbatch ";

  private static final String TYPED_MPIRUN = "(?:mpirun|mpiexec)\\S{0,8} --?\\w";

  private final Facts facts;
  private final List<Log> logs;
  private final Settings settings;
  private final Optional<MpiIdentity> mpi;
  private final Condition.Nodes nodes;
  private final List<Route> routes;
  private final Set<String> fired = new HashSet<>();
  private final Set<String> expressions = new HashSet<>();
  private final Map<JobProperty, Boolean> properties = new EnumMap<>(JobProperty.class);
  private final CoveredLines coverage;
  private final boolean died;
  private final boolean explained;
  private final boolean finished;

  /** A rival has fired, but another rule has taken its message. */
  RuleContext(
      Facts facts,
      List<Log> logs,
      OutputEnd end,
      List<Occurrence> occurrences,
      List<Occurrence> rivals) {
    finished = end.isNormal();
    this.facts = facts;
    this.logs = logs;
    settings = facts.settings();
    mpi = facts.mpi();
    nodes = Condition.Nodes.of(facts);
    routes = facts.routes();
    coverage = new CoveredLines(occurrences);
    Stream.concat(occurrences.stream(), rivals.stream())
        .forEach(occurrence -> fired.add(occurrence.rule().id()));
    logs.forEach(log -> log.matches().keySet().forEach(p -> expressions.add(p.expression())));
    died = occurrences.stream().anyMatch(Occurrence::provesDeath);
    explained =
        occurrences.stream()
            .anyMatch(one -> one.provesDeath() && one.rule().role().compareTo(Role.FORM) < 0);
  }

  Facts facts() {
    return facts;
  }

  Optional<MpiIdentity> mpi() {
    return mpi;
  }

  Condition.Nodes nodes() {
    return nodes;
  }

  Settings settings() {
    return settings;
  }

  boolean hasLayer(String choice) {
    return Route.chooses(routes, choice);
  }

  boolean hasMedium(Medium medium) {
    return medium
        == routes.stream()
            .map(Route::medium)
            .filter(known -> known != Medium.UNKNOWN)
            .findFirst()
            .orElse(Medium.UNKNOWN);
  }

  boolean isSet(String name, String pattern) {
    return settings.value(name).filter(value -> Patterns.isIn(pattern, value)).isPresent();
  }

  boolean logsHold(String expression) {
    return expressions.contains(expression);
  }

  boolean hasFired(String id) {
    return fired.contains(id);
  }

  boolean shows(JobProperty property, Occurrence here) {
    return switch (property) {
      case DIED -> died;
      case FINISHED -> finished && !died;
      case FATAL -> here.effect() == Occurrence.Effect.FATAL;
      case SLOWED -> here.effect() == Occurrence.Effect.SLOWED;
      case SURVIVED -> here.effect() == Occurrence.Effect.SURVIVED;
      case EXPLAINED -> explained;
      case OWN_ADVICE -> here.detection().values().containsKey("advice");
      case OUTSIDE_SLURM ->
          logs.stream().noneMatch(log -> Patterns.isIn(SLURMS_OWN, log.text()))
              && (Stream.of(JobProperty.PBS, JobProperty.LSF, JobProperty.MACOS)
                      .anyMatch(other -> shows(other, here))
                  || logs.stream().anyMatch(log -> Patterns.isIn(TYPED_MPIRUN, log.text())));
      case RAN_ON -> !died && here.message() != null && outputFollows(here.message());
      default ->
          properties.computeIfAbsent(
              property,
              _ ->
                  property.isIn(facts) || logs.stream().anyMatch(log -> property.isIn(log.text())));
    };
  }

  private boolean outputFollows(LogMessage message) {
    Log log = message.log();
    for (int line = message.lastLine() + 1; line < log.lines().size(); line++) {
      if (!coverage.covers(log, line) && log.runtime().isOutput(log.textOf(line))) {
        return true;
      }
    }
    return false;
  }
}
