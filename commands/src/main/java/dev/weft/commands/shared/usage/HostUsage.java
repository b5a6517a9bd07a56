package dev.weft.commands.shared.usage;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One host, as of the last sample.
 *
 * @param memoryMiB the machine's
 * @param peakMiB the sum of its processes' peaks, so memory that they share counts for each
 * @param agentSeconds the CPU time that weft itself took there while the ranks ran
 * @param socketsCounted false where the kernel does not tell the bytes of a socket
 * @param openDevices the fabric's devices that a rank has open: {@code uverbs0}, {@code cxi0}
 * @param networks also the interfaces and adapters that moved nothing
 */
public record HostUsage(
    String name,
    double memoryMiB,
    double peakMiB,
    double agentSeconds,
    List<Cpu> cpus,
    List<RankProcess> processes,
    boolean socketsCounted,
    List<String> openDevices,
    List<Network> networks) {
  public HostUsage {
    cpus = List.copyOf(cpus);
    processes = List.copyOf(processes);
    openDevices = List.copyOf(openDevices);
    networks = List.copyOf(networks);
  }

  /** Those whose whole core had next to nothing to do. */
  public IntStream idleCpus() {
    Set<Integer> used =
        cpus.stream()
            .filter(one -> one.busy == null || one.busy > 0.25)
            .map(Cpu::core)
            .collect(toSet());
    return cpus.stream().filter(one -> !used.contains(one.core)).mapToInt(Cpu::cpu);
  }

  /**
   * A logical CPU of the host.
   *
   * @param core the lowest CPU of the same physical core
   * @param busy from 0 to 1 while the ranks ran, with whatever program; null if they ran too
   *     briefly
   */
  public record Cpu(int cpu, int core, @Nullable Double busy) {}

  /**
   * The process of a rank. Its times are sums over its threads, since it started.
   *
   * @param rank null for a process that neither MPI nor the launcher has given a number
   * @param cpus those that it may use: {@code 0-3,8}
   * @param coreWaitSeconds ready to run, while others had the cores
   * @param startWaitSeconds the part of that before the first sample, which follows {@code
   *     MPI_Init}
   * @param writtenBytes to files, pipes and terminals
   * @param threads those that wanted a core for at least a tenth as long as the keenest
   */
  public record RankProcess(
      @Nullable Integer rank,
      int pid,
      double peakMiB,
      String cpus,
      double cpuSeconds,
      double coreWaitSeconds,
      double startWaitSeconds,
      long writtenBytes,
      List<BusyThread> threads) {
    public RankProcess {
      threads = List.copyOf(threads);
    }

    /** Its rank, if it has one. */
    public IntStream ranks() {
      return rank == null ? IntStream.empty() : IntStream.of(rank);
    }

    public String name() {
      return rank == null ? "process " + pid : "rank " + rank;
    }

    /** How long a busy thread waited for a core after start-up, on average. */
    public double waitOfAThread() {
      return (coreWaitSeconds - startWaitSeconds) / Math.max(1, threads.size());
    }
  }

  /** The same of one thread, with the CPU that it was last on. */
  public record BusyThread(String cpus, int lastCpu, double cpuSeconds, double coreWaitSeconds) {}

  /** Where bytes were counted. */
  public enum Counter {
    /** The ranks' own TCP sockets. On {@code lo}, only those between two ranks. */
    SOCKETS,
    INTERFACE,
    RDMA;

    @JsonValue
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * What went through one device.
   *
   * @param shared whether the counter is the whole host's, which other jobs move too
   * @param bytes sent and received
   * @param megabits the speed that an interface states, per second
   * @param sending only for sockets
   */
  public record Network(
      String device,
      Counter counter,
      boolean shared,
      long bytes,
      @Nullable Long megabits,
      @Nullable Sending sending) {}

  /** The bytes that sockets sent, and the sum of the times that each had data under way. */
  public record Sending(long bytes, double seconds) {}
}
