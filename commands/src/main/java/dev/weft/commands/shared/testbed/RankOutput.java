package dev.weft.commands.shared.testbed;

import dev.weft.cluster.process.ChildExit;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.probe.RunProblem;
import dev.weft.diagnose.probe.RunProblem.Kind;
import dev.weft.diagnose.report.Evidence;
import dev.weft.ranks.record.RankLifecycle;
import dev.weft.ranks.record.RankRecord;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * What came back from a {@link RankJob}.
 *
 * @param ranks how many were asked for
 * @param text all that is not a record, from both streams, up to when weft began to stop the job
 */
public record RankOutput(
    Command command,
    int ranks,
    ChildExit ending,
    Duration elapsed,
    List<RankRecord> records,
    String text) {
  /** How the library refuses a world that is smaller than its launcher said. */
  private static final String ALONE = "made a world of 1.";

  public RankOutput {
    records = List.copyOf(records);
  }

  public List<RankRecord> all(String kind) {
    return records.stream().filter(record -> record.kind().equals(kind)).toList();
  }

  /** Whether every rank did all its work, but the job had to be stopped in MPI_Finalize. */
  public boolean lingered() {
    return allReached(RankLifecycle.ENDED) && !(ending instanceof ChildExit.Exited);
  }

  /** The hosts on which ranks joined the job. */
  public List<String> hosts() {
    return all(RankLifecycle.JOINED).stream()
        .map(record -> record.text("host"))
        .distinct()
        .toList();
  }

  /**
   * What went wrong, by the records of {@link RankLifecycle}. Without it, the results can be used.
   */
  public Optional<RunProblem> problem() {
    Optional<String> alone = text.lines().filter(line -> line.contains(ALONE)).findFirst();
    if (alone.isPresent()) {
      return Optional.of(RunProblem.of(Kind.ONE_RANK_JOBS, "", Evidence.of("probe", alone.get())));
    }
    if (all(RankLifecycle.JOINED).stream().anyMatch(record -> record.integer("size") != ranks)) {
      return problem(Kind.ONE_RANK_JOBS, "");
    }
    if (allReached(RankLifecycle.ENDED) && (ending.succeeded() || lingered())) {
      return Optional.empty();
    }
    if (all(RankLifecycle.STARTED).isEmpty()) {
      return problem(Kind.NOT_LAUNCHED, "");
    }
    // A job that has not done its work is dismissed only after a rank has aborted.
    boolean died = ending instanceof ChildExit.Exited || ending instanceof ChildExit.Dismissed;
    return problem(died ? Kind.DIED : Kind.HUNG, stage());
  }

  /** How the launcher ended. */
  public Evidence evidence(String more) {
    String launcher = String.valueOf(Path.of(command.words().getFirst()).getFileName());
    return Evidence.of(launcher, ending.describe() + more);
  }

  private Optional<RunProblem> problem(Kind kind, String detail) {
    String progress =
        "; of %d ranks, %d started, %d passed MPI_Init and %d finished"
            .formatted(
                ranks,
                all(RankLifecycle.STARTED).size(),
                all(RankLifecycle.JOINED).size(),
                all(RankLifecycle.ENDED).size());
    return Optional.of(RunProblem.of(kind, detail, evidence(progress)));
  }

  private String stage() {
    if (!allReached(RankLifecycle.JOINED)) {
      return "in MPI_Init";
    }
    return allReached(RankLifecycle.ENDED) ? "in MPI_Finalize" : "after MPI_Init";
  }

  private boolean allReached(String kind) {
    return all(kind).size() >= ranks;
  }
}
