package dev.weft.mpi.builtin.message;

import dev.weft.mpi.engine.Envelope;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Starts operations, and drives all of them while the rank waits for any one, as MPI's rule of
 * progress demands. There is no thread for this: it happens inside MPI calls.
 */
public final class ProgressEngine {
  /** Work that goes on in steps between the messages: a non-blocking collective operation. */
  public interface Task extends Pending {
    /** Says whether there was anything to do. */
    boolean advance();
  }

  /**
   * How a rank waits.
   *
   * @param spinNanos how long it polls before it sleeps
   * @param crowded whether ranks share cores, so that a failed test should give the core away
   */
  public record Patience(long spinNanos, boolean crowded) {}

  /** While one peer is awaited, the others are polled once in so many turns. */
  private static final int TURNS_PER_ROUND = 16;

  /** A few microseconds, in which a blocking receive listens to its source alone. */
  private static final int TURNS_FOR_SHORT_WAY = 2048;

  private static final int WAITS_PER_ROUND = 256;

  /** A test does this many rounds at most, so that a stream of messages cannot hold it. */
  private static final int ROUNDS_PER_TEST = 64;

  private final Matcher matcher;
  private final Link[] links;
  private final Sleeper sleeper;
  private final Patience patience;
  private final Consumer<Throwable> fatal;
  private final List<Task> tasks = new ArrayList<>();
  private int waits;

  /** {@code fatal} ends the job: a transfer that broke off halfway cannot be taken back. */
  public ProgressEngine(
      Matcher matcher,
      List<Link> links,
      Sleeper sleeper,
      Patience patience,
      Consumer<Throwable> fatal) {
    this.matcher = matcher;
    this.links = links.toArray(Link[]::new);
    this.sleeper = sleeper;
    this.patience = patience;
    this.fatal = fatal;
    matcher.connect(links);
  }

  /** See {@link Link#trySend}. */
  public boolean trySend(
      int peer, int context, int tag, int signature, MemorySegment data, long bytes) {
    return links[peer].trySend(context, tag, signature, data, bytes);
  }

  /** See {@link Link#tryReceive}. */
  public boolean tryReceive(
      int peer,
      int context,
      int tag,
      int signature,
      MemorySegment into,
      long bytes,
      Envelope result) {
    int turns = patience.spinNanos > 0 ? TURNS_FOR_SHORT_WAY : 0;
    return !servedOthers()
        && tasks.isEmpty()
        && matcher.isClear(peer)
        && links[peer].tryReceive(context, tag, signature, into, bytes, result, turns);
  }

  public void start(Send send) {
    try {
      links[send.peer].send(send);
    } catch (RuntimeException | Error failure) {
      fatal.accept(failure);
    }
  }

  public void start(Receive receive) {
    try {
      matcher.post(receive);
    } catch (RuntimeException | Error failure) {
      fatal.accept(failure);
    }
  }

  /** For a matched probe: no other receive can get the message that {@link #find} has given. */
  public UnexpectedMessage take(UnexpectedMessage arrival) {
    return matcher.take(arrival);
  }

  /** Receives a message that was taken. */
  public void start(Receive receive, UnexpectedMessage arrival) {
    try {
      matcher.consume(arrival, receive);
    } catch (RuntimeException | Error failure) {
      fatal.accept(failure);
    }
  }

  public void start(Task task) {
    task.advance();
    if (!task.isDone()) {
      tasks.add(task);
    }
  }

  /** As {@link #start(Task)} and {@link #await}, without the detour through the list of tasks. */
  public void run(Task task) {
    try {
      for (task.advance(); !task.isDone(); task.advance()) {
        awaitEvent(task.awaitedPeer());
      }
    } catch (RuntimeException | Error failure) {
      fatal.accept(failure);
    }
  }

  /** Says whether the receive was still unmatched. If so, it is done. */
  public boolean withdraw(Receive receive) {
    boolean withdrawn = matcher.withdraw(receive);
    receive.done |= withdrawn;
    return withdrawn;
  }

  /** The message that a receive with this envelope would get, if it has arrived. */
  public @Nullable UnexpectedMessage find(int source, int context, int tag) {
    return matcher.find(source, context, tag);
  }

  @SuppressWarnings("ThreadPriorityCheck") // a test must not sleep, and the peer needs the core
  public boolean test(Pending pending) {
    try {
      for (int round = 0; round < ROUNDS_PER_TEST && !pending.isDone(); round++) {
        if (!pollAll()) {
          if (patience.crowded) {
            Thread.yield();
          }
          break;
        }
      }
    } catch (RuntimeException | Error failure) {
      fatal.accept(failure);
    }
    return pending.isDone();
  }

  public void await(Pending pending) {
    try {
      while (!pending.isDone()) {
        awaitEvent(pending.awaitedPeer());
      }
    } catch (RuntimeException | Error failure) {
      fatal.accept(failure);
    }
  }

  /** Returns when anything at all has been done. */
  private void awaitEvent(int peer) {
    if (servedOthers() || spinOneRound(peer)) {
      return;
    }
    // The clock is read only now, since most waits of a busy rank are shorter than one round.
    for (long since = System.nanoTime(); System.nanoTime() - since < patience.spinNanos; ) {
      if (spinOneRound(peer)) {
        return;
      }
    }
    do {
      sleeper.arm(isBlocked());
      if (pollAll()) {
        break;
      }
      sleeper.sleep();
    } while (!pollAll());
    sleeper.disarm();
  }

  /** A peer that always answers at once must not keep this rank from the others for ever. */
  private boolean servedOthers() {
    return ++waits % WAITS_PER_ROUND == 0 && pollAll();
  }

  private boolean spinOneRound(int peer) {
    for (int turn = 0; turn < TURNS_PER_ROUND; turn++) {
      if (peer < 0 ? pollAll() : links[peer].poll()) {
        advanceTasks();
        return true;
      }
      Thread.onSpinWait();
    }
    return pollAll();
  }

  private boolean pollAll() {
    boolean progressed = false;
    for (Link link : links) {
      progressed |= link.poll();
    }
    return advanceTasks() || progressed;
  }

  private boolean advanceTasks() {
    boolean progressed = false;
    for (int i = tasks.size() - 1; i >= 0; i--) {
      progressed |= tasks.get(i).advance();
      if (tasks.get(i).isDone()) {
        tasks.remove(i);
      }
    }
    return progressed;
  }

  private boolean isBlocked() {
    for (Link link : links) {
      if (link.isBlocked()) {
        return true;
      }
    }
    return false;
  }
}
