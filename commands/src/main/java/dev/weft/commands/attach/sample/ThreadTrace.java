package dev.weft.commands.attach.sample;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.weft.commands.attach.result.Activity;
import dev.weft.commands.attach.sample.MpiCall.Kind;
import dev.weft.commands.attach.stack.StackFrame;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * The samples of one thread, in their order.
 *
 * @param woke whether it has slept and woken, other than for being sampled
 */
record ThreadTrace(boolean main, List<ProgramPosition> positions, boolean woke) {
  /** Fewer say nothing about staying in one place. */
  static final int FEWEST = 3;

  /** A loop that only reads a flag goes through no more states than this. */
  private static final int STATES_OF_A_SPIN = 2;

  /** Where pools, and the event loops of libraries, wait with no time limit. */
  private static final Pattern PARKED =
      Pattern.compile(
          ".*(cond_wait|sem_wait|mutex_lock|join|poll|omp5?\\.).*|syscall|the kernel|a?wait|take|park");

  Activity activity() {
    ProgramPosition first = positions.getFirst();
    if (count(it -> it.isIn(Kind.POLLS)) > 0 && count(it -> it.isIn(Kind.WAITS)) == 0) {
      return Activity.POLLING;
    }
    if (first.call() != null
        && isInOnePlace()
        && count(it -> it.checksum() != first.checksum()) == 0) {
      return Activity.WAITING;
    }
    if (3 * working() >= positions.size() && !spins()) {
      return Activity.COMPUTING;
    }
    return inMpi() > 0 ? Activity.COMMUNICATING : Activity.IDLE;
  }

  /** The later half, in which a job that has only just got stuck shows that. */
  ThreadTrace lately() {
    return new ThreadTrace(main, positions.subList(positions.size() / 2, positions.size()), woke);
  }

  boolean isInOnePlace() {
    return count(it -> !it.site().equals(positions.getFirst().site())) == 0;
  }

  int inMpi() {
    return count(it -> it.call() != null);
  }

  int working() {
    return count(it -> it.call() == null && it.busy());
  }

  /** Whether only another rank can get it out of its call. */
  boolean dependsOnOthers() {
    return activity() == Activity.WAITING
        && positions.getFirst().isIn(Kind.WAITS)
        && 2 * count(ProgramPosition::busy) < positions.size();
  }

  /** Whether it waits for other threads of its process, as those of a pool do, and has no alarm. */
  boolean isParked() {
    return activity() == Activity.IDLE
        && count(it -> it.busy() || !PARKED.matcher(it.pause()).matches()) == 0;
  }

  /** The place where it was seen most often, among those that bear its activity out. */
  ProgramPosition typical() {
    Predicate<ProgramPosition> telling =
        switch (activity()) {
          case POLLING -> it -> it.isIn(Kind.POLLS);
          case COMPUTING -> it -> it.call() == null && it.busy();
          case COMMUNICATING -> it -> it.call() != null;
          default -> _ -> true;
        };
    List<ProgramPosition> inFunction =
        commonest(
            positions.stream().filter(telling).toList(),
            it -> it.frames().stream().map(StackFrame::function).toList());
    return commonest(inFunction, ProgramPosition::site).getFirst();
  }

  private boolean spins() {
    long states = positions.stream().mapToLong(ProgramPosition::checksum).distinct().count();
    return positions.getFirst().checksum() != 0
        && states <= STATES_OF_A_SPIN
        && positions.size() >= states + STATES_OF_A_SPIN;
  }

  private int count(Predicate<ProgramPosition> test) {
    return (int) positions.stream().filter(test).count();
  }

  private static List<ProgramPosition> commonest(
      List<ProgramPosition> all, Function<ProgramPosition, Object> key) {
    return all.stream().collect(groupingBy(key, LinkedHashMap::new, toList())).values().stream()
        .max(Comparator.comparingInt(List::size))
        .orElseThrow();
  }
}
