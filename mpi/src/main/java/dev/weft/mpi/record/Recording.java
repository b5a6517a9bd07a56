package dev.weft.mpi.record;

import dev.weft.mpi.engine.Engine;
import dev.weft.mpi.engine.EngineComponent;
import dev.weft.mpi.engine.LaunchOrigin;
import dev.weft.mpi.record.RecordLayout.Purpose;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * All that the rest of the library knows of recording. Unless that is on, it compiles to nothing.
 */
public final class Recording {
  private static final @Nullable String CHECKED = System.getenv(Purpose.CHECK.variable());
  private static final @Nullable String PROFILED = System.getenv(Purpose.PROFILE.variable());

  private static @Nullable CheckingEngine recorder;

  private Recording() {}

  /** Starts the engine, and wraps it if a check or a profile was asked for. */
  public static Engine start(EngineComponent component, LaunchOrigin origin) {
    if (CHECKED == null && PROFILED != null) {
      Timings.Baseline before = Timings.Baseline.now();
      Engine engine = component.start(origin);
      return RecordFile.create(
              Purpose.PROFILE, PROFILED, engine.world().rank(), engine.world().size())
          .<Engine>map(file -> new ProfilingEngine(engine, new Timings(file, before)))
          .orElse(engine);
    }
    Engine engine = component.start(origin);
    if (CHECKED != null) {
      recorder =
          RecordFile.create(Purpose.CHECK, CHECKED, engine.world().rank(), engine.world().size())
              .map(file -> new CheckingEngine(engine, file))
              .orElse(null);
    }
    return recorder == null ? engine : recorder;
  }

  /** Names the program's own memory for the next receive, of which the engine may get a copy. */
  public static void receivesInto(MemorySegment memory) {
    if (CHECKED != null && recorder != null) {
      recorder.target = memory;
    }
  }
}
