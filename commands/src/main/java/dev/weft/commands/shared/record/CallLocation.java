package dev.weft.commands.shared.record;

import dev.weft.diagnose.report.Evidence;
import org.jspecify.annotations.Nullable;

/**
 * A call in the program, as exactly as its debug information tells.
 *
 * @param file the source file if there is a line, else the binary and an address; may be empty
 * @param function may be empty
 */
public record CallLocation(String call, String file, @Nullable Long line, String function) {
  public Evidence evidence(String text) {
    return new Evidence(file.isEmpty() ? "the program" : file, line, text);
  }

  /** {@code MPI_Isend at halo.c:12 (exchange)}, {@code MPI_Isend in exchange (app+0x11f3)}. */
  @Override
  public String toString() {
    String name = call.isEmpty() ? "a call" : call;
    String place = file.substring(file.lastIndexOf('/') + 1) + (line == null ? "" : ":" + line);
    if (place.isEmpty()) {
      return name;
    }
    if (function.isEmpty()) {
      return name + " at " + place;
    }
    return line == null
        ? name + " in " + function + " (" + place + ")"
        : name + " at " + place + " (" + function + ")";
  }
}
