package dev.weft.commands.tune;

import dev.weft.cluster.job.LaunchOptions;
import dev.weft.cluster.job.Site;
import dev.weft.cluster.site.SiteMpi;
import dev.weft.commands.compare.Compare.Observer;
import dev.weft.commands.compare.InstalledMpi;
import dev.weft.commands.shared.results.TuneRun;
import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.commands.shared.testbed.Testbed.Depth;
import dev.weft.commands.shared.work.Work;
import dev.weft.commands.tune.TuneRequest.Varied;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.settings.TypedSettings;
import dev.weft.diagnose.stack.Tunable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/** Runs a search for the best settings. */
public final class Tune {
  private final long start = System.nanoTime();
  private final TuneRequest request;
  private final Work work;
  private final Site site;

  /**
   * Finds the MPI, the hosts and the program.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public Tune(TuneRequest request) {
    this.request = request;
    work = request.work().under(request.options());
    site = new Site(request.options(), System.getenv());
    if (request.varied().isEmpty() && site.mpi() instanceof SiteMpi.Absent) {
      throw new IllegalArgumentException(
          "the built-in engine has nothing to tune; load an MPI, or name variables with --vary");
    }
    if (request.varied().isEmpty() && !work.mayCommunicate()) {
      throw new IllegalArgumentException(
          "stream sends no message, so no setting of the MPI acts on it; try latency or bandwidth");
    }
  }

  /** The commands of the defaults and of each candidate, as far as the model foresees them. */
  public List<Command> commands() {
    Tunables knobs = knobs(Depth.THIS_HOST);
    Testbed bed = knobs.bed();
    Tunables.Seen predicted =
        new Tunables.Seen(Search.DEFAULTS, bed.facts().predicted(), Optional.empty());
    Stream<Map<String, String>> choices =
        knobs.onTopOf(predicted, predicted).stream().flatMap(knob -> knob.choices().stream());
    LaunchOptions options = bed.options();
    return Stream.concat(Stream.of(Search.DEFAULTS), choices)
        .map(choice -> bed.settings().and(new TypedSettings(choice, List.of())))
        .flatMap(settings -> work.commands(bed.under(options.withSettings(settings))).stream())
        .toList();
  }

  /**
   * Searches.
   *
   * @param saving is given the run as it stands before each launch
   */
  public TuneRun run(Observer observer, Consumer<TuneRun> saving) {
    observer.doing("looking at the hosts");
    Tunables knobs = knobs(Depth.EVERY_HOST);
    // What could not start under any settings is wrong usage, and not a failed launch.
    work.commands(knobs.bed());
    DoubleSupplier left = () -> request.budget().toMillis() / 1e3 - seconds();
    LiveTrialRunner runner = new LiveTrialRunner(knobs, request.maxMemory(), left, observer);
    observer.doing("warming up");
    work.warmUp(runner.under(Search.DEFAULTS));
    Search search = new Search(runner, request.margin(), new Random().nextLong());
    runner.beforeEachLaunch(
        () ->
            saving.accept(
                new TuneAdvice(request, knobs.bed(), work, runner, search.soFar())
                    .interim(seconds())));
    return new TuneAdvice(request, knobs.bed(), work, runner, search.run()).run(seconds());
  }

  private double seconds() {
    return (System.nanoTime() - start) / 1e9;
  }

  private Tunables knobs(Depth depth) {
    Testbed bed = Testbed.open(site, request.options(), work.layout(), depth);
    return new Tunables(bed, work, request.varied().stream().map(this::knob).toList());
  }

  private Tunable knob(Varied varied) {
    String variable =
        site.mpi() instanceof SiteMpi.Found mpi
            ? mpi.installation().stack().tuning().variable(varied.name(), new InstalledMpi(mpi))
            : varied.name();
    return Tunable.of(variable, variable, varied.values().toArray(String[]::new));
  }
}
