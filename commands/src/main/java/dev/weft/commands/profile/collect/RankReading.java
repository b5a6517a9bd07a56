package dev.weft.commands.profile.collect;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE;
import static java.util.Objects.checkIndex;

import dev.weft.commands.profile.Profile;
import dev.weft.commands.profile.Profile.Kind;
import dev.weft.commands.profile.Profile.Pair;
import dev.weft.commands.profile.Profile.Size;
import dev.weft.commands.shared.record.RawCallSite;
import dev.weft.commands.shared.record.RecordBytes;
import dev.weft.mpi.record.RecordLayout.Header;
import dev.weft.mpi.record.RecordLayout.Phase;
import dev.weft.mpi.record.RecordLayout.Sent;
import dev.weft.mpi.record.RecordLayout.SizeClass;
import dev.weft.mpi.record.RecordLayout.Timing;
import dev.weft.mpi.record.RecordLayout.Totals;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One rank's profile at one moment, with the call or the computation that it is in. */
final class RankReading {
  private static final double MIB = 1 << 20;
  private static final int MOST_PAIRS = 512 * 512;

  final int rank;
  final int size;
  final boolean overflowed;
  final List<HostProfile.Site> sites = new ArrayList<>();
  final List<Pair> pairs = new ArrayList<>();

  private final RecordBytes bytes;
  private final double tick;
  private final double compute;
  private final double inMpi;
  private final boolean finished;

  private RankReading(RecordBytes bytes, long aliveNanos) {
    this.bytes = bytes;
    rank = bytes.rank();
    size = bytes.size();
    overflowed = bytes.has(Header.OVERFLOWED);
    finished = bytes.phase() == Phase.FINALIZING || bytes.phase() == Phase.FINALIZED;
    tick = bytes.memory().get(JAVA_DOUBLE, Totals.at(Totals.NANOS_PER_TICK)) / 1e9;
    double changed = (total(Totals.CHANGED) - total(Totals.ORIGIN)) * tick;
    double open =
        bytes.integer(Totals.at(Totals.PAUSED)) != 0
            ? 0
            : Math.max(0, (aliveNanos - total(Totals.ORIGIN_NANOS)) / 1e9 - changed);
    boolean inCall = bytes.integer(Totals.at(Totals.THREADS)) != 0;
    compute = seconds(Totals.at(Totals.COMPUTING)) + (inCall ? 0 : open);
    inMpi = seconds(Totals.at(Totals.IN_MPI)) + (inCall ? open : 0);
    int present = inCall && open > 0 ? bytes.integer(Header.SITE) : 0;
    List<RawCallSite> places = bytes.places();
    checkIndex(present, places.size());
    for (int site = 0; site < places.size(); site++) {
      read(site, places.get(site), site != 0 && site == present ? open : 0);
    }
    for (int peer = 0; peer < size; peer++) {
      long messages = count(Sent.at(peer) + Sent.MESSAGES);
      if (messages > 0) {
        pairs.add(new Pair(rank, peer, messages, count(Sent.at(peer) + Sent.DATA)));
      }
    }
  }

  /**
   * Empty until the rank has set its clock, and if it has written over its own record.
   *
   * @param aliveNanos when it was last seen alive, by {@link System#nanoTime}, which is the rank's
   *     CLOCK_MONOTONIC
   */
  static Optional<RankReading> of(RecordBytes bytes, long aliveNanos) {
    double nanosPerTick = bytes.memory().get(JAVA_DOUBLE, Totals.at(Totals.NANOS_PER_TICK));
    try {
      return bytes.word(Totals.at(Totals.CHANGED)) != 0 && nanosPerTick > 0 && nanosPerTick < 1e3
          ? Optional.of(new RankReading(bytes, aliveNanos))
          : Optional.empty();
    } catch (IndexOutOfBoundsException _) {
      return Optional.empty();
    }
  }

  /** A call that has not returned counts as one that has sent nothing. */
  private void read(int site, RawCallSite place, double open) {
    List<Size> sizes = new ArrayList<>();
    for (int sizeClass = 0; sizeClass < SizeClass.MOST; sizeClass++) {
      long at = SizeClass.at(site, sizeClass);
      boolean waits = sizeClass == 0 && open > 0;
      long calls = count(at + SizeClass.CALLS) + (waits ? 1 : 0);
      if (calls > 0) {
        double seconds = seconds(at + SizeClass.TICKS) + (waits ? open : 0);
        sizes.add(new Size((1L << sizeClass) / 2, calls, count(at + SizeClass.DATA), seconds));
      }
    }
    if (!sizes.isEmpty()) {
      double seconds = sizes.stream().mapToDouble(Size::seconds).sum();
      double before = seconds(Timing.at(site) + Timing.COMPUTED_BEFORE);
      sites.add(
          new HostProfile.Site(
              place, sizes, List.of(new HostProfile.Share(rank, seconds, before))));
    }
  }

  double seconds() {
    return compute + inMpi;
  }

  /** So many that a job of any size has a matrix of the same bulk. */
  List<Pair> largestPairs() {
    int most = Math.max(8, MOST_PAIRS / size);
    long[] ascending = pairs.stream().mapToLong(Pair::bytes).sorted().toArray();
    long least = ascending.length > most ? ascending[ascending.length - most] : 0;
    return pairs.stream()
        .filter(pair -> pair.bytes() >= least)
        .sorted(Comparator.comparingLong(Pair::bytes).thenComparingLong(Pair::messages).reversed())
        .limit(most)
        .toList();
  }

  /** Rises with each call and each byte. */
  long volume() {
    return sites.stream()
        .flatMap(site -> site.sizes().stream())
        .mapToLong(one -> one.count() + one.bytes())
        .sum();
  }

  Profile.Rank summary(String host, @Nullable Double peakMiB, Set<Integer> ranksOfHost) {
    Map<Kind, Double> byKind = new EnumMap<>(Kind.class);
    for (HostProfile.Site site : sites) {
      byKind.merge(
          FunctionKinds.of(site.place().call()), site.shares().getFirst().seconds(), Double::sum);
    }
    long taken = count(Totals.at(Totals.TAKEN));
    return new Profile.Rank(
        rank,
        host,
        compute,
        inMpi,
        peakMiB,
        taken / MIB,
        (taken + count(Totals.at(Totals.RETURNED))) / MIB,
        seconds(Totals.at(Totals.STARTING)),
        seconds(Totals.at(Totals.ENDING)),
        finished,
        bytes.integer(Totals.at(Totals.MOST_THREADS)),
        new Profile.Sent(
            pairs.size(),
            pairs.stream().mapToLong(Pair::messages).sum(),
            pairs.stream().mapToLong(Pair::bytes).sum(),
            pairs.stream()
                .filter(one -> !ranksOfHost.contains(one.to()))
                .mapToLong(Pair::bytes)
                .sum()),
        byKind);
  }

  private long total(int field) {
    return bytes.word(Totals.at(field));
  }

  private long count(long at) {
    return Math.max(0, bytes.word(at));
  }

  private double seconds(long at) {
    return count(at) * tick;
  }
}
