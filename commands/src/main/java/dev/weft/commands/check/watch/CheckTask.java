package dev.weft.commands.check.watch;

import dev.weft.commands.check.record.RankState;
import dev.weft.commands.shared.agent.HostTask;
import dev.weft.commands.shared.record.OpenRecord;
import dev.weft.commands.shared.record.RecordFinder;
import dev.weft.mpi.record.RecordLayout;
import dev.weft.mpi.record.RecordLayout.Purpose;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Watches the records of one job's ranks on this host. */
public final class CheckTask implements HostTask<HostStatus> {
  private final RecordFinder finder;
  private final List<WatchedRecord> records = new ArrayList<>();

  public CheckTask(String job) {
    finder = new RecordFinder(Purpose.CHECK, job);
  }

  @Override
  public Duration pause() {
    return Duration.ofMillis(250);
  }

  @Override
  public Optional<HostStatus> look() throws IOException {
    return report(false);
  }

  /** A scheduler ends the agent together with the ranks, so this tells of all as they are. */
  @Override
  public Optional<HostStatus> last() throws IOException {
    return report(true);
  }

  private Optional<HostStatus> report(boolean last) throws IOException {
    for (OpenRecord record : finder.more()) {
      records.add(new WatchedRecord(records.size(), RecordLayout.host(), record));
    }
    int living = 0;
    boolean stalled = true;
    List<String> resting = new ArrayList<>();
    Map<String, RankState> states = new HashMap<>();
    for (WatchedRecord record : records) {
      WatchedRecord.Rest rest = last ? record.last() : record.look();
      living += record.isAlive() ? 1 : 0;
      stalled &= rest != null || !record.isAlive();
      if (rest != null) {
        resting.add(rest.key());
        if (rest.isDue()) {
          states.put(rest.key(), rest.state());
        }
      }
    }
    return Optional.of(new HostStatus(living, stalled, resting, states));
  }
}
