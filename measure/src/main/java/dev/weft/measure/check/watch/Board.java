package dev.weft.measure.check.watch;

import dev.weft.measure.check.record.RankState;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** The latest from each lookout. Any thread may post. */
final class Board {
  private final int lookouts;
  private final Map<String, Bulletin> latest = new HashMap<>();
  private final Set<String> fresh = new HashSet<>();
  private boolean closed;

  Board(int lookouts) {
    this.lookouts = lookouts;
  }

  synchronized void post(String lookout, Bulletin news) {
    Bulletin before = latest.getOrDefault(lookout, news);
    Map<String, RankState> states = new HashMap<>(news.states());
    states.putAll(before.states());
    states.keySet().retainAll(Set.copyOf(news.resting()));
    latest.put(lookout, new Bulletin(news.living(), news.stalled(), news.resting(), states));
    fresh.add(lookout);
    notifyAll();
  }

  /** Nothing more will be posted. */
  synchronized void close() {
    closed = true;
    notifyAll();
  }

  /** Waits until each lookout has posted again, but no longer than that. */
  synchronized View next(Duration patience) throws InterruptedException {
    fresh.clear();
    long deadline = System.nanoTime() + patience.toNanos();
    while (fresh.size() < lookouts && !closed && deadline - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
    }
    Collection<Bulletin> all = latest.values();
    List<RankState> states = all.stream().flatMap(one -> one.states().values().stream()).toList();
    return new View(
        states,
        fresh.size() >= lookouts,
        all.stream().allMatch(Bulletin::stalled),
        all.stream()
            .allMatch(one -> one.living() == 0 && one.states().size() == one.resting().size()));
  }
}
