package dev.weft.diagnose.probe;

import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.ending.JobState;
import dev.weft.diagnose.facts.Fact;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.report.Evidence;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/**
 * Something that kept a job from starting, from ending, or from showing what it was meant to.
 *
 * @param detail what the rule's texts need to name it
 */
public record RunProblem(Kind kind, String detail, List<String> hosts, Evidence source)
    implements Fact {
  public RunProblem {
    hosts = List.copyOf(hosts);
  }

  /** Each has a rule. The names are stored in snapshots. */
  public enum Kind {
    NO_MPI("mpi-not-found"),
    UNKNOWN_LAUNCHER("launcher-unrecognised"),
    NO_LIBRARY("mpi-library-not-found"),
    FOREIGN_LIBRARY("launcher-library-mismatch"),
    HOSTS_UNREAD("hosts-not-inspected"),
    FEWER_HOSTS("job-on-fewer-hosts"),
    NOT_LAUNCHED("probe-not-launched"),
    ONE_RANK_JOBS("ranks-not-one-job"),
    DIED("probe-died"),
    HUNG("probe-hung"),
    RESULTS_LOST("probe-results-lost"),
    FAILURE_PREDICTED("failure-predicted"),
    CORRUPT("probe-data-corrupt"),
    TIMED_OUT("job-timed-out"),
    EXIT_STATUS("job-exit-status");

    private final String rule;

    Kind(String rule) {
      this.rule = rule;
    }

    public String rule() {
      return rule;
    }
  }

  public static RunProblem of(Kind kind, String detail, Evidence source) {
    return new RunProblem(kind, detail, List.of(), source);
  }

  /** How the probe's job ended, for facts that hold its problems. */
  public static JobState stateOfJob(Facts facts) {
    Set<Kind> fatal =
        Set.of(Kind.NOT_LAUNCHED, Kind.DIED, Kind.HUNG, Kind.TIMED_OUT, Kind.EXIT_STATUS);
    return JobState.ofLaunch(
        facts.all(RunProblem.class).stream().noneMatch(problem -> fatal.contains(problem.kind)));
  }

  public RunProblem on(Collection<String> where) {
    return new RunProblem(kind, detail, List.copyOf(where), source);
  }

  Detection detection() {
    return Detection.of(kind.rule, source).with("detail", detail).on(hosts);
  }
}
