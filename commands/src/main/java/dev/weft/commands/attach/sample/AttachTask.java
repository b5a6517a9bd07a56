package dev.weft.commands.attach.sample;

import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.weft.commands.attach.find.FoundRank;
import dev.weft.commands.attach.find.ProcessTree;
import dev.weft.commands.attach.find.RankSelector;
import dev.weft.commands.attach.result.AttachResult.Source;
import dev.weft.commands.attach.sample.HostSample.Part;
import dev.weft.commands.attach.sample.HostSample.Traffic;
import dev.weft.commands.attach.sample.TrafficSampler.Mark;
import dev.weft.commands.attach.stack.StackFrame;
import dev.weft.commands.shared.agent.HostTask;
import dev.weft.mpi.record.RecordLayout;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Samples this host's ranks of a job for some seconds, and reports once. */
public final class AttachTask implements HostTask<HostSample> {
  /** How much longer it samples on a host that is too busy for the fewest rounds. */
  private static final Duration OVERTIME = Duration.ofSeconds(30);

  private static final int ROUNDS = 20;
  private static final int FEWEST_ROUNDS = 5;
  private static final int MOST_AT_ONCE = 8;
  private static final ObjectMapper JSON = new ObjectMapper();

  /** What weft asks of each agent. */
  public record Request(RankSelector selection, long millis) {
    /** As one word that any launcher passes on unchanged. */
    public String word() throws IOException {
      return Base64.getUrlEncoder().withoutPadding().encodeToString(JSON.writeValueAsBytes(this));
    }
  }

  private final Request request;
  private final String host = RecordLayout.host();

  public AttachTask(String word) throws IOException {
    request = JSON.readValue(Base64.getUrlDecoder().decode(word), Request.class);
  }

  @Override
  public Duration pause() {
    return Duration.ZERO;
  }

  @Override
  public boolean looksOnce() {
    return true;
  }

  @Override
  public Optional<HostSample> look() throws IOException {
    yieldMemory();
    List<FoundRank> found = new ProcessTree().ranks(request.selection);
    int pid =
        found.isEmpty() ? (int) ProcessHandle.current().pid() : found.getFirst().process().pid();
    List<LaunchSampler> launches =
        found.stream().collect(groupingBy(FoundRank::launch)).values().stream()
            .map(LaunchSampler::new)
            .toList();
    List<RankSampler> ranks = launches.stream().flatMap(it -> it.ranks.stream()).toList();
    double seconds = sample(launches, ranks);
    launches.forEach(LaunchSampler::end);
    SourceLines sources = new SourceLines(ranks.stream().flatMap(RankSampler::frames).toList());
    return Optional.of(
        new HostSample(
            MemoryLimit.of(host, Path.of("/"), pid),
            seconds,
            ranks.stream().flatMap(it -> it.stacks.tools().stream()).distinct().toList(),
            launches.stream().map(it -> it.report(host, sources::of)).toList()));
  }

  /** The agent runs within the job's limit. If that is met, the kernel shall end no rank. */
  private static void yieldMemory() {
    try {
      Files.writeString(Path.of("/proc/self/oom_score_adj"), "1000");
    } catch (IOException _) {
      // Some containers forbid it.
    }
  }

  private double sample(List<LaunchSampler> launches, List<RankSampler> ranks) throws IOException {
    long time = TimeUnit.MILLISECONDS.toNanos(request.millis);
    long start = System.nanoTime();
    boolean late = false;
    try (ExecutorService pool = Executors.newFixedThreadPool(MOST_AT_ONCE)) {
      for (int round = 1; !ranks.stream().allMatch(RankSampler::hasEnded); round++) {
        CompletableFuture.allOf(
                ranks.stream()
                    .map(rank -> CompletableFuture.runAsync(rank::sample, pool))
                    .toArray(CompletableFuture<?>[]::new))
            .join();
        long passed = System.nanoTime() - start;
        launches.forEach(launch -> launch.traffic.readSharedMemory());
        if (late && passed >= time + (round < FEWEST_ROUNDS ? OVERTIME.toNanos() : 0)) {
          break;
        }
        if (!late && passed >= time / 2 && round > 1) {
          late = true;
          launches.forEach(LaunchSampler::markHalf);
        }
        // At no fixed beat, which a program's steps might share.
        double next = round + ThreadLocalRandom.current().nextDouble(-0.4, 0.4);
        TimeUnit.NANOSECONDS.sleep(start + (long) (next * time / ROUNDS) - System.nanoTime());
      }
    } catch (InterruptedException e) {
      throw new InterruptedIOException(e.toString());
    }
    return (System.nanoTime() - start) / 1e9;
  }

  /** This host's ranks of one launch, and their traffic. */
  private static final class LaunchSampler {
    private final FoundRank first;
    private final String program;
    private final boolean mpi;
    private final TrafficSampler traffic;
    private final Mark start;
    private final List<RankSampler> ranks;
    private final long[] socketBytes;
    private Mark half;
    private List<Traffic> moved = List.of();

    LaunchSampler(List<FoundRank> found) {
      first = found.getFirst();
      program = ProcessTree.program(first.process());
      mpi = found.stream().anyMatch(rank -> ProcessTree.hasMpi(rank.process()));
      traffic = new TrafficSampler(found);
      start = traffic.mark();
      half = start;
      ranks = found.stream().map(RankSampler::new).toList();
      socketBytes = socketBytes();
    }

    void markHalf() {
      half = traffic.mark();
    }

    void end() {
      moved = traffic.end(start, half);
    }

    Part report(String host, Function<List<StackFrame>, List<Source>> sources) {
      long[] now = socketBytes();
      return new Part(
          first.launch(),
          program,
          first.size(),
          mpi,
          IntStream.range(0, now.length)
              .mapToObj(
                  i -> ranks.get(i).report(host, Math.max(0, now[i] - socketBytes[i]), sources))
              .toList(),
          moved.getFirst(),
          moved.getLast());
    }

    private long[] socketBytes() {
      return ranks.stream()
          .mapToLong(it -> traffic.socketBytes(it.found.process().folder()))
          .toArray();
    }
  }
}
