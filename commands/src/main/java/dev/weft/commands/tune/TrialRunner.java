package dev.weft.commands.tune;

import dev.weft.commands.shared.results.Measurement;
import dev.weft.diagnose.report.Route;
import dev.weft.diagnose.stack.Tunable;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a search launches on. All settings are variables on top of the user's own. */
interface TrialRunner {
  /** The seconds that the budget has left. */
  double left();

  /** All figures of the work, afresh; empty where the budget cut the launch short. */
  Optional<Measurement> launch(Map<String, String> settings);

  /** The last launch with these settings. */
  Optional<Measurement> last(Map<String, String> settings);

  /** The last one that succeeded. */
  Optional<Measurement> lastGood(Map<String, String> settings);

  /** Why a launch with these settings failed, if any did. */
  Optional<String> trouble(Map<String, String> settings);

  /** In MiB for a rank, if there is a limit, a good launch, and it could be measured. */
  Optional<Double> memory(Map<String, String> settings);

  /** Why settings that have had a good launch break the limit on memory, if they do. */
  Optional<String> excess(Map<String, String> settings);

  /** Finds out where a program's time goes under these settings, which may take a launch. */
  void profile(Map<String, String> settings);

  /** How settings that have had a good launch send their data, which may take a launch. */
  Optional<Route> transport(Map<String, String> settings);

  /** What can be varied on top of settings that have been launched, in the order to try it. */
  List<Tunable> knobs(Map<String, String> settings);

  /** Whether a variable does nothing but choose the transport. */
  boolean onlyChooses(String variable);
}
