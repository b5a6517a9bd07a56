package dev.weft.commands.profile;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.weft.commands.shared.record.CallLocation;
import dev.weft.commands.shared.usage.HostUsage;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What was collected of one job. It judges nothing. A rank's time runs from the end of {@code
 * MPI_Init} to the start of {@code MPI_Finalize}, without what {@code MPI_Pcontrol} paused.
 *
 * @param seconds the longest time of a rank
 * @param startSeconds the longest {@code MPI_Init}
 * @param size of the world; 0 if no rank left a record
 * @param complete whether every rank has a record and reached {@code MPI_Finalize}
 * @param efficiency null without ranks
 * @param gaps what could not be collected, each in words that follow "profiled only in part: "
 * @param ranks those that left a record, in order
 * @param calls one for each function and call site, the most time first
 * @param pairs in order of sender and receiver. A job of over 512 ranks keeps each rank's largest.
 * @param hosts all that is there for a program without records, such as a static one
 */
public record Profile(
    double seconds,
    double startSeconds,
    int size,
    boolean complete,
    @Nullable Efficiency efficiency,
    List<String> gaps,
    List<Rank> ranks,
    List<Call> calls,
    List<Pair> pairs,
    List<HostUsage> hosts) {
  public Profile {
    gaps = List.copyOf(gaps);
    ranks = List.copyOf(ranks);
    calls = List.copyOf(calls);
    pairs = List.copyOf(pairs);
    hosts = List.copyOf(hosts);
  }

  /** Those of all hosts. */
  public List<HostUsage.RankProcess> processes() {
    return hosts.stream().flatMap(host -> host.processes().stream()).toList();
  }

  /**
   * Those of the POP project, each from 0 to 1.
   *
   * @param parallel the product of the other two
   * @param loadBalance the mean time outside MPI, over the longest
   * @param communication the longest time outside MPI, over the profile's seconds
   */
  public record Efficiency(double parallel, double loadBalance, double communication) {}

  /** The sections of {@code functions.txt}. */
  public enum Kind {
    /** Starts, ends or steers MPI itself. No such call is timed. */
    CONTROL,
    POINT_TO_POINT,
    /** Starts, waits for or tests requests, which may be of any kind. */
    REQUEST,
    COLLECTIVE,
    ONE_SIDED,
    FILE,
    /** Makes or frees a communicator or a datatype. */
    SETUP;

    @JsonValue
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /**
   * One rank.
   *
   * @param mpiSeconds with at least one of its threads in MPI
   * @param peakMiB of resident memory; null if its process was never sampled
   * @param initMiB the resident memory that {@code MPI_Init} took
   * @param mpiMiB that, and what {@code MPI_Finalize} gave back beyond it: MPI held at least so
   *     much
   * @param finished whether it reached {@code MPI_Finalize}
   * @param threads the most that were in MPI at once
   * @param secondsByKind of its calls, summed over its threads
   */
  public record Rank(
      int rank,
      String host,
      double computeSeconds,
      double mpiSeconds,
      @Nullable Double peakMiB,
      double initMiB,
      double mpiMiB,
      double initSeconds,
      double finalizeSeconds,
      boolean finished,
      int threads,
      Sent sent,
      Map<Kind, Double> secondsByKind) {
    public Rank {
      secondsByKind = Collections.unmodifiableMap(new TreeMap<>(secondsByKind));
    }

    public double seconds() {
      return computeSeconds + mpiSeconds;
    }
  }

  /** All of a rank's point-to-point messages, and how many ranks they went to. */
  public record Sent(int peers, long messages, long bytes, long bytesToOtherHosts) {}

  /**
   * One function at one place, summed over ranks and threads.
   *
   * @param name the standard's, in every language: {@code MPI_Allreduce}
   * @param source a source file if there is a line, else a binary and an address; may be empty
   * @param function the caller; may be empty
   * @param bytes what the ranks gave to send, or moved to or from a file or window; 0 for a receive
   * @param ranks how many made it
   * @param waited the time in it
   * @param computedBefore the time outside MPI that ended with it
   * @param sizes the smallest first
   */
  public record Call(
      String name,
      Kind kind,
      String source,
      @Nullable Long line,
      String function,
      long count,
      long bytes,
      double seconds,
      int ranks,
      Spread waited,
      Spread computedBefore,
      List<Size> sizes) {
    public Call {
      sizes = List.copyOf(sizes);
    }

    public CallLocation location() {
      return new CallLocation(name, source, line, function);
    }
  }

  /** Seconds for each rank that made a call, with the lowest rank that has each extreme. */
  public record Spread(double mean, double least, int leastRank, double most, int mostRank) {}

  /**
   * The calls that had at least {@code fromBytes}, 0 or a power of two, and less than twice that.
   */
  public record Size(long fromBytes, long count, long bytes, double seconds) {
    public Size plus(Size other) {
      return new Size(fromBytes, count + other.count, bytes + other.bytes, seconds + other.seconds);
    }
  }

  /** Point-to-point messages as sent, in ranks of the world. */
  public record Pair(int from, int to, long messages, long bytes) {}
}
