package dev.weft.commands.compare;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.weft.cluster.job.JobLayout;
import dev.weft.cluster.job.LaunchOptions;
import dev.weft.cluster.job.Placement;
import dev.weft.cluster.job.Site;
import dev.weft.commands.compare.Experiment.Slot;
import dev.weft.commands.shared.results.Arm;
import dev.weft.commands.shared.results.CompareRun;
import dev.weft.commands.shared.results.ExperimentDesign;
import dev.weft.commands.shared.results.OutputFile;
import dev.weft.commands.shared.results.Trial;
import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.commands.shared.testbed.Testbed.Depth;
import dev.weft.commands.shared.work.Work;
import dev.weft.commands.shared.work.WorkLaunch;
import dev.weft.commands.shared.work.WorkRequest;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.report.Finding;
import dev.weft.ranks.bench.Benchmark;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** Runs a comparison. */
public final class Compare {
  /** Who is told how it goes. */
  public interface Observer {
    /** What is being done now. */
    void doing(String what);

    /** What an arm's launch showed that the user may not want to wait for the end to hear. */
    void noticed(String what);
  }

  private final CompareRequest request;
  private final List<Variant> variants;

  /** For each arm. Those with the same placement share one. */
  private final List<Work> works;

  private final ExperimentDesign fresh;

  /**
   * Reads the arms, and finds the hosts and the program.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public Compare(CompareRequest request) {
    this.request = request;
    // Asking a launch line for its hosts takes a launch.
    Map<Placement, LaunchOptions> placed = new HashMap<>();
    variants =
        request.arms().stream()
            .map(
                text ->
                    Variant.parse(text, where -> placed.computeIfAbsent(where, request.options())))
            .toList();
    works = works(request.work(), variants);
    Work work = works.getFirst();
    int comparisons = (variants.size() - 1) * work.figures();
    int asked = requireNonNullElse(request.launches(), 0);
    fresh =
        new ExperimentDesign(
            work.description(),
            variants.stream().map(Variant::text).toList(),
            shared(variants.getFirst().shared()),
            requireNonNull(work.layout().ranks()),
            work.layout().nodes(),
            request.margin().fraction(),
            asked >= InterimAnalyses.fewest(comparisons)
                ? asked
                : InterimAnalyses.usual(comparisons),
            requireNonNullElse(request.seed(), new Random().nextInt(1_000_000)));
  }

  private static List<Work> works(WorkRequest request, List<Variant> variants) {
    Map<Placement, Work> placed = new HashMap<>();
    List<Work> works = new ArrayList<>();
    for (Variant variant : variants) {
      works.add(placed.computeIfAbsent(variant.placement(), _ -> request.under(variant.options())));
    }
    if (placed.size() > 1 && request.benchmarks().contains(Benchmark.LINKS)) {
      throw new IllegalArgumentException(
          "links needs the same hosts in all arms; give them outside --try");
    }
    if (works.stream().map(one -> List.of(one.description(), one.parts())).distinct().count() > 1) {
      throw new IllegalArgumentException(
          "these numbers of ranks allow different message sizes; name smaller ones with --sizes");
    }
    return works;
  }

  /** The options that bear on every arm's figures, as they could be typed. */
  private static String shared(LaunchOptions options) {
    List<String> words = new ArrayList<>(options.with().flags());
    Optional.ofNullable(options.via()).ifPresent(via -> words.add("--via=" + via));
    Optional.ofNullable(options.mpi()).ifPresent(mpi -> words.add("--mpi=" + mpi));
    return new Command(words, options.with().variables()).toString();
  }

  /** Each different command that a run would start. */
  public List<Command> commands() {
    boolean steered = variants.stream().anyMatch(variant -> variant.options().via() != null);
    return commands(open(steered ? Depth.THIS_HOST : Depth.SETTINGS));
  }

  private List<Command> commands(List<Testbed> beds) {
    return IntStream.range(0, beds.size())
        .boxed()
        .flatMap(arm -> works.get(arm).commands(beds.get(arm)).stream())
        .toList();
  }

  /** Where the launches are saved. Without a file, that is one in weft's cache. */
  public TrialFile trialFile(OutputFile output) throws IOException {
    return new TrialFile(output, fresh);
  }

  /** Measures, and saves each launch but not the conclusion. */
  public CompareRun run(TrialFile trialFile, boolean resume, Observer observer) throws IOException {
    Optional<CompareRun.Body> earlier = resume ? trialFile.toResume() : Optional.empty();
    if (!resume) {
      trialFile.spareUnfinished().ifPresent(observer::noticed);
    } else if (earlier.isEmpty()) {
      observer.noticed(
          "no launches of this comparison were saved, so it starts from the beginning");
    }
    ExperimentDesign design =
        new ResumeKey(fresh).following(earlier.map(CompareRun.Body::design).orElse(fresh));
    List<Trial> saved = earlier.map(CompareRun.Body::launches).orElse(List.of());
    int begun = saved.stream().mapToInt(trial -> trial.round() + 1).max().orElse(0);
    int rounds = Math.max(begun, requireNonNullElse(request.launches(), design.planned()));
    Work work = works.getFirst();
    Experiment experiment = new Experiment(design, work.parts(), work.figures(), rounds);
    saved.forEach(experiment::add);

    int fewest = InterimAnalyses.fewest((variants.size() - 1) * work.figures());
    if (rounds < fewest) {
      observer.noticed("it takes " + fewest + " launches of each arm to decide anything");
    }

    observer.doing("looking at the hosts");
    List<Testbed> beds = open(Depth.EVERY_HOST);
    for (int arm = 0; earlier.isPresent() && arm < beds.size(); arm++) {
      trialFile.requireSameMpi(earlier.get(), arm, ArmTrials.stack(beds.get(arm)));
    }
    // What no arm could start with is wrong usage, and not a failed launch.
    commands(beds);
    if (experiment.next().isPresent()) {
      observer.doing("warming up");
      work.warmUp(beds.getFirst());
      for (int arm = 1; arm < beds.size(); arm++) {
        observer.doing("warming up: " + Arm.label(variants.get(arm).text()));
        works.get(arm).profile(beds.get(arm));
      }
    }
    for (Optional<Slot> next = experiment.next(); next.isPresent(); next = experiment.next()) {
      Slot slot = next.get();
      observer.doing(progress(slot, experiment));
      experiment.add(launch(slot, beds.get(slot.arm()), experiment.trials(), observer));
      trialFile.save(() -> conclude(design, experiment, beds)).ifPresent(observer::noticed);
    }
    return conclude(design, experiment, beds);
  }

  private String progress(Slot slot, Experiment experiment) {
    double spent = experiment.trials().stream().mapToDouble(one -> one.result().seconds()).sum();
    double left = spent / Math.max(1, slot.round()) * (experiment.limit() - slot.round());
    return "round %d of at most %d%s: %s"
        .formatted(
            slot.round() + 1,
            experiment.limit(),
            slot.round() == 0 ? "" : ", up to " + (long) Math.ceil(left / 60) + " min left",
            Arm.label(variants.get(slot.arm()).text()));
  }

  private Trial launch(Slot slot, Testbed bed, List<Trial> before, Observer observer) {
    Work work = works.get(slot.arm());
    WorkLaunch attempt = work.launch(bed, slot.part());
    boolean good = attempt.result().succeeded();
    boolean isNew =
        before.stream()
            .noneMatch(one -> one.arm() == slot.arm() && one.result().succeeded() == good);
    List<Finding> findings =
        isNew || !good
            ? new IgnoredSettings(bed, work, variants.get(slot.arm()).own(), "--try").of(attempt)
            : List.of();
    findings.stream()
        .filter(_ -> isNew)
        .forEach(finding -> observer.noticed("arm " + slot.arm() + ": " + finding.title()));
    return new Trial(slot.round(), slot.part(), slot.arm(), attempt.result(), findings);
  }

  private CompareRun conclude(ExperimentDesign design, Experiment experiment, List<Testbed> beds) {
    List<ArmTrials> sides =
        IntStream.range(0, beds.size())
            .mapToObj(
                arm ->
                    ArmTrials.of(arm, design.arms().get(arm), beds.get(arm), experiment.trials()))
            .toList();
    return new CompareVerdict(design, experiment, sides, works.getFirst()).run();
  }

  /** A testbed for each arm. The hosts are looked at once for each MPI and placement. */
  private List<Testbed> open(Depth depth) {
    Map<Object, Testbed> byMpi = new HashMap<>();
    List<Testbed> beds = new ArrayList<>();
    for (int arm = 0; arm < variants.size(); arm++) {
      Variant variant = variants.get(arm);
      JobLayout layout = works.get(arm).layout();
      LaunchOptions plain = variant.options().withSettings(variant.shared().with());
      Testbed bed =
          byMpi.computeIfAbsent(
              Arrays.asList(plain.mpi(), plain.engine(), variant.placement()),
              _ -> look(plain, layout, depth));
      beds.add(bed.under(variant.options()));
    }
    return beds;
  }

  private static Testbed look(LaunchOptions options, JobLayout layout, Depth depth) {
    Site site = new Site(options, System.getenv());
    boolean spread = layout.nodes() > 1 || site.hosts().names().size() > 1;
    if (spread && options.given() == null && site.hosts().isEmpty() != layout.hosts().isEmpty()) {
      throw new IllegalArgumentException("the built-in engine serves this machine alone");
    }
    return Testbed.open(site, options, layout, depth);
  }
}
