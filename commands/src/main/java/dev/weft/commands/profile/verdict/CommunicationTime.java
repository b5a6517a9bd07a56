package dev.weft.commands.profile.verdict;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.weft.commands.bench.FigureFormat;
import dev.weft.commands.profile.Profile;
import dev.weft.commands.profile.Profile.Call;
import dev.weft.commands.profile.Profile.Kind;
import dev.weft.commands.profile.Profile.Rank;
import dev.weft.commands.profile.Profile.Size;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.host.ByteSize;
import dev.weft.diagnose.report.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Divides the time of communication among the calls that spent it. */
final class CommunicationTime {
  private static final Kind[] MESSAGES = {Kind.POINT_TO_POINT, Kind.REQUEST, Kind.ONE_SIDED};

  /** Below it, a message costs mostly its latency. */
  private static final int SMALL = 1024;

  /** On most networks, so many bytes take as long as the latency. */
  private static final double BYTES_PER_LATENCY = 4096;

  /** Slower than any network of a cluster. Time beyond these was spent waiting for a peer. */
  private static final double WORST_SECONDS_A_CALL = 1e-3;

  private static final double WORST_BYTES_A_SECOND = 5e6;
  private static final double WORST_BYTES_A_SECOND_ON_ONE_HOST = 1e8;
  private static final int FEWEST_OF_A_FLOOD = 1000;

  private final TimeBudget budget;
  private final Profile profile;
  private final double seconds;

  /** The seconds are those of communication that no other cause explains. */
  CommunicationTime(TimeBudget budget, double seconds) {
    this.budget = budget;
    profile = budget.profile;
    this.seconds = seconds;
  }

  List<TimeLoss> losses() {
    List<TimeLoss> losses = new ArrayList<>();
    List<Call> files = calls(Kind.FILE);
    double onFiles = seconds * budget.shareOf(Kind.FILE);
    Rank writer = Collections.max(profile.ranks(), comparingDouble(CommunicationTime::fileSeconds));
    double ofAll = profile.ranks().stream().mapToDouble(CommunicationTime::fileSeconds).sum();
    boolean serial = profile.size() > 1 && fileSeconds(writer) > 0.9 * ofAll;
    if (serial) {
      // The others wait for it in calls of any kind.
      onFiles = Math.min(seconds, fileSeconds(writer));
      Detection cause = about("profile-serial-output", files).with("rank", writer.rank());
      losses.add(new TimeLoss(onFiles * (1 - 1.0 / profile.size()), cause));
    } else if (!files.isEmpty()) {
      losses.add(new TimeLoss(onFiles, about("profile-file-access", files)));
    }
    double others = 1 - budget.shareOf(Kind.FILE);
    double rest = others > 0 ? (seconds - onFiles) / others : 0;
    messages(rest * budget.shareOf(MESSAGES), losses);
    collectives(rest * budget.shareOf(Kind.COLLECTIVE, Kind.SETUP), losses);
    return losses;
  }

  private void messages(double lost, List<TimeLoss> losses) {
    List<Call> calls = calls(MESSAGES);
    if (calls.isEmpty()) {
      return;
    }
    if (lost > worstTransfer(Stream.concat(calls.stream(), calls(Kind.COLLECTIVE).stream()))) {
      losses.add(new TimeLoss(lost, about("profile-ranks-take-turns", calls)));
      return;
    }
    List<Call> waiting = calls.stream().filter(this::waitsForItsReceiver).toList();
    List<Call> moving = calls.stream().filter(call -> !waitsForItsReceiver(call)).toList();
    double waited =
        waiting.isEmpty() ? 0 : lost * sum(waiting, this::ownTime) / sum(calls, this::ownTime);
    if (!waiting.isEmpty()) {
      losses.add(new TimeLoss(waited, about("profile-ranks-take-turns", waiting)));
    }
    if (!moving.isEmpty()) {
      losses.add(transfers(lost - waited, moving));
    }
  }

  /** Only a plain send tells how much data it waited for. */
  private boolean waitsForItsReceiver(Call call) {
    return call.name().matches("MPI_S(s)?end(_c)?")
        && ownTime(call) * profile.size() / call.ranks() > worstTransfer(Stream.of(call));
  }

  private TimeLoss transfers(double lost, List<Call> calls) {
    List<Size> sent =
        calls.stream()
            .filter(call -> call.bytes() > 0)
            .flatMap(call -> call.sizes().stream())
            .toList();
    List<Size> small = sent.stream().filter(size -> size.fromBytes() < SMALL).toList();
    double count = sum(small, Size::count);
    if (count >= (double) FEWEST_OF_A_FLOOD * profile.size() && effort(small) > effort(sent) / 2) {
      Call sender = Collections.max(calls, comparingDouble(CommunicationTime::smallMessages));
      return new TimeLoss(
          lost * effort(small) / effort(sent),
          about("profile-small-messages", sender)
              .with("messages", Wording.number((long) count))
              .with("size", ByteSize.format((long) (sum(small, Size::bytes) / count))));
    }
    return new TimeLoss(lost, about("profile-messages", calls));
  }

  /** Collectives that are small alone are one cause together, under the largest's name. */
  private void collectives(double lost, List<TimeLoss> losses) {
    List<Call> calls = calls(Kind.COLLECTIVE, Kind.SETUP);
    double all = sum(calls, this::ownTime);
    if (all == 0) {
      return;
    }
    List<Call> largest =
        Collections.max(
            calls.stream().collect(groupingBy(Call::name, TreeMap::new, toList())).values(),
            comparingDouble(sites -> sum(sites, this::ownTime)));
    double share = sum(largest, this::ownTime) / all;
    boolean dominates = share > 0.5;
    double cost = dominates ? lost * share : lost;
    List<Call> blamed = dominates ? largest : calls;
    String name = largest.getFirst().name();
    losses.add(
        new TimeLoss(
            cost,
            cost > worstTransfer(blamed.stream()) * Math.log(2.0 * profile.size()) / Math.log(2)
                ? about("profile-ranks-take-turns", blamed)
                : about("profile-collective", largest)
                    .with("name", dominates ? name : "Collectives, led by " + name + ",")
                    .with("operation", name.substring("MPI_".length()).toLowerCase(Locale.ROOT))));
  }

  /** A call's time for each rank of the job, without the wait for one that came late to it. */
  private double ownTime(Call call) {
    double late = call.computedBefore().most() - call.computedBefore().mean();
    return Math.max(call.waited().least(), call.waited().mean() - late)
        * call.ranks()
        / profile.size();
  }

  /** Each rank may have to wait for its peer's half too. */
  private double worstTransfer(Stream<Call> calls) {
    double rate =
        profile.hosts().size() == 1 ? WORST_BYTES_A_SECOND_ON_ONE_HOST : WORST_BYTES_A_SECOND;
    return calls
        .filter(call -> call.bytes() > 0 || !call.name().matches("MPI_(Test|Im?probe).*"))
        .mapToDouble(
            call -> (call.count() * WORST_SECONDS_A_CALL + 2 * call.bytes() / rate) / call.ranks())
        .sum();
  }

  private static double effort(List<Size> sizes) {
    return sum(sizes, size -> size.count() + size.bytes() / BYTES_PER_LATENCY);
  }

  private static double smallMessages(Call call) {
    return call.bytes() == 0
        ? 0
        : sum(call.sizes(), size -> size.fromBytes() < SMALL ? size.count() : 0);
  }

  private static double fileSeconds(Rank rank) {
    return rank.secondsByKind().getOrDefault(Kind.FILE, 0.0);
  }

  private List<Call> calls(Kind... kinds) {
    return profile.calls().stream().filter(call -> List.of(kinds).contains(call.kind())).toList();
  }

  private Detection about(String rule, List<Call> calls) {
    return about(rule, Collections.max(calls, comparingDouble(this::ownTime)));
  }

  private static Detection about(String rule, Call call) {
    String each =
        call.bytes() == 0 ? "" : " with " + ByteSize.format(call.bytes() / call.count()) + " each";
    String text =
        "%s of %s%s took %s s on %s"
            .formatted(
                Wording.count(call.count(), "call"),
                call.name(),
                each,
                FigureFormat.of(call.waited().mean()),
                call.ranks() == 1 ? "one rank" : "an average rank");
    return Detection.of(rule, call.location().evidence(text)).with("waiting", call.location());
  }

  private static <T> double sum(List<T> all, ToDoubleFunction<T> each) {
    return all.stream().mapToDouble(each).sum();
  }
}
