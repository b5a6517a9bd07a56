package dev.weft.commands.check;

import dev.weft.cluster.process.ChildExit;
import dev.weft.commands.check.judge.CheckVerdict;
import dev.weft.commands.check.judge.Deadlock;
import dev.weft.commands.check.judge.JobEnd;
import dev.weft.commands.check.judge.WorldState;
import dev.weft.commands.check.record.RankState;
import dev.weft.commands.check.watch.CheckAgents;
import dev.weft.commands.check.watch.JobObservation;
import dev.weft.diagnose.detect.Detection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** A job that is being watched. Times count the agents' rounds, of which four make a second. */
public final class WatchedJob {
  /** A send that MPI will buffer looks blocked too, for as long as it takes to connect. */
  private static final int ROUNDS_TO_CONFIRM = 12;

  /** With the two seconds until a rank is at rest, that makes 30. */
  private static final int ROUNDS_UNTIL_STALLED = 112;

  /** How long ranks get to die once their launcher has ended. */
  private static final int ROUNDS_TO_END = 20;

  /** How long a host that is silent is waited for then. */
  private static final int MISSED_ROUNDS_TO_END = 5;

  /**
   * What came of it.
   *
   * @param ranks how many were checked
   * @param limits what they could not be checked for
   */
  public record Outcome(List<Detection> detections, int ranks, List<String> limits) {}

  private final CheckAgents agents;
  private final CompletableFuture<Optional<Deadlock>> deadlock = new CompletableFuture<>();

  WatchedJob(CheckAgents agents, Runnable endJob, Consumer<String> onStall) {
    this.agents = agents;
    Thread.ofPlatform().daemon().name("check").start(() -> follow(endJob, onStall));
  }

  private void follow(Runnable endJob, Consumer<String> onStall) {
    Optional<Deadlock> suspected = Optional.empty();
    List<RankState> before = List.of();
    int confirmed = 0;
    int stalled = 0;
    boolean told = false;
    try {
      while (!deadlock.isDone()) {
        JobObservation view = agents.next();
        if (!view.fresh()) {
          Thread.sleep(1000);
          continue;
        }
        boolean same = view.states().equals(before);
        before = view.states();
        Optional<Deadlock> found = same ? suspected : Deadlock.in(new WorldState(before));
        boolean persists = found.isPresent() && suspected.filter(found.get()::includes).isPresent();
        confirmed = persists ? confirmed + 1 : 0;
        suspected = found;
        if (confirmed == ROUNDS_TO_CONFIRM && deadlock.complete(found)) {
          endJob.run();
        }
        stalled = same && view.stalled() && !view.over() ? stalled + 1 : 0;
        if (stalled == ROUNDS_UNTIL_STALLED && !told) {
          CheckVerdict.stall(new WorldState(before)).ifPresent(onStall);
          told = true;
        }
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  /** Collects the ranks' last states, once the job has ended that way, and judges them. */
  public Outcome finish(ChildExit ending, boolean interrupted) throws InterruptedException {
    JobEnd stop = interrupted ? JobEnd.INTERRUPTED : JobEnd.of(ending);
    deadlock.complete(Optional.empty());
    JobObservation view = last();
    String trouble = agents.dismiss();
    WorldState world = new WorldState(view.states());
    return new Outcome(
        CheckVerdict.of(world, stop, deadlock.join(), trouble),
        world.ranks().size(),
        CheckVerdict.limits(world));
  }

  private JobObservation last() throws InterruptedException {
    JobObservation view = agents.next();
    // The first round may have begun before the job ended, and so have missed a rank.
    boolean complete = view.over() && new WorldState(view.states()).isWhole();
    for (int rounds = 0; !complete && rounds < ROUNDS_TO_END; ) {
      view = agents.next();
      complete = view.fresh() && view.over();
      rounds += view.fresh() ? 1 : ROUNDS_TO_END / MISSED_ROUNDS_TO_END;
    }
    return view;
  }
}
