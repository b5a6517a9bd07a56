package dev.weft.measure.check;

import dev.weft.cluster.process.Ending;
import dev.weft.diagnose.detect.Detection;
import dev.weft.measure.check.judge.Deadlock;
import dev.weft.measure.check.judge.Review;
import dev.weft.measure.check.judge.Stop;
import dev.weft.measure.check.judge.World;
import dev.weft.measure.check.record.RankState;
import dev.weft.measure.check.watch.Statuses;
import dev.weft.measure.check.watch.View;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** A job that is being watched. Times count the agents' rounds, of which four make a second. */
public final class Watch {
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

  private final Statuses agents;
  private final CompletableFuture<Optional<Deadlock>> deadlock = new CompletableFuture<>();

  Watch(Statuses agents, Runnable endJob, Consumer<String> onStall) {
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
        View view = agents.next();
        if (!view.fresh()) {
          Thread.sleep(1000);
          continue;
        }
        boolean same = view.states().equals(before);
        before = view.states();
        Optional<Deadlock> found = same ? suspected : Deadlock.in(new World(before));
        boolean persists = found.isPresent() && suspected.filter(found.get()::includes).isPresent();
        confirmed = persists ? confirmed + 1 : 0;
        suspected = found;
        if (confirmed == ROUNDS_TO_CONFIRM && deadlock.complete(found)) {
          endJob.run();
        }
        stalled = same && view.stalled() && !view.over() ? stalled + 1 : 0;
        if (stalled == ROUNDS_UNTIL_STALLED && !told) {
          Review.stall(new World(before)).ifPresent(onStall);
          told = true;
        }
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  /** Collects the ranks' last states, once the job has ended that way, and judges them. */
  public Outcome finish(Ending ending, boolean interrupted) throws InterruptedException {
    Stop stop = interrupted ? Stop.INTERRUPTED : Stop.of(ending);
    deadlock.complete(Optional.empty());
    View view = last();
    String trouble = agents.dismiss();
    World world = new World(view.states());
    return new Outcome(
        Review.of(world, stop, deadlock.join(), trouble),
        world.ranks().size(),
        Review.limits(world));
  }

  private View last() throws InterruptedException {
    View view = agents.next();
    // The first round may have begun before the job ended, and so have missed a rank.
    boolean complete = view.over() && new World(view.states()).isWhole();
    for (int rounds = 0; !complete && rounds < ROUNDS_TO_END; ) {
      view = agents.next();
      complete = view.fresh() && view.over();
      rounds += view.fresh() ? 1 : ROUNDS_TO_END / MISSED_ROUNDS_TO_END;
    }
    return view;
  }
}
