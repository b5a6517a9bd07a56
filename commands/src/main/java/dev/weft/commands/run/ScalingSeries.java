package dev.weft.commands.run;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.weft.commands.bench.FigureFormat;
import dev.weft.commands.profile.Profile;
import dev.weft.commands.profile.ProfileRun;
import dev.weft.commands.profile.Scaling;
import dev.weft.commands.shared.record.CallLocation;
import dev.weft.diagnose.Diagnosis;
import dev.weft.diagnose.detect.Detection;
import dev.weft.diagnose.facts.Facts;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.report.Finding;
import dev.weft.diagnose.report.Report;
import dev.weft.diagnose.report.Verdict;
import dev.weft.diagnose.report.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers the profiles of {@code --ranks}, and keeps only one of them whole. It starts nothing. */
public final class ScalingSeries {
  private static final int MOST_CALLS = 20;

  private final List<Integer> planned;
  private final List<Scaling.Point> points = new ArrayList<>();
  private final List<Scaling.Failure> failures = new ArrayList<>();

  /** For each point, a rank's mean time at each call site. */
  private final List<Map<CallLocation, Double>> times = new ArrayList<>();

  private final Map<Integer, Report> reports = new HashMap<>();

  /** The counts that ended by themselves. Who has ended a job needs no word on its death. */
  private final NavigableSet<Integer> ended = new TreeSet<>();

  private int status;
  private int shownRanks;
  private @Nullable ProfileRun shown;

  public ScalingSeries(List<Integer> planned) {
    this.planned = List.copyOf(planned);
  }

  /** Takes the next larger count. */
  public void add(int ranks, Run.Profiled job) {
    Report report = job.result().report();
    int exitStatus = job.result().status();
    ProfileRun run = job.run();
    boolean cutShort = job.result().interrupted() && exitStatus != 0;
    reports.put(ranks, report);
    if (!cutShort) {
      ended.add(ranks);
    }
    status = status == 0 ? exitStatus : status;
    Optional<String> flaw =
        run == null || exitStatus != 0
            ? Optional.of(cutShort ? "The job was interrupted." : report.summary())
            : flawOf(run.profile(), ranks);
    if (flaw.isPresent()) {
      failures.add(new Scaling.Failure(ranks, exitStatus, flaw.get()));
    } else {
      addPoint(requireNonNull(run).profile(), report);
    }
    if (flaw.isEmpty() || (points.isEmpty() && (run != null || shown == null))) {
      shownRanks = ranks;
      shown = run;
    }
  }

  private static Optional<String> flawOf(Profile profile, int ranks) {
    if (!profile.complete() || profile.efficiency() == null) {
      return Optional.of("Not every rank was profiled up to MPI_Finalize.");
    }
    return Optional.of("MPI_COMM_WORLD had a size of " + profile.size() + ".")
        .filter(_ -> profile.size() != ranks);
  }

  private void addPoint(Profile profile, Report report) {
    double speedUp = points.isEmpty() ? 1 : points.getFirst().seconds() / profile.seconds();
    double growth = points.isEmpty() ? 1 : (double) profile.size() / points.getFirst().ranks();
    Profile.Efficiency efficiency = requireNonNull(profile.efficiency());
    List<Profile.Rank> ranks = profile.ranks();
    points.add(
        new Scaling.Point(
            profile.size(),
            profile.hosts().size(),
            profile.seconds(),
            speedUp,
            speedUp / growth,
            ranks.stream().mapToDouble(Profile.Rank::computeSeconds).average().orElseThrow(),
            efficiency.loadBalance(),
            efficiency.communication(),
            ranks.stream()
                .mapToDouble(rank -> requireNonNullElse(rank.peakMiB(), 0.0))
                .max()
                .orElseThrow(),
            ranks.stream().mapToDouble(Profile.Rank::mpiMiB).max().orElseThrow(),
            report.transport().observed()));
    times.add(
        profile.calls().stream()
            .collect(
                toMap(
                    Profile.Call::location, call -> call.seconds() / profile.size(), Double::sum)));
  }

  /** Says that weft was asked to end, with the status for that. */
  public void interrupt(int signalStatus) {
    status = status == 0 ? signalStatus : status;
  }

  /** That of the first job that failed. */
  public int status() {
    return status;
  }

  /** The whole profile of the most ranks that finished, or else of the last that started. */
  public Optional<ProfileRun> run() {
    return Optional.ofNullable(shown)
        .map(run -> new ProfileRun(status, run.job(), run.profile(), scaling()));
  }

  /** On the job of {@link #run} alone. */
  public Report reportOfRun() {
    return reportOf(shownRanks);
  }

  private Report reportOf(int ranks) {
    return requireNonNull(reports.get(ranks));
  }

  public Scaling scaling() {
    return new Scaling(planned, points, failures, times.size() < 2 ? List.of() : calls());
  }

  private List<Scaling.Call> calls() {
    return times.getLast().keySet().stream()
        .map(this::call)
        .sorted(comparingDouble(Scaling.Call::lostSeconds).reversed())
        .limit(MOST_CALLS)
        .toList();
  }

  private Scaling.Call call(CallLocation site) {
    List<Double> seconds = times.stream().map(all -> all.getOrDefault(site, 0.0)).toList();
    return new Scaling.Call(
        site.call(),
        site.file(),
        site.line(),
        site.function(),
        seconds,
        Scaling.lost(points, seconds.getFirst(), seconds.getLast()));
  }

  /** On all counts so far. A finding that several have is told of the worst, or the largest. */
  public Report report() {
    List<Finding> all = new ArrayList<>();
    for (int ranks : ended.descendingSet()) {
      reportOf(ranks)
          .findings()
          .forEach(one -> all.add(one.in("With " + Wording.count(ranks, "rank"))));
    }
    all.addAll(left());
    all.sort(comparing(Finding::severity).reversed());
    Set<String> told = new HashSet<>();
    List<Finding> findings = all.stream().filter(finding -> told.add(finding.id())).toList();
    Verdict worst =
        Stream.concat(
                ended.stream().map(ranks -> reportOf(ranks).verdict()),
                findings.stream().map(Finding::severity))
            .max(Comparator.naturalOrder())
            .orElseThrow();
    Report own = reportOfRun();
    return new Report(worst, summary(), own.stack(), own.nodes(), own.transport(), findings);
  }

  private List<Finding> left() {
    String counts =
        planned.stream()
            .filter(ranks -> !ended.contains(ranks))
            .map(String::valueOf)
            .collect(joining(", "));
    Evidence done =
        Evidence.of("--ranks", ended.size() + " of " + planned.size() + " counts were run");
    return counts.isEmpty()
        ? List.of()
        : Diagnosis.of(
                Facts.NONE,
                List.of(),
                List.of(Detection.of("profile-counts-left", done).with("counts", counts)))
            .findings();
  }

  private String summary() {
    List<String> sentences = new ArrayList<>();
    if (points.size() > 1) {
      Scaling.Point last = points.getLast();
      sentences.add(
          "From %s to %s, the speed-up is %s and the efficiency %s."
              .formatted(
                  Wording.count(points.getFirst().ranks(), "rank"),
                  Wording.count(last.ranks(), "rank"),
                  FigureFormat.of(last.speedUp()),
                  Wording.percent(last.efficiency())));
    } else {
      sentences.add(
          "No speed-up can be given, because fewer than two of the jobs have a"
              + " complete profile.");
    }
    failures.stream()
        .limit(1)
        .forEach(
            one ->
                sentences.add("With " + Wording.count(one.ranks(), "rank") + ": " + one.reason()));
    return String.join(" ", sentences);
  }
}
