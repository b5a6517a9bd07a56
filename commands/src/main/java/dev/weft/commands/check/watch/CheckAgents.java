package dev.weft.commands.check.watch;

import dev.weft.commands.check.record.RankState;
import dev.weft.commands.shared.agent.HostAgents;
import dev.weft.commands.shared.testbed.Testbed;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The agents of a checked job, and the latest from each. */
public final class CheckAgents {
  private static final Duration TO_REPORT = Duration.ofSeconds(5);

  private final Map<String, HostStatus> latest = new HashMap<>();
  private final HostAgents<HostStatus> agents;

  public CheckAgents(Testbed bed, String job) throws InterruptedException {
    agents =
        new HostAgents<>(
            bed,
            job,
            new CheckTask(job),
            HostStatus.class,
            (agent, report) -> report.get().ifPresent(status -> post(agent, status)));
  }

  /** Waits for the next round. */
  public JobObservation next() throws InterruptedException {
    return view(agents.next(TO_REPORT));
  }

  /** Ends the agents, and gives what else they or their launcher have said. */
  public String dismiss() throws InterruptedException {
    return agents.dismiss();
  }

  private synchronized void post(String agent, HostStatus news) {
    HostStatus before = latest.getOrDefault(agent, news);
    Map<String, RankState> states = new HashMap<>(news.states());
    states.putAll(before.states());
    states.keySet().retainAll(Set.copyOf(news.resting()));
    latest.put(agent, new HostStatus(news.living(), news.stalled(), news.resting(), states));
  }

  private synchronized JobObservation view(boolean fresh) {
    Collection<HostStatus> all = latest.values();
    List<RankState> states = all.stream().flatMap(one -> one.states().values().stream()).toList();
    return new JobObservation(
        states,
        fresh,
        all.stream().allMatch(HostStatus::stalled),
        all.stream()
            .allMatch(one -> one.living() == 0 && one.states().size() == one.resting().size()));
  }
}
