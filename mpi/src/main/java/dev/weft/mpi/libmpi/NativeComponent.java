package dev.weft.mpi.libmpi;

import dev.weft.mpi.MpiException;
import dev.weft.mpi.engine.Engine;
import dev.weft.mpi.engine.EngineComponent;
import dev.weft.mpi.engine.GpuAwareness;
import dev.weft.mpi.engine.LaunchOrigin;
import dev.weft.mpi.engine.LibraryVariable;
import dev.weft.mpi.engine.Safeguards;
import dev.weft.mpi.engine.StartFailure;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds the site's library and starts it. Under another MPI's launcher a library does not fail: it
 * makes each rank a job of its own, which exits 0. So the pair is checked before and after.
 */
public final class NativeComponent implements EngineComponent {
  private static final LibraryVariable LIBRARY =
      new LibraryVariable(
          "WEFT_MPI_LIBRARY",
          "auto",
          "Path of the libmpi that the native engine loads; auto takes the launcher's own");

  public static final List<LibraryVariable> SETTINGS =
      List.of(LIBRARY, Safeguards.SETTING, GpuAwareness.SETTING);

  @Override
  public String name() {
    return "native";
  }

  @Override
  public Bid bid(LaunchOrigin origin) {
    if (origin.isBuiltinLauncher()) {
      return Bid.decline("weft's built-in launcher started this rank");
    }
    return origin
        .siteMark()
        .map(mark -> new Bid(100, "a site's launcher started this rank and set " + mark))
        .orElse(new Bid(10, "no launcher started this process"));
  }

  @Override
  public Engine start(LaunchOrigin origin) {
    Optional<Installation> launcher =
        origin.siteMark().isPresent() ? Installation.ofAncestor() : Optional.empty();
    Safeguards safeguards = safeguards(origin);
    Signals signals = Signals.protect();
    Library library = load(candidates(origin, launcher), origin);
    signals.restore();
    String version = library.version();
    launcher.ifPresent(found -> checkRelease(found, library, version));
    Binding binding = Binding.of(library);
    origin.trace("loaded " + library.path() + ": " + title(version) + ", ABI " + binding.abi());
    Engine engine = new NativeEngine(binding, version, safeguards, mayIgnoreExit(origin));
    signals.restore();
    origin.promise().ifPresent(promise -> checkSize(promise, engine, library));
    return engine;
  }

  /** Other programs may be in C, and would not match the calls that compare arguments. */
  private static Safeguards safeguards(LaunchOrigin origin) {
    Safeguards chosen = Safeguards.chosen(origin.environment());
    if (chosen != Safeguards.AUTO) {
      return chosen;
    }
    if (!Mpmd.isKnown(origin.environment())) {
      return Safeguards.ALL;
    }
    origin.trace("the job has several programs, so collective operations are not checked");
    return Safeguards.MESSAGES;
  }

  /** Only Open MPI's launcher is known to fail a job whose rank exits 0 without finalizing. */
  private static boolean mayIgnoreExit(LaunchOrigin origin) {
    return origin.siteMark().filter(mark -> !mark.startsWith("OMPI_")).isPresent();
  }

  private static List<String> candidates(LaunchOrigin origin, Optional<Installation> launcher) {
    String named = LIBRARY.text(origin.environment());
    if (!named.equals(LIBRARY.defaultValue())) {
      return List.of(named);
    }
    Optional<Installation> installation =
        launcher.or(() -> Installation.onPath(origin.environment()));
    List<String> candidates = new ArrayList<>();
    installation.ifPresent(found -> found.libraries().forEach(l -> candidates.add(l.toString())));
    if (candidates.isEmpty()) {
      // Bare names, which the loader looks up in LD_LIBRARY_PATH and the system's folders.
      installation.map(found -> List.of(found.family())).orElse(List.of(Family.values())).stream()
          .flatMap(family -> family.libraries().stream())
          .forEach(candidates::add);
    }
    return candidates;
  }

  private static Library load(List<String> candidates, LaunchOrigin origin) {
    StringBuilder attempts = new StringBuilder();
    for (String candidate : candidates) {
      try {
        return Library.open(candidate);
      } catch (MpiException e) {
        origin.trace("not loaded: " + e.getMessage());
        attempts.append("\n  ").append(e.getMessage());
      }
    }
    throw new MpiException(
        "no MPI library could be loaded; set "
            + LIBRARY.name()
            + " to its path. Tried:"
            + attempts);
  }

  private static void checkRelease(Installation launcher, Library library, String version) {
    boolean related = launcher.family() == Family.ofLibrary(version);
    if (related && launcher.owns(Path.of(library.path()))) {
      return;
    }
    Optional<Release> theirs = launcher.version().flatMap(Release::parse);
    Optional<Release> ours = Release.parse(version);
    if (!related || (theirs.isPresent() && ours.isPresent() && !theirs.equals(ours))) {
      throw StartFailure.mismatch(
          "%s belongs to %s, but %s is %s. Use that library's own mpirun, or set %s."
              .formatted(
                  launcher.launcher(),
                  theirs.map(Release::toString).orElse("another MPI"),
                  library.path(),
                  title(version),
                  LIBRARY.name()));
    }
  }

  private static void checkSize(LaunchOrigin.Promise promise, Engine engine, Library library) {
    int size = engine.world().size();
    if (size != promise.size()) {
      throw StartFailure.mismatch(
          "%s=%d, but %s (%s) made a world of %d. Use that library's own mpirun, or the srun --mpi"
              .concat(" that it supports, or set %s.")
              .formatted(
                  promise.variable(),
                  promise.size(),
                  library.path(),
                  title(engine.version()),
                  size,
                  LIBRARY.name()));
    }
  }

  private static String title(String version) {
    return Release.parse(version)
        .map(Release::toString)
        .orElse(version.lines().findFirst().orElse("an unknown MPI"));
  }
}
