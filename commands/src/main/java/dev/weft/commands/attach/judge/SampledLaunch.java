package dev.weft.commands.attach.judge;

import dev.weft.commands.attach.result.Activity;
import dev.weft.commands.attach.result.ActivityWords;
import dev.weft.commands.attach.result.AttachResult.Launch;
import dev.weft.commands.attach.result.AttachResult.Rank;
import dev.weft.commands.attach.sample.HostSample.Part;
import dev.weft.commands.attach.sample.RankSample;
import dev.weft.commands.attach.sample.RankSample.Sign;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.report.Evidence;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The ranks of one launcher, from all hosts. */
final class SampledLaunch {
  /** A size beyond it is somebody's variable, and no launcher's. */
  private static final int MOST_RANKS = 1 << 24;

  final List<RankSample> ranks;
  final LaunchTraffic whole;
  private final List<Part> parts;
  private final int size;

  SampledLaunch(List<Part> parts) {
    this.parts = parts;
    ranks =
        parts.stream()
            .flatMap(part -> part.ranks().stream())
            .sorted(Comparator.comparingInt(rank -> rank.figures().rank()))
            .toList();
    whole = new LaunchTraffic(parts.stream().map(Part::whole).toList(), ranks.size());
    int stated = parts.stream().mapToInt(Part::size).max().orElse(0);
    size = Math.min(MOST_RANKS, Math.max(stated, ranks.getLast().figures().rank() + 1));
  }

  boolean hasMpi() {
    return parts.stream().anyMatch(Part::mpi);
  }

  Launch figures() {
    List<Rank> all = ranks.stream().map(RankSample::figures).toList();
    double samples = all.stream().mapToInt(Rank::samples).sum();
    return new Launch(
        parts.getFirst().launch(),
        parts.getFirst().program(),
        size,
        samples == 0 ? null : all.stream().mapToInt(Rank::mpiSamples).sum() / samples,
        whole.sharedMemoryChanged(),
        whole.uncounted(),
        whole.networks(),
        ActivityGroups.of(ranks),
        all);
  }

  /** Takes whether the hosts that were looked at are known to be all of the job's. */
  List<Detection> detections(double seconds, boolean everyHost) {
    BlockingCauses causes =
        new BlockingCauses(ranks.stream().map(RankSample::figures).toList(), seconds);
    List<Detection> detections = new ArrayList<>(causes.halts());
    List<Detection> gaps = gaps(everyHost);
    if (detections.isEmpty() && gaps.isEmpty()) {
      LaunchTraffic late = new LaunchTraffic(parts.stream().map(Part::late).toList(), ranks.size());
      Optional<Detection> trouble = new LaunchProgress(ranks, whole, late).trouble();
      // Whether the job gets on at all matters more than how fast.
      trouble.or(causes::sharedCores).ifPresent(detections::add);
    } else if (detections.isEmpty()) {
      causes.sharedCores().ifPresent(detections::add);
    }
    detections.addAll(gaps);
    return detections;
  }

  private List<Detection> gaps(boolean everyHost) {
    List<RankSample> ended = ranks.stream().filter(rank -> rank.has(Sign.ENDED)).toList();
    if (!ended.isEmpty()) {
      return List.of(gap("attach-ranks-ended", numbers(ended), "ended"));
    }
    List<Detection> gaps = new ArrayList<>();
    Set<Integer> seen = Set.copyOf(numbers(ranks));
    List<Integer> missing =
        IntStream.range(0, size).boxed().filter(it -> !seen.contains(it)).toList();
    if (!missing.isEmpty()) {
      gaps.add(
          gap(
              everyHost ? "attach-ranks-gone" : "attach-ranks-elsewhere",
              missing,
              "no process found"));
    }
    ranks.stream()
        .filter(rank -> rank.figures().activity() == Activity.UNKNOWN)
        .collect(Collectors.groupingBy(RankSample::obstacle))
        .forEach(
            (reason, blind) ->
                gaps.add(gap("attach-no-stacks", numbers(blind), reason).with("reason", reason)));
    return gaps;
  }

  private static Detection gap(String rule, List<Integer> ranks, String what) {
    String who = ActivityWords.ranks(ranks);
    return Detection.of(rule, Evidence.of("/proc", who + ": " + what)).with("ranks", who);
  }

  private static List<Integer> numbers(List<RankSample> ranks) {
    return ranks.stream().map(rank -> rank.figures().rank()).toList();
  }
}
