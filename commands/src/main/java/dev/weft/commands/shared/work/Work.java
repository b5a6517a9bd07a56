package dev.weft.commands.shared.work;

import dev.weft.cluster.job.JobLayout;
import dev.weft.commands.profile.Profile;
import dev.weft.commands.shared.testbed.Testbed;
import dev.weft.diagnose.launch.Command;
import dev.weft.diagnose.report.Route;
import java.util.List;
import java.util.Optional;

/** A job that gives figures, to be launched under many settings. */
public sealed interface Work permits Benchmarks, UserProgram {
  /** Differs between any two works whose figures do not repeat each other. */
  String description();

  /** With a number of ranks. */
  JobLayout layout();

  /** How many launches it takes to get each figure once. */
  int parts();

  /** How many figures those give. */
  int figures();

  /** False where it is known to send no message. */
  boolean mayCommunicate();

  /** False where it is known to call no collective operation whose name matches. */
  boolean mayCall(String collectives);

  /**
   * The command of each part.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  List<Command> commands(Testbed bed);

  /**
   * Does what must come before the first launch that counts.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  default void warmUp(Testbed bed) {}

  /**
   * Profiles a program in a launch that does not count, once for each set of settings. Later
   * launches under them have the program's own transport.
   *
   * @return empty for a benchmark, and where that launch failed or left no records
   */
  default Optional<Profile> profile(Testbed bed) {
    return Optional.empty();
  }

  /**
   * Finds out how a program sends under these settings: by its profile if there is one, and else by
   * a launch of the probe. Later launches under them have that transport.
   *
   * @return empty for a benchmark, each of whose launches shows its own
   */
  default Optional<Route> transport(Testbed bed) {
    return Optional.empty();
  }

  WorkLaunch launch(Testbed bed, int part);

  /**
   * In MiB, the memory of a rank that is the user's to pay: all of a program's, or what MPI adds to
   * a benchmark's. That may take a launch of its own.
   *
   * @param launched a good launch on this testbed
   */
  Optional<Double> memory(Testbed bed, WorkLaunch launched);
}
