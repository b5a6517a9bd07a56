package dev.weft.commands.profile.collect;

import dev.weft.commands.profile.Profile;
import dev.weft.commands.profile.Profile.Pair;
import dev.weft.commands.shared.agent.HostTask;
import dev.weft.commands.shared.record.OpenRecord;
import dev.weft.commands.shared.record.RecordBytes;
import dev.weft.commands.shared.record.RecordFinder;
import dev.weft.commands.shared.usage.HostMeter;
import dev.weft.commands.shared.usage.MarkedProcesses;
import dev.weft.commands.shared.usage.ProcessMeter;
import dev.weft.mpi.record.RecordLayout;
import dev.weft.mpi.record.RecordLayout.Purpose;
import dev.weft.ranks.traffic.CoreWait;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Samples this host's ranks, and reports their whole profile so far each time: a scheduler that
 * ends the job ends the agents too.
 */
public final class ProfileTask implements HostTask<HostProfile> {
  private static final long SECOND = 1_000_000_000L;

  private static final long SHORTEST_PAUSE = SECOND / 25;

  /** Between two searches for ranks that have come or gone. */
  private static final long SEARCH = SECOND / 5;

  private static final int PAUSE_PER_COST = 400;
  private static final int MOST_UNRECORDED = 4096;

  private final String job;
  private final RecordFinder finder;
  private final HostMeter meter = new HostMeter();
  private final long started = System.nanoTime();
  private final List<OpenRecord> unready = new ArrayList<>();
  private final List<ProfiledRank> ranks = new ArrayList<>();

  /** Processes that were started as ranks, for as long as none has a record. */
  private final Map<Integer, ProcessMeter> unrecorded = new TreeMap<>();

  private long nextSearch = started;
  private long nextSample = started;
  private long lastCost;
  private int living;

  public ProfileTask(String job) {
    this.job = job;
    finder = new RecordFinder(Purpose.PROFILE, job);
  }

  /** The last rank waits up to this in {@code MPI_Finalize}, but each look takes a rank's core. */
  @Override
  public Duration pause() {
    return Duration.ofNanos(Math.clamp((System.nanoTime() - started) / 50, SHORTEST_PAUSE, SEARCH));
  }

  @Override
  public Optional<HostProfile> look() throws IOException {
    long now = System.nanoTime();
    if (now - nextSearch >= 0) {
      nextSearch = now + SEARCH;
      if (search() || (living > 0 && haveAllEnded())) {
        nextSample = now;
      }
    }
    if (alive().anyMatch(ProfiledRank::awaitsSample)) {
      // One sample serves the ranks that come within a second of each other.
      boolean all = alive().allMatch(rank -> rank.awaitsSample() || rank.isReleased());
      nextSample = now + Math.min(nextSample - now, all ? 0 : SECOND);
    }
    if (now - nextSample < 0) {
      return Optional.empty();
    }
    CoreWait waiting = new CoreWait();
    HostProfile report = sample();
    long cost = Math.round((System.nanoTime() - now) * (1 - waiting.share()));
    // The lower of two costs, since one sample may have had to load code.
    nextSample = now + interval(Math.min(cost, lastCost), now - started);
    lastCost = cost;
    return Optional.of(report);
  }

  @Override
  public Optional<HostProfile> last() throws IOException {
    search();
    return Optional.of(sample());
  }

  /** Cheap samples come more often, since a killed job loses what came after the last. */
  private long interval(long cost, long age) {
    if (living == 0) {
      return ranks.isEmpty() ? SEARCH : SECOND;
    }
    long thrifty = Math.clamp(PAUSE_PER_COST * cost, age / 20, age / 4);
    return Math.clamp(thrifty, SECOND, 60 * SECOND);
  }

  /** Says whether a rank has come. */
  private boolean search() throws IOException {
    int before = ranks.size();
    unready.addAll(finder.more());
    for (OpenRecord record : List.copyOf(unready)) {
      Optional<RecordBytes> bytes = record.bytes();
      if (bytes.isPresent()) {
        unready.remove(record);
        ranks.add(new ProfiledRank(record, bytes.get()));
      }
    }
    for (ProfiledRank rank : ranks) {
      rank.checkLife();
    }
    return ranks.size() > before;
  }

  private boolean haveAllEnded() {
    return ranks.isEmpty()
        ? unrecorded.keySet().stream().allMatch(pid -> ProcessHandle.of(pid).isEmpty())
        : alive().findAny().isEmpty();
  }

  private Stream<ProfiledRank> alive() {
    return ranks.stream().filter(ProfiledRank::isAlive);
  }

  private HostProfile sample() throws IOException {
    List<ProfiledRank> waiting = alive().filter(ProfiledRank::awaitsSample).toList();
    List<ProcessMeter> processes =
        ranks.isEmpty() ? unrecorded() : alive().map(rank -> rank.process).toList();
    living = processes.size();
    meter.sample(processes);
    waiting.forEach(ProfiledRank::release);
    return report();
  }

  private List<ProcessMeter> unrecorded() {
    return MarkedProcesses.with(Purpose.PROFILE.variable() + "=" + job).stream()
        .filter(one -> unrecorded.size() < MOST_UNRECORDED || unrecorded.containsKey(one.pid()))
        .map(one -> unrecorded.computeIfAbsent(one.pid(), pid -> new ProcessMeter(pid, one.rank())))
        .toList();
  }

  private HostProfile report() throws IOException {
    record Read(ProfiledRank rank, RankReading reading) {}
    List<String> gaps = new ArrayList<>();
    Map<Integer, Read> byRank = new HashMap<>();
    for (ProfiledRank rank : ranks) {
      rank.read()
          .ifPresent(
              reading ->
                  byRank.merge(
                      reading.rank,
                      new Read(rank, reading),
                      (one, other) -> {
                        gaps.add(ProfileMerge.SEVERAL_PROGRAMS);
                        return one.reading.seconds() >= other.reading.seconds() ? one : other;
                      }));
    }
    String host = RecordLayout.host();
    List<Profile.Rank> summaries = new ArrayList<>();
    List<Pair> pairs = new ArrayList<>();
    long sampled = 0;
    long volume = 0;
    for (Read read : byRank.values()) {
      double peak = read.rank.process.peakMiB();
      summaries.add(read.reading.summary(host, peak > 0 ? peak : null, byRank.keySet()));
      pairs.addAll(read.reading.largestPairs());
      sampled += read.rank.sampledVolume();
      volume += read.reading.volume();
      if (read.reading.overflowed) {
        gaps.add("a rank had more call sites or persistent requests than its record holds");
      }
    }
    return new HostProfile(
        meter.usage(
            host,
            ranks.isEmpty()
                ? unrecorded.values()
                : byRank.values().stream().map(read -> read.rank.process).toList()),
        living,
        byRank.values().stream().mapToInt(read -> read.reading.size).max().orElse(0),
        volume == 0 ? 1 : (double) sampled / volume,
        gaps.stream().distinct().toList(),
        summaries,
        ProfileMerge.byPlace(byRank.values().stream().flatMap(read -> read.reading.sites.stream())),
        pairs);
  }
}
