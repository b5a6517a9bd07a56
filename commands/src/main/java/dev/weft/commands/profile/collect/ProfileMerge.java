package dev.weft.commands.profile.collect;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.weft.commands.profile.Profile;
import dev.weft.commands.profile.Profile.Call;
import dev.weft.commands.profile.Profile.Efficiency;
import dev.weft.commands.profile.Profile.Pair;
import dev.weft.commands.profile.Profile.Rank;
import dev.weft.commands.profile.Profile.Size;
import dev.weft.commands.profile.Profile.Spread;
import dev.weft.commands.profile.collect.HostProfile.Share;
import dev.weft.commands.profile.collect.HostProfile.Site;
import dev.weft.commands.shared.record.CallLocation;
import dev.weft.commands.shared.record.CallLocations;
import dev.weft.commands.shared.usage.HostUsage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Joins what ranks and hosts have reported. */
public final class ProfileMerge {
  static final String SEVERAL_PROGRAMS =
      "the job ran several MPI programs, and only each rank's longest one is counted";

  private ProfileMerge() {}

  public static Profile of(List<HostProfile> hosts) {
    List<Rank> ranks =
        hosts.stream()
            .flatMap(host -> host.ranks().stream())
            .sorted(comparingInt(Rank::rank))
            .toList();
    int size = hosts.stream().mapToInt(HostProfile::size).max().orElse(0);
    long present = ranks.stream().mapToInt(Rank::rank).distinct().count();
    List<String> gaps = new ArrayList<>();
    if (present < size) {
      gaps.add("%d of %d ranks left no record".formatted(size - present, size));
    }
    if (present < ranks.size()) {
      gaps.add("several MPI programs ran side by side, and their ranks are mixed");
    }
    hosts.stream().flatMap(host -> host.gaps().stream()).distinct().forEach(gaps::add);
    double seconds = ranks.stream().mapToDouble(Rank::seconds).max().orElse(0);
    return new Profile(
        seconds,
        ranks.stream().mapToDouble(Rank::initSeconds).max().orElse(0),
        size,
        size > 0 && present == size && ranks.stream().allMatch(Rank::finished),
        seconds > 0 ? efficiency(ranks, seconds) : null,
        gaps,
        ranks,
        calls(hosts.stream().flatMap(host -> host.sites().stream()).toList()),
        hosts.stream()
            .flatMap(host -> host.pairs().stream())
            .sorted(comparingInt(Pair::from).thenComparingInt(Pair::to))
            .toList(),
        hosts.stream()
            .map(HostProfile::usage)
            .filter(host -> !host.processes().isEmpty() || hasRank(host, ranks))
            .sorted(comparing(HostUsage::name))
            .toList());
  }

  private static boolean hasRank(HostUsage host, List<Rank> ranks) {
    return ranks.stream().anyMatch(rank -> rank.host().equals(host.name()));
  }

  private static Efficiency efficiency(List<Rank> ranks, double seconds) {
    DoubleSummaryStatistics compute =
        ranks.stream().mapToDouble(Rank::computeSeconds).summaryStatistics();
    double balance = compute.getMax() > 0 ? compute.getAverage() / compute.getMax() : 1;
    double communication = compute.getMax() / seconds;
    return new Efficiency(balance * communication, balance, communication);
  }

  /** One site for each place. */
  static List<Site> byPlace(Stream<Site> sites) {
    return sites.collect(groupingBy(Site::place)).values().stream()
        .map(ProfileMerge::joined)
        .toList();
  }

  /** With the first one's place. */
  private static Site joined(List<Site> sites) {
    Map<Long, Size> sizes =
        sites.stream()
            .flatMap(site -> site.sizes().stream())
            .collect(toMap(Size::fromBytes, one -> one, Size::plus, TreeMap::new));
    Map<Integer, Share> shares =
        sites.stream()
            .flatMap(site -> site.shares().stream())
            .collect(toMap(Share::rank, one -> one, ProfileMerge::sum, TreeMap::new));
    return new Site(
        sites.getFirst().place(), List.copyOf(sizes.values()), List.copyOf(shares.values()));
  }

  private static Share sum(Share one, Share other) {
    return new Share(
        one.rank(), one.seconds() + other.seconds(), one.computedBefore() + other.computedBefore());
  }

  /** A compiler may have made several calls of one line. */
  private static List<Call> calls(List<Site> sites) {
    CallLocations locations = new CallLocations(() -> sites.stream().map(Site::place));
    return sites.stream()
        .collect(groupingBy(site -> locations.of(site.place())))
        .entrySet()
        .stream()
        .map(one -> call(one.getKey(), joined(one.getValue())))
        .sorted(comparingDouble(Call::seconds).reversed().thenComparing(Call::name))
        .toList();
  }

  private static Call call(CallLocation location, Site site) {
    Size all = site.sizes().stream().reduce(Size::plus).orElseThrow();
    return new Call(
        location.call(),
        FunctionKinds.of(location.call()),
        location.file(),
        location.line(),
        location.function(),
        all.count(),
        all.bytes(),
        all.seconds(),
        site.shares().size(),
        spread(site.shares(), Share::seconds),
        spread(site.shares(), Share::computedBefore),
        site.sizes());
  }

  private static Spread spread(List<Share> shares, ToDoubleFunction<Share> time) {
    Share least = Collections.min(shares, comparingDouble(time));
    Share most = Collections.max(shares, comparingDouble(time));
    return new Spread(
        shares.stream().mapToDouble(time).average().orElseThrow(),
        time.applyAsDouble(least),
        least.rank(),
        time.applyAsDouble(most),
        most.rank());
  }
}
