package dev.weft.mpi.record;

import dev.weft.mpi.engine.Engine;
import dev.weft.mpi.record.RecordLayout.Purpose;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * All that the rest of the library knows of recording. Unless that is on, it compiles to nothing.
 */
public final class Recording {
  private static final @Nullable String JOB = System.getenv(Purpose.CHECK.variable());

  private static @Nullable RecordingEngine recorder;

  private Recording() {}

  /** The engine itself, unless a check was asked for. */
  public static Engine around(Engine engine) {
    if (JOB != null) {
      recorder =
          RecordFile.create(Purpose.CHECK, JOB, engine.world().rank(), engine.world().size())
              .map(file -> new RecordingEngine(engine, file))
              .orElse(null);
    }
    return recorder == null ? engine : recorder;
  }

  /** Names the program's own memory for the next receive, of which the engine may get a copy. */
  public static void receivesInto(MemorySegment memory) {
    if (JOB != null && recorder != null) {
      recorder.target = memory;
    }
  }
}
