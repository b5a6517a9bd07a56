package dev.weft.commands.shared.testbed;

import dev.weft.cluster.job.Site;
import dev.weft.cluster.site.LinkedLibrary;
import dev.weft.cluster.site.SiteMpi;
import dev.weft.diagnose.probe.RunProblem;
import dev.weft.diagnose.probe.RunProblem.Kind;
import dev.weft.diagnose.report.Evidence;
import dev.weft.diagnose.stack.MpiInstallation;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What shows, before any launch, that a site's launcher and library cannot run a job together. */
public final class LaunchObstacles {
  private LaunchObstacles() {}

  /** Those for Java ranks under these variables. */
  static List<RunProblem> on(Site site, Map<String, String> variables) {
    return switch (site.mpi()) {
      case SiteMpi.Absent _ -> List.of();
      case SiteMpi.Unrecognised(var launcher, String answer) ->
          List.of(
              RunProblem.of(
                  Kind.UNKNOWN_LAUNCHER,
                  launcher.toString(),
                  Evidence.of(launcher + " --version", answer)));
      case SiteMpi.Found mpi ->
          site.library(variables)
              .map(library -> mismatch(library, mpi, "Java ranks").stream().toList())
              .orElseGet(() -> List.of(noLibrary(mpi.installation())));
    };
  }

  private static RunProblem noLibrary(MpiInstallation mpi) {
    String names = String.join(" or ", mpi.stack().libraryNames());
    return RunProblem.of(
        Kind.NO_LIBRARY,
        mpi.prefix().toString(),
        Evidence.of(mpi.prefix().toString(), "holds no " + names + ", nor does LD_LIBRARY_PATH"));
  }

  /** The problem where a library that something would load is not the launcher's. */
  public static Optional<RunProblem> mismatch(
      LinkedLibrary library, SiteMpi.Found mpi, String who) {
    if (!library.isForeignTo(mpi)) {
      return Optional.empty();
    }
    Optional<MpiInstallation> owner = library.owner();
    String text =
        "%s%s would be loaded under %s (%s)"
            .formatted(
                library,
                owner.map(other -> " (" + other.identity().title() + ")").orElse(""),
                mpi.installation().launcher(),
                mpi.installation().identity().title());
    String ownLauncher = owner.map(other -> other.launcher().toString()).orElse("LAUNCHER");
    return Optional.of(RunProblem.of(Kind.FOREIGN_LIBRARY, ownLauncher, Evidence.of(who, text)));
  }
}
